// The only calls from the core back to TypeScript.

/** Growing the memory detaches every view of it. */
export declare function memoryGrew(): void;

/** Runs the user's `substep` handlers. */
export declare function beforeSubstep(): void;

/** Tells a profiler that a stage has just ended. */
export declare function stageEnded(stage: i32): void;

/** Runs the user's `beforeHit` handlers on an event, which they answer in place. */
export declare function beforeHit(event: usize): void;
