// Worlds with enough bodies that their constraints fill many blocks, and fall into several zones.
import { World, seededRandom } from "prall";
import { expect, test } from "vitest";
import { checkedLater } from "../../src/physics/runtime/checks.ts";
import { expectBelow, expectNear, expectWithin, momentumOf, run } from "../support/measure.ts";
import { range } from "../support/trials.ts";

const G = 9.81;
const crowd = (count, make) => checkedLater(() => range(count, make));
const worst = (items, read) => Math.max(...items.map((item, index) => Math.abs(read(item, index))));

test("stacks whose crates were made thousands of bodies apart stand, sleep and wake", () => {
  const world = new World();
  world.box({ type: "static", x: 3000, y: 0.5, width: 6100, height: 1 });
  const [lows, middles, tops] = range(3, (floor) =>
    crowd(3000, (index) => world.box({ x: 2 * index, y: -0.5 - floor, width: 1, height: 1 })),
  );
  run(world, 90);
  expect(world.stats().awake).toBe(0);
  expectBelow(
    worst(tops, ({ y }) => y + 2.5),
    0.005,
    "the sag",
  );
  expectBelow(
    worst(tops, ({ x }, index) => x - 2 * index),
    0.005,
    "the lean",
  );

  checkedLater(() => middles.forEach((crate) => crate.destroy()));
  run(world, 90);
  expectBelow(
    worst(tops, ({ y }) => y + 1.5),
    0.005,
    "the sag after the fall",
  );
  expectBelow(
    worst(lows, ({ y }) => y + 0.5),
    0.005,
    "the sag of the lowest",
  );
});

test("a cloud of 9,000 bodies that falls in on itself keeps its momentum", () => {
  const random = seededRandom(4);
  const world = new World({ gravity: { x: 0, y: 0 } });
  const bodies = crowd(9000, (index) => {
    const [x, y] = [index % 100, Math.floor(index / 100)];
    const motion = { x, y, vx: 3 - x / 10 + random(-1, 1), vy: 2 - y / 10 + random(-1, 1) };
    return index % 2
      ? world.box({ ...motion, width: 0.8, height: 0.8 })
      : world.circle({ ...motion, radius: 0.45 });
  });
  const before = momentumOf(bodies);
  run(world, 60);
  expect(world.contacts().length).toBeGreaterThan(5000);
  expectWithin(momentumOf(bodies).x, before.x, 1e-5, "the momentum in x");
  expectWithin(momentumOf(bodies).y, before.y, 1e-5, "the momentum in y");
});

test("each of 5,000 pendulums hangs by its own weight", () => {
  const world = new World({ sleep: false });
  const ceiling = world.box({ type: "static", y: -5, width: 1, height: 1 });
  const hinges = crowd(5000, (index) => {
    const bob = world.circle({ x: index, y: 1, radius: 0.1 + (index % 7) / 20 });
    return { bob, hinge: world.hinge(ceiling, bob, { anchor: { x: index, y: 0 } }) };
  });
  run(world, 30);
  expectBelow(
    checkedLater(() => worst(hinges, ({ bob, hinge }) => hinge.force / (bob.mass * G) - 1)),
    0.01,
    "the error",
  );
});

test("each of 300 crates takes the speed of its own belt, while others come off", () => {
  const world = new World();
  const beltSpeed = (index) => (index % 3 === 0 ? 0 : 0.5 + index / 300);
  const crates = range(300, (index) => {
    const y = 3 * index;
    world.box({ type: "static", y: y + 1, width: 20, height: 1, surfaceSpeed: beltSpeed(index) });
    return world.box({ y, width: 1, height: 1 });
  });
  run(world, 5);
  for (const crate of crates.filter((_, index) => index % 7 === 0)) crate.destroy();
  run(world, 55);
  for (const [index, crate] of crates.entries()) {
    if (crate.alive)
      expectNear(Math.abs(crate.vx), beltSpeed(index), 1e-3, `crate ${index}'s speed`);
  }
});
