import type { Stopwatch } from "../types/sketch.ts";
import type { Progress } from "./progress.ts";
import type { Round } from "./round.ts";

/** A share of a step. Times that add up to a whole step must not fall short of it by rounding. */
export const ROUNDING = 1e-6;

/** Returns a function that cancels the timer. */
export function addTimer(
  progress: Progress,
  due: number,
  interval: number | null,
  action: () => void,
): () => void {
  // A function of its own tells this timer from others with the same action.
  const handler = (): void => action();
  progress.timers = [...progress.timers, { handler, due, interval }];
  return () => {
    progress.timers = progress.timers.filter((timer) => timer.handler !== handler);
  };
}

/** Runs the timers that are due by the end of this step, earliest first. */
export function runTimers({ progress, world }: Round): void {
  const limit = world.time + world.timeStep * (1 + ROUNDING);
  const dueTimers = progress.timers.filter(({ due }) => due <= limit);
  for (const timer of dueTimers.sort((a, b) => a.due - b.due)) {
    // An earlier one may have cancelled it.
    if (!progress.timers.includes(timer)) continue;
    const { due, interval } = timer;
    progress.timers = progress.timers.flatMap((each) => {
      if (each !== timer) return [each];
      return interval === null ? [] : [{ ...timer, due: due + interval }];
    });
    timer.handler();
  }
}

export function makeStopwatch(round: Round): Stopwatch {
  const { progress } = round;
  const change = (parts: Partial<Progress["stopwatch"]>): void => {
    progress.stopwatch = { ...progress.stopwatch, ...parts };
  };
  // Dividing by the rate gives 3.84 where multiplying by the step gives 3.8400000000000003.
  const seconds = (): number => progress.stopwatch.steps / (1 / round.world.timeStep);
  return {
    get seconds(): number {
      return seconds();
    },
    get running(): boolean {
      return progress.stopwatch.running;
    },
    start: () => change({ running: true }),
    stop: () => change({ running: false }),
    reset: () => change({ steps: 0 }),
    toString: () => seconds().toFixed(3),
  };
}
