import { expect, test } from "vitest";
import { race } from "../../bench/race/race.ts";
import {
  meanText,
  p99Text,
  standingsOf,
  steadierPeerNote,
  verdict,
} from "../../site/race/figures.ts";

const heat = { scene: "tiny", engines: ["prall", "box2d", "planck"], budgetMs: 1 };
const progress = { stepMs: [], poses: new Float32Array() };
const result = (ms, steps = 300) => ({ stepMs: Array(steps).fill(ms), complete: true });
const failure = { failure: "no SIMD" };

test("engines take turns until each is done or has failed, and all are stopped", async () => {
  const reports = {
    prall: [progress, progress, result(1)],
    box2d: [failure],
    planck: [progress, result(2)],
  };
  const order = [];
  let stopped = 0;
  const outcomes = await race(
    heat,
    () => ({ takeTurn: async ({ engine }) => reports[engine].shift(), stop: () => stopped++ }),
    { watch: async (engine) => void order.push(engine) },
  );
  expect(order).toEqual(["prall", "box2d", "planck", "prall", "planck", "prall"]);
  expect(outcomes).toEqual([result(1), failure, result(2)]);
  expect(stopped).toBe(3);
});

test("a race can be ended in the middle of a turn", async () => {
  const stopper = new AbortController();
  let stopped = 0;
  const hanging = () => ({ takeTurn: () => new Promise(() => {}), stop: () => stopped++ });
  const outcomes = race(heat, hanging, { signal: stopper.signal });
  stopper.abort(new Error("enough"));
  await expect(outcomes).rejects.toThrow("enough");
  expect(stopped).toBe(1);
});

test.each([
  [[result(1), result(3), result(2)], "prall wins: it is 2.0 times as fast as planck, the fastest"],
  [[result(3), result(2), result(9)], "Box2D v3 wins: it is 1.5 times as fast as prall."],
  [[result(1), result(1.05), failure], "prall and Box2D v3 are too close to call."],
  [[failure, result(1), result(2)], "prall failed"],
  [[result(1), failure, failure], "No peer finished"],
  [[result(0), result(0.01), result(1)], "clock is too coarse"],
])("with a clock of 1 ms, verdict %# says no more than the times show", (outcomes, words) => {
  expect(verdict(standingsOf(heat.engines, outcomes, 1))).toContain(words);
});

test("a time near the clock's tick is marked as rough, as a bound or as unknown", () => {
  const ticks = (count) => [...Array(300 - count).fill(0), ...Array(count).fill(1)];
  expect([150, 30, 3].map((count) => meanText(ticks(count), 1))).toEqual([
    "0.5 ms",
    "≈ 0.1 ms",
    "?",
  ]);
  expect(p99Text(ticks(30), 1)).toBe("< 2 ms");
  expect(p99Text(ticks(30), 0.1)).toBe("1 ms");
});

test("a peer that loses on the mean is still named if it stutters less", () => {
  const stuttering = { stepMs: [...Array(290).fill(1), ...Array(10).fill(20)], complete: true };
  const note = (...outcomes) => steadierPeerNote(standingsOf(heat.engines, outcomes, 1), 1);
  expect(note(stuttering, result(9), result(5))).toBe("planck has the best 99th percentile.");
  // A run that was cut short never met the hard steps.
  expect(note(stuttering, result(19), result(5, 30))).toBe("");
});
