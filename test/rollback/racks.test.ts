import { World } from "prall";
import { expect, test } from "vitest";
import { CELL, SHELF } from "../../src/physics/generated/layout.ts";
import { busyWorld } from "../api/support.ts";
import { range } from "../support/trials.ts";
import { runFor } from "../support/measure.ts";

// The first rack also holds the ground.
const FIRST_RACK = SHELF / CELL - 1;
const COUNTS = [1, 7, FIRST_RACK - 1, FIRST_RACK, FIRST_RACK + 1, 2 * FIRST_RACK + 2];

const moveEveryWorldOut = () => range(8, () => new World());

function addBall(world, index) {
  const motion = { x: 3 * index, y: -index, angle: index / 8, vx: index / 4, drag: index / 16 };
  return world.circle({ ...motion, radius: 1, friction: index / 32, fixedRotation: index % 2 > 0 });
}

test.each(COUNTS)("a world of %i bodies is read and changed while it is moved out", (count) => {
  const world = new World();
  const balls = range(count, (index) => addBall(world, index));
  moveEveryWorldOut();
  const read = ({ x, y, angle, vx, drag, fixedRotation, type, shapes }) => [
    [x, y, angle, vx, drag],
    [fixedRotation, type, shapes[0].friction],
  ];
  expect(balls.map(read)).toEqual(
    range(count, (index) => [
      [3 * index, -index, index / 8, index / 4, index / 16],
      [index % 2 > 0, "dynamic", index / 32],
    ]),
  );

  world.gravity = { x: 0, y: 6 };
  moveEveryWorldOut();
  Object.assign(balls.at(-1), { gravityScale: 2, drag: 0 });
  moveEveryWorldOut();
  world.step();
  expect(balls.at(-1).vy).toBeCloseTo(12 / 60, 6);
});

test.each(COUNTS)("a restore goes back and forth between 5 bodies and %i more", (count) => {
  const hashAfterRun = (world) => {
    runFor(world, 0.1);
    return world.hash();
  };
  const grow = (world) => range(count, (index) => addBall(world, index + 10));
  const grown = busyWorld(5);
  grow(grown);
  const expected = [hashAfterRun(busyWorld(5)), hashAfterRun(grown)];

  const world = busyWorld(5);
  const snapshots = [world.snapshot()];
  grow(world);
  moveEveryWorldOut();
  snapshots.push(world.snapshot());
  for (const index of [0, 1, 0, 1]) {
    world.restore(snapshots[index]);
    expect(hashAfterRun(world)).toBe(expected[index]);
    if (index === 1) moveEveryWorldOut();
  }
});

test("a copy of a small world holds only the cells that its bodies have had", () => {
  const world = new World();
  addBall(world, 0).destroy();
  for (let round = 0; round < 2000; round++) addBall(world, 0).destroy();
  expect(world.snapshot().byteLength).toBe(world.stats().bytes);
  expect(world.stats().bytes).toBeLessThan(3200);
});
