import { expect, test } from "vitest";
import { refusalOf } from "../api/support.ts";
import { expectBelow, expectNear, expectWithin, run, runFor } from "../support/measure.ts";
import { G, crateOn, floored, heard, weightless } from "./scene.ts";

const L = [
  [0, 0],
  [2, 0],
  [2, -1],
  [1, -1],
  [1, -2],
  [0, -2],
].map(([x, y]) => ({ x, y }));

test.each([
  ["ball", (world) => world.circle({ y: -0.5, radius: 0.5 })],
  ["crate", (world) => crateOn(world)],
  ["concave block", (world) => world.polygon({ points: L })],
])("a %s that grows on the floor has one hit, and is not thrown", (_, make) => {
  const { world } = floored();
  const body = make(world);
  const [hits, partings, { mass }] = [heard(body, "hit"), heard(body, "separate"), body];
  run(world, 5);
  run(world, 60, () => {
    body.scale(1.01);
    expectBelow(Math.abs(body.vy), 0.05, "its speed");
  });
  runFor(world, 1);
  expect([hits.length, partings.length]).toEqual([1, 0]);
  expectWithin(body.mass, mass * 1.01 ** 120, 1e-9, "its mass");
  expectNear(body.bounds.y + body.bounds.height / 2, 0, 0.005, "its underside");
});

test("a shape that shrinks away from a sleeper, or in a sensor, is followed by events", () => {
  const { world } = floored();
  const zone = world.box({ type: "static", x: 3, y: -3, width: 1, height: 6, sensor: true });
  const shelf = world.box({ type: "static", y: -2, width: 8, height: 0.2 });
  const crate = crateOn(world, 2.1, { x: 3 });
  const [entries, partings] = [heard(zone, "enter"), heard(shelf, "separate")];
  runFor(world, 2);
  crate.shapes[0].set({ kind: "circle", radius: 0.5 });
  runFor(world, 2);
  expect([entries.length, partings.length, crate.sleeping]).toEqual([1, 0, true]);
  shelf.shapes[0].width = 1;
  runFor(world, 2);
  expect([entries.length, partings.length]).toEqual([1, 1]);
  expectNear(crate.y, -0.5, 0.002, "its height");
});

test("a scaled door stays on its hinge, and swings as a rod of the new length", () => {
  const world = floored().world;
  const door = world.box({ y: -9.5, width: 0.001, height: 1 });
  const hinge = world.hinge(world.body({ type: "static" }), door, { anchor: { x: 0, y: -10 } });
  door.scale(3);
  runFor(world, 0.4);
  expectNear(door.y, -8.5, 1e-3, "its middle");
  door.applyImpulse({ x: 0.1 * door.mass, y: 0 });
  runFor(world, Math.PI * Math.sqrt((2 * 3) / (3 * G)));
  expectNear(hinge.angle, 0, 0.002, "its angle after half a swing");
});

test("a size rewinds, and a bad one changes nothing", () => {
  const world = weightless();
  const [shape] = world.circle({ radius: 1 }).shapes;
  const [saved, hash] = [world.snapshot(), world.hash()];
  expect(refusalOf(() => (shape.width = 1)).message).toContain("width");
  expect(refusalOf(() => shape.body.scale(1e-9)).code).toBe("limit");
  expect(refusalOf(() => shape.set({ kind: "box" })).message).toContain("width");
  expect(world.hash()).toBe(hash);
  shape.radius = 2;
  const clone = world.clone();
  world.restore(saved);
  expect([shape.radius, clone.counterpart(shape).radius, world.hash()]).toEqual([1, 2, hash]);
});

test("a box with round corners has its outer size, and the measures of its parts", () => {
  const world = weightless();
  const rounded = (width, cornerRadius) => world.box({ width, height: 2, cornerRadius });
  expectWithin(rounded(4, 0.5).mass, 8 - (4 - Math.PI) / 4, 1e-12, "the mass");
  const capsule = world.capsule({ from: { x: -1, y: 0 }, to: { x: 1, y: 0 }, radius: 1 });
  expectWithin(rounded(4, 1).inertia, capsule.inertia, 1e-12, "the inertia of a capsule");
  expectWithin(rounded(2, 1).inertia, Math.PI / 2, 1e-12, "the inertia of a disc");
  expect(refusalOf(() => rounded(4, 1.1)).message).toContain("cornerRadius");
});

test("rays, floors and water meet the round outline of a concave polygon", () => {
  const { world } = floored();
  const block = world.polygon({ y: -1, points: L, cornerRadius: 0.25 });
  const area = 3 - (5 * (4 - Math.PI) * 0.25 ** 2) / 4;
  expectWithin(block.mass, area, 1e-12, "the mass");
  const corner = world.raycast(
    { x: -1, y: 0 - 1e-9 },
    { x: 1, y: -2 },
    { ignore: world.bodies[0] },
  );
  expectNear(corner.point.x, 0.25 * (1 - Math.SQRT1_2), 1e-6, "a round corner");
  expectNear(world.raycast({ x: 2, y: -3 }, { x: 0, y: -1 }).point.x, 1, 1e-6, "the inner corner");
  runFor(world, 2);
  expectNear(block.y, 0, 0.002, "its height");
  block.y = -10;
  world.water({ x: 0, y: -10, width: 20, height: 10, density: 2, drag: 0 });
  world.step();
  expectWithin(block.vy, -G / 60, 0.005, "its speed in water of twice its density");
});
