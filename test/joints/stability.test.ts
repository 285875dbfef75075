import { expect, test } from "vitest";
import { expectWithin, runFor, samplesOf } from "../support/measure.ts";
import { WEIGHTLESS, distance, largest, rig, speedOf } from "./rig.ts";

const energyOf = (body) =>
  (body.mass * speedOf(body) ** 2 + body.inertia * body.angularVelocity ** 2) / 2;

test.each([8, 12, 100])("a net of undamped %d Hz springs gains no energy", (frequency) => {
  const { world, disc } = rig(1, WEIGHTLESS);
  const nodes = Array.from({ length: 196 }, (_, i) => disc(i % 14, Math.floor(i / 14), 0.1));
  nodes.forEach((node, index) => {
    const neighbours = nodes.slice(0, index).filter((other) => distance(node, other) < 1.5);
    for (const other of neighbours) world.spring(node, other, { frequency });
  });
  nodes[0].vx = 3;
  const energies = samplesOf(world, 4, () => nodes.reduce((sum, node) => sum + energyOf(node), 0));
  expect(largest(energies)).toBeLessThan(4.5 * 1.05);
});

test.each([2, 8, 50])("a plank on a %d Hz spring at its end gains no energy", (frequency) => {
  const { world, ground, g } = rig(1);
  const plank = world.box({ x: 1, y: 2, width: 2, height: 0.1 });
  world.spring(ground, plank, { anchorB: { x: 0, y: 2 }, frequency });
  const gains = samplesOf(world, 30, () => energyOf(plank) / plank.mass - g * (plank.y - 2));
  expect(Math.max(...gains)).toBeLessThan(0.02 * g);
});

test.each(["rod", "rope"])(
  "a chain of %ss swings 100 times a link's mass through its lowest point without stretching",
  (kind) => {
    const { world, ground, disc } = rig(1);
    let last = ground;
    for (let index = 1; index <= 15; index++) {
      const next = disc(index / 2, 0, 0.2, index === 15 ? 100 : 1);
      world[kind](last, next);
      last = next;
    }
    expect(largest(samplesOf(world, 2, () => distance(last, ground)))).toBeLessThan(7.5 * 1.01);
  },
);

test("a train of five gears keeps its overall ratio under load", () => {
  const { world, ground, disc } = rig(1);
  const wheels = [0, 1, 2, 3, 4].map((index) => disc(3 * index, 0, 1));
  const hinges = wheels.map((wheel) => world.hinge(ground, wheel, { anchor: wheel }));
  wheels.slice(1).forEach((wheel, index) => world.gear(wheels[index], wheel, { ratio: 3 }));
  hinges[0].motor = { speed: 81, maxTorque: 100 };
  hinges[4].motor = { speed: 0, maxTorque: 500 };
  runFor(world, 5);
  expectWithin(wheels[4].angularVelocity, 1, 0.01);
  expectWithin(wheels[0].angle / wheels[4].angle, 81, 0.01);
});

test("a sail pulls a boat with the wind's whole force", () => {
  const mass = 0.5;
  const { world, block } = rig(1, WEIGHTLESS);
  const [boat, sail] = [block(0, 0, 5), block(3, 0, mass, { layer: "sail" })];
  world.rod(boat, sail);
  world.wind({ vx: 10, drag: 2, layers: ["sail"] });
  runFor(world, 1);
  expectWithin(boat.vx, 10 * (1 - Math.exp(-2 / (5 + mass))), 0.02);
});
