import { expect, test } from "vitest";
import { allocatedBytes } from "../../bench/node/allocation.ts";
import { parseOptions } from "../../bench/node/options.ts";
import { penetration } from "../../bench/quality/overlap.ts";
import { measureQuality } from "../../bench/quality/quality.ts";
import { roundedOf } from "../../bench/scenes/geometry.ts";
import { addBody, bounds, box, circle, emptyScene } from "../../bench/scenes/parts.ts";
import { geometricMean, percentile } from "../../bench/statistics.ts";
import { timeRatio } from "../../bench/race/trial.ts";

test.each([
  ["two circles", circle(1), { ...circle(1), x: 1.5 }, 0.5],
  ["two boxes", box(2, 2), box(2, 2, 0.5, 1.75), 0.25],
  ["a circle inside a box", box(4, 4), { ...circle(0.5), x: 1.5 }, 1],
  ["a circle off a corner", box(2, 2), { ...circle(1), x: 4, y: 5 }, -4],
])("the overlap of %s is the shortest way out", (_name, a, b, depth) => {
  expect(penetration(roundedOf(a), roundedOf(b))).toBeCloseTo(depth);
});

test("quality reports overlap, drift, open hinges, and bodies that are out of bounds or lost", () => {
  const scene = emptyScene({ bounds: bounds(-10, -10, 10, 10), still: [1] });
  for (const x of [0, 2, 4, 6, 8]) addBody(scene, [circle(1)], { x });
  scene.hinges.push({ a: 1, b: 2, anchor: { x: 3, y: 0 } });
  const poses = [0, 1.75, 4, 11, NaN].map((x) => ({ x, y: 0, angle: 0 }));
  expect(measureQuality(scene, [poses])).toEqual({
    escaped: 2,
    overlap: 0.25,
    drift: 0.25,
    hingeGap: 0.25,
  });
});

test("a hinge is past its limit by the same angle, however many turns its bodies count", () => {
  const scene = emptyScene({ bounds: bounds(-10, -10, 10, 10) });
  const [a, b] = [0, 0].map(() => addBody(scene, [circle(1)], {}));
  scene.hinges.push({ a, b, anchor: { x: 0, y: 0 }, limits: { min: -0.5, max: 1 } });
  const pastLimit = (...angles) =>
    measureQuality(scene, [angles.map((angle) => ({ x: 0, y: 0, angle }))]).pastLimit;
  expect(pastLimit(3, 3.9)).toBe(0);
  expect(pastLimit(3, 4.25 - 2 * Math.PI)).toBeCloseTo(0.25);
  expect(pastLimit(3, 2)).toBeCloseTo(0.5);
});

test("the scene of 30,000 bodies runs only when it is named", () => {
  const names = (...args) => parseOptions(args).scenes.map(({ name }) => name);
  expect(names()).not.toContain("mixed-30000");
  expect(names("--scenes", "mixed-30000")).toEqual(["mixed-30000"]);
});

test("a run that was cut short is compared over the steps that it made", () => {
  expect(timeRatio({ stepMs: [10, 20] }, { stepMs: [1, 2, 100] })).toBe(10);
});

test("percentiles and geometric means", () => {
  expect(percentile([10, 9, 1, 2], 0.5)).toBe(2);
  expect(percentile([10, 9, 1, 2], 0.99)).toBe(10);
  expect(geometricMean([2, 8])).toBeCloseTo(4);
});

test("allocation counts garbage that was collected meanwhile", () => {
  const kept = [];
  const bytes = allocatedBytes(() => {
    const thousandDoubles = Array.from({ length: 1000 }, () => 0.5);
    for (let i = 0; i < 20_000; i++) kept[0] = thousandDoubles.slice();
  });
  expect(bytes / (20_000 * 8000)).toBeCloseTo(1, 1);
});

test("flags pick scenes and engines, and name what they do not know", () => {
  const options = parseOptions(["--scenes", "tiny,balls", "--engines", "box2d"]);
  expect(options.scenes.map(({ name }) => name)).toEqual(["tiny", "balls"]);
  expect(options.engines).toEqual(["box2d"]);
  expect(() => parseOptions(["--scenes", "piramid"])).toThrow('--scenes does not know "piramid"');
  expect(() => parseOptions(["--budget", "soon"])).toThrow("--budget must be a number above 0");
});

test("a browser runs the speed section and no other", () => {
  expect(parseOptions(["--browser", "firefox"])).toMatchObject({
    browser: "firefox",
    sections: ["speed"],
  });
  expect(() => parseOptions(["--browser", "lynx"])).toThrow('--browser does not know "lynx"');
  expect(() => parseOptions(["--browser", "firefox", "--sections", "line"])).toThrow(
    "only the speed",
  );
});
