import { World, math, seededRandom } from "prall";
import { expect, test } from "vitest";
import { refusalOf } from "./support.ts";

const RANGES = {
  sin: [-1e6, 1e6],
  cos: [-1e6, 1e6],
  tan: [-10, 10],
  asin: [-1, 1],
  acos: [-1, 1],
  atan: [-100, 100],
  atan2: [-10, 10],
  exp: [-300, 300],
  log: [0, 1000],
  pow: [0, 30],
  hypot: [-1e9, 1e9],
};

test.each(Object.keys(math))("math.%s agrees with Math to rounding, at the edges too", (name) => {
  const random = seededRandom(1);
  const edges = [0, 1, -1, Infinity, -Infinity].flatMap((a) => [0, 1, -2].map((b) => [a, b]));
  const inside = Array.from({ length: 500 }, () => [0, 1].map(() => random(...RANGES[name])));
  for (const [a, b] of [...edges, ...inside]) {
    const [value, expected] = [math[name](a, b), Math[name](a, b)];
    if (!Number.isFinite(expected)) expect(value).toBe(expected);
    else expect(Math.abs(value - expected)).toBeLessThanOrEqual(1e-15 * Math.abs(expected));
  }
});

const take = (random, count) => Array.from({ length: count }, () => random());

test("a seed fixes the numbers, and its high bits count too", () => {
  const seeds = [0, 1, 2, -1, 2 ** 32 - 1, 2 ** 32, 2 ** 32 + 1, 2 ** 52];
  const runs = seeds.map((seed) => take(seededRandom(seed), 3).join());
  expect(new Set(runs).size).toBe(seeds.length);
  expect(take(seededRandom(1), 3).join()).toBe(runs[1]);
  expect(refusalOf(() => seededRandom(0.5)).message).toContain("seed");
});

test("successive pairs fill a square evenly", () => {
  const random = seededRandom(7);
  const cells = Array(100).fill(0);
  for (let count = 0; count < 50_000; count++) {
    cells[10 * Math.floor(random(0, 10)) + Math.floor(random(-5, 5) + 5)]++;
  }
  const chiSquared = cells.reduce((sum, seen) => sum + (seen - 500) ** 2 / 500, 0);
  // With 99 degrees of freedom, 149 is passed once in a thousand times.
  expect(chiSquared).toBeLessThan(149);
});

test("a generator on the world's state rewinds with it", () => {
  const world = new World();
  const random = seededRandom(world.state({ seed: 5 }));
  random();
  const snapshot = world.snapshot();
  const numbers = take(random, 5);
  world.restore(snapshot);
  expect(take(random, 5)).toEqual(numbers);
});
