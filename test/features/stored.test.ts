// Each feature must count in the hash, be saved in a level, rewind, and go on in a clone.
import { World } from "prall";
import { loadLevel, saveLevel } from "prall/level";
import { expect, test } from "vitest";
import { run } from "../support/measure.ts";

function scene(change) {
  const world = new World();
  const room = world.walls({ width: 8, height: 8 });
  const [a, b] = [3, 4.5].map((y) => world.box({ x: y, y, vx: 2, width: 1, height: 1 }));
  const weld = world.weld(a, b, { collide: true });
  change({ world, room, a, b, weld, shape: a.shapes[0] });
  return world;
}

const ofBody = (name, value) => [name, ({ a }) => (a[name] = value)];
const ofShape = (name, value) => [name, ({ shape }) => (shape[name] = value)];

const FEATURES = [
  ofBody("mass", 7),
  ofBody("inertia", 7),
  ofBody("centerOfMass", { x: 0, y: 0.25 }),
  ofBody("enabled", false),
  ofBody("canSleep", false),
  ofBody("lockX", true),
  ofBody("lockY", true),
  ofBody("group", -3),
  ofBody("seesStatic", true),
  ofBody("impactThreshold", 0),
  ofShape("density", 0),
  ofShape("restitution", 1.1),
  ofShape("seesSensors", true),
  ofShape("frictionMix", "most"),
  ofShape("restitutionMix", "mean"),
  ["cornerRadius", ({ shape }) => shape.set({ cornerRadius: 0.2 })],
  ["ignore", ({ a, room }) => room.ignore(a)],
  ["breakTorque", ({ weld }) => (weld.breakTorque = 5)],
  ["a soft weld", ({ weld }) => (weld.spring = { frequency: 2 })],
  [
    "a driven rod",
    ({ world, room, a }) => world.rod(room, a, { motor: { speed: 1, maxForce: 9 } }),
  ],
  ["a drive to a pose", ({ world, room, a }) => world.drive(room, a, { target: { x: 1, y: 2 } })],
  ["a drive at rest", ({ world, room, a }) => world.drive(room, a, { vx: 0, maxForce: 5 })],
  ["shaped water", ({ world }) => world.water({ area: { kind: "circle", x: 4, y: 6, radius: 3 } })],
];

test.each(FEATURES)("%s counts in the hash, and is saved, rewound and cloned", (_, change) => {
  const world = scene(change);
  expect(world.hash()).not.toBe(scene(() => {}).hash());
  const level = saveLevel(world);
  const loaded = loadLevel(JSON.stringify(level));
  expect([level.version, saveLevel(loaded), loaded.hash()]).toEqual([2, level, world.hash()]);
  run(world, 30);
  const [saved, clone] = [world.snapshot(), world.clone()];
  run(clone, 60);
  run(world, 20);
  world.restore(saved);
  run(world, 60);
  expect(world.hash()).toBe(clone.hash());
});

test("a shape's data is saved and shared with clones, and a scene with nothing new is version 1", () => {
  const world = scene(({ shape }) => (shape.data = { part: "head" }));
  const dataOf = (each) => each.bodies[1].shapes[0].data;
  expect(dataOf(loadLevel(saveLevel(world)))).toEqual({ part: "head" });
  expect(dataOf(world.clone())).toBe(dataOf(world));
  expect(saveLevel(scene(({ a }) => a.scale(2))).version).toBe(1);
});
