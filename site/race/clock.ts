// Without cross-origin isolation, browsers round their clocks: Chromium to 0.1 ms, Firefox to 1 ms.
import { TURNS } from "../../bench/race/trial.ts";
import { sum } from "../../bench/statistics.ts";

const SAMPLES = 4;

/** The least amount by which the clock moves. */
export function measureTickMs(): number {
  let least = Infinity;
  for (let i = 0; i < SAMPLES; i++) {
    const start = performance.now();
    let now = start;
    while (now === start) now = performance.now();
    least = Math.min(least, now - start);
  }
  return least;
}

/**
 * The share by which rounding may have moved the steps' total. Each turn errs by under a tick, with
 * a standard deviation of half a tick at most, so this is two standard deviations.
 */
export function clockError(stepMs: number[], tickMs: number): number {
  return (tickMs * Math.sqrt(TURNS)) / sum(stepMs);
}
