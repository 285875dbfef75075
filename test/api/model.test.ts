// PRALL_CALLS sets how many calls are made, and PRALL_SEED the seed of the first run.
import { expect, test } from "vitest";
import { runSession } from "./model/session.ts";

const CALLS_PER_RUN = 500;
const runs = Math.ceil(Number(process.env.PRALL_CALLS ?? 3000) / CALLS_PER_RUN);
const first = Number(process.env.PRALL_SEED ?? 1);

test.each(Array.from({ length: runs }, (_, index) => first + index))(
  "random calls leave a world sound, and equal to one that got only the accepted ones (seed %i)",
  (seed) => expect(() => runSession(seed, CALLS_PER_RUN)).not.toThrow(),
);
