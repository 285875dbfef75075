// PRALL_CALLS sets how many calls are made, and PRALL_SEED the seed of the first run.
import { expect, test } from "vitest";
import { PLAN_COUNT, planOf } from "./model/plans.ts";
import { runSession } from "./model/session.ts";

const first = Number(process.env.PRALL_SEED ?? 1);
const wanted = Number(process.env.PRALL_CALLS ?? 0);

const runs = [];
for (let calls = 0; wanted > 0 ? calls < wanted : runs.length < PLAN_COUNT;) {
  const seed = first + runs.length;
  runs.push([seed, planOf(seed).name]);
  calls += planOf(seed).calls;
}

/**
 * Seeds that have found a fault: a rise lost with a changed shape, a rocking contact with no points,
 * a diverged solution that a joint kept, an overflow that a floor kept, and a body that was braked for ever.
 */
const HARD = [611, 1288, 2269, 2423, 10577];
if (wanted === 0) runs.push(...HARD.map((seed) => [seed, planOf(seed).name]));

test.each(runs)(
  "random calls leave a world sound, and equal to one that got only the accepted ones (seed %i, %s)",
  (seed) => expect(() => runSession(seed, planOf(seed))).not.toThrow(),
);
