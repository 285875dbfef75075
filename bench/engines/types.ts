import type { Pose, Scene } from "../scenes/types.ts";

/** A scene, built in one engine. */
export interface Simulation {
  step(): void;
  /** The pose of each body's origin, in the scene's order. */
  poses(): Pose[];
  dispose(): void;
}

export type Engine = (scene: Scene) => Simulation;
