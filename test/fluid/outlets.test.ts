import { World, seededRandom } from "prall";
import { createDrain, createFluid, createTap } from "prall/fluid";
import { createTerrain } from "prall/kit";
import { expect, test } from "vitest";
import { expectBetween, runFor } from "../support/measure.ts";
import { range, trials } from "../support/trials.ts";
import { mean } from "./basin.ts";

function room(width, height, options?) {
  const world = new World();
  world.walls({ width, height });
  return [world, createFluid(world, options)];
}

const heightsOf = (water, floor) =>
  range(water.count, (index) => floor - water.positions[2 * index + 1]);

trials("a tap gives its width times its speed", 5, (random) => {
  const [world, water] = room(4, 4);
  const [vx, vy] = [random(-2, 2), random(1, 3)];
  const tap = createTap(water, { x: 2, y: 1, vx, vy, width: 0.2 });
  runFor(world, 3);
  expectBetween((water.count * 0.05 ** 2) / (0.2 * Math.hypot(vx, vy) * 3), 0.98, 1, "the volume");
  expect(tap.passed).toBe(water.count);
});

test("a tap stops when it is shut, when its supply ends, and when the tank is full", () => {
  const [world, water] = room(1, 1);
  const limited = createTap(water, { x: 0.5, y: 0.2, vy: 2, supply: 50 });
  const endless = createTap(water, { x: 0.5, y: 0.3, vy: 2, open: false });
  runFor(world, 2);
  expect([water.count, limited.supply]).toEqual([50, 0]);
  endless.open = true;
  runFor(world, 20);
  expectBetween(water.count * 0.05 ** 2, 0.9, 1.7, "the volume");
  expect(water.countIn({ x: 0.5, y: 0.5, width: 1, height: 1 })).toBe(water.count);
});

test("a tap under water gives as much as one in the air", () => {
  const [world, water] = room(3, 3);
  water.fill({ x: 1.5, y: 2.5, width: 3, height: 1 });
  const tap = createTap(water, { x: 0.5, y: 2.7, vx: 2, width: 0.2 });
  runFor(world, 5);
  expectBetween(tap.passed * 0.05 ** 2, 1.9, 2, "the volume");
});

test("a drain takes no more than its rate, and wakes the water", () => {
  const [world, water] = room(2, 2);
  const count = water.fill({ x: 1, y: 1.5, width: 2, height: 1 });
  const drain = createDrain(water, { area: { x: 1, y: 2, radius: 0.3 }, rate: 100, open: false });
  runFor(world, 3);
  expect(water.sleeping).toBe(true);
  drain.open = true;
  runFor(world, 3);
  expect([drain.passed, water.count]).toEqual([300, count - 300]);
  expectBetween((4 * mean(heightsOf(water, 2))) / (water.count * 0.05 ** 2), 0.95, 1.08, "depth");
});

test.each([0, 1, 2])(
  "red and blue side by side fade to their mean at a rate of %d a second",
  (mixing) => {
    const world = new World({ gravity: { x: 0, y: 0 }, sleep: false });
    const water = createFluid(world, { mixing });
    for (let index = 0; index < 400; index++) {
      const [column, row] = [index % 20, Math.floor(index / 20)];
      water.emit({
        x: 0.05 * column + 0.025,
        y: 0.05 * row + 0.025,
        color: (column + row) % 2 ? "red" : "#00f",
      });
    }
    runFor(world, 1);
    const reds = range(water.count, (index) => water.colors[4 * index]);
    expectBetween(mean(reds), 127, 128, "the mean red");
    const left = mean(reds.map((red) => Math.abs(red - 127.5))) / 127.5;
    expectBetween(left / Math.exp(-mixing), 0.8, 1.2, "what is left");
  },
);

test(
  "ten minutes of taps, drains, digging and floats lose no particle and gain no volume",
  { timeout: 300_000 },
  () => {
    const random = seededRandom(1);
    const [world, water] = room(6, 5, { spacing: 0.1 });
    const terrain = createTerrain(world);
    const tap = createTap(water, { x: 1, y: 0.5, vx: 0.5, vy: 1, width: 0.3 });
    const drain = createDrain(water, { area: { x: 5.5, y: 4.9, width: 1, height: 0.4 }, rate: 60 });
    const bodies = range(8, (index) => {
      const common = { x: 0.6 + 0.6 * index, y: 1.5, density: random(0.2, 0.8) };
      return index % 2
        ? world.circle({ ...common, radius: 0.25 })
        : world.box({ ...common, width: 0.5, height: 0.3 });
    });
    const whole = { x: 3, y: 2.5, width: 6, height: 5 };
    for (let second = 0; second < 600; second++) {
      [tap.open, drain.open] = [water.count < 1000, water.count > 700];
      const place = { x: random(0.5, 5.5), y: random(3.5, 5) };
      if (second % 5 === 0) terrain.fill({ ...place, y: 5, radius: 0.6 });
      else terrain.carve({ ...place, radius: 0.5 });
      runFor(world, 1);
      expect(water.countIn(whole)).toBe(tap.passed - drain.passed);
    }
    tap.open = drain.open = false;
    terrain.carve({ kind: "box", ...whole, height: 8 });
    for (const body of bodies) body.destroy();
    runFor(world, 40);
    expect(tap.passed).toBeGreaterThan(10_000);
    expectBetween((12 * mean(heightsOf(water, 5))) / (water.count * 0.1 ** 2), 0.97, 1.03, "depth");
  },
);
