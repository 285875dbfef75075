import { math, seededRandom } from "prall";
import { test } from "vitest";

// PRALL_TRIALS=20 searches twenty times as many seeds, and PRALL_SEED=7 runs that seed alone.
const FACTOR = Number(process.env.PRALL_TRIALS ?? 1);
const ONLY = process.env.PRALL_SEED;
// A long search may take as long as it needs.
const TIME_LIMIT = FACTOR > 1 ? { timeout: 0 } : {};

/**
 * A test that must hold for each of the first `count` seeds. Given as a list, it goes on with hard seeds
 * that long searches have found. A failure names its seeds.
 */
export function trials(law, counted, trial) {
  const [count, ...hard] = [counted].flat();
  test(law, TIME_LIMIT, () => {
    const seeds = ONLY ? [Number(ONLY)] : [...new Set([...range(count * FACTOR), ...hard])];
    const failures = [];
    for (const seed of seeds) {
      try {
        trial(seededRandom(seed * 7919 + 1));
      } catch (error) {
        failures.push(new Error(`seed ${seed}: ${error.message}`, { cause: error }));
      }
    }
    if (failures.length === 0) return;
    const lines = failures.slice(0, 5).map(({ message }) => message);
    const summary = `${failures.length} of ${seeds.length} seeds fail\n${lines.join("\n")}`;
    throw new Error(summary, { cause: failures[0].cause });
  });
}

export const range = (count, make = (index) => index) =>
  Array.from({ length: count }, (_, index) => make(index));

export const pick = (random, choices) => choices[Math.floor(random(0, choices.length))];

/** From `least` to `most`, both included. */
export const whole = (random, least, most) => Math.floor(random(least, most + 1));

/** Every order of magnitude in the span is as likely as any other. */
export const spread = (random, least, most) => math.exp(random(math.log(least), math.log(most)));
