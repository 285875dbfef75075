import Ajv from "ajv";
import { World } from "prall";
import { createCharacter, createRagdoll, createTerrain, createVehicle } from "prall/kit";
import { loadLevel, saveLevel } from "prall/level";
import { expect, test } from "vitest";
import { levelSchema } from "../../src/level/schema.ts";
import { addFloor, at, refusalOf } from "../api/support.ts";
import { runFor } from "../support/measure.ts";

const track = { points: [at(100, 0), at(130, -10), at(150, 10), at(125, 30)], width: 10 };
const level = {
  version: 2,
  bodies: [
    { kind: "tileMap", y: 5, rows: [Array(40).fill(1)], tag: "floor" },
    { kind: "character", x: 2, y: 4.2, speed: 3, move: 1, tag: "hero", data: { lives: 3 } },
    { kind: "vehicle", x: 12, y: 4, throttle: 0.5 },
    { kind: "ragdoll", x: 25, y: 3, height: 2 },
    { kind: "circle", tag: "weight", x: 30, y: -1, radius: 0.3 },
    { kind: "links", from: at(28, -2), to: at(30, -1), b: "weight", links: 6 },
    { kind: "bridge", from: at(0, -5), to: at(4, -5), links: 5 },
    { kind: "softBody", x: 35, y: 3, radius: 1 },
    { kind: "terrain", x: 50, points: [at(0, 0), at(9, 0), at(9, 4), at(0, 4)] },
    { kind: "car", track, preset: "kart", distance: 5, throttle: 1 },
    { kind: "car", track, distance: 15 },
  ],
  joints: [{ kind: "rope", a: "floor", b: { object: 3, part: 2 }, anchorA: at(25, 0) }],
};
const kindsOf = (world) => world.actors.map(({ kind }) => kind);
const motionOf = (world) =>
  world.bodies.map(({ x, y, angle, vx, vy, tag }) => [x, y, angle, vx, vy, tag]);

test("every kind of object loads, fits the schema, and saves again to the same text and hashes", () => {
  const world = loadLevel(level);
  const saved = saveLevel(world);
  const fits = new Ajv({ strict: false }).compile(levelSchema);
  expect([fits(level), fits(saved), saved.version]).toEqual([true, true, 2]);
  expect(saved.bodies.map(({ kind }) => kind)).toEqual(
    level.bodies.map(({ kind }) => (kind === "circle" ? undefined : kind)),
  );
  const copy = loadLevel(JSON.stringify(saved));
  expect(saveLevel(copy)).toEqual(saved);
  const [first, second] = copy.actors.slice(-2);
  expect([
    first.track === second.track,
    copy.joints.at(-1).b === copy.actors[3].parts.head,
  ]).toEqual([true, true]);
  for (const each of [world, copy]) runFor(each, 1);
  const flat = (each) => motionOf(each).flatMap((row) => row.slice(0, 2));
  expect(flat(copy)).toEqual(flat(world).map((value) => expect.closeTo(value, 6)));
  expect(copy.actors[1].body.vx).toBeCloseTo(3, 2);
});

test("objects that are saved in mid-run keep their poses and speeds, and go on being themselves", () => {
  const world = loadLevel({
    ...level,
    bodies: level.bodies.map((each) => (each.b ? { ...each, b: "free" } : each)),
  });
  runFor(world, 0.7);
  world.actors[1].resize({ height: 1 });
  const copy = loadLevel(JSON.stringify(saveLevel(world)));
  expect(kindsOf(copy)).toEqual(kindsOf(world));
  expect(motionOf(copy).flat()).toEqual(
    motionOf(world)
      .flat()
      .map((value) => (typeof value === "number" ? expect.closeTo(value, 9) : value)),
  );
  expect([copy.actors[1].height, copy.actors[1].body.data, copy.actors[2].throttle]).toEqual([
    1,
    { lives: 3 },
    0.5,
  ]);
});

test("terrain is saved with its caves", () => {
  const world = new World();
  const terrain = createTerrain(world, {
    x: 3,
    points: [at(0, 0), at(20, 0), at(20, 10), at(0, 10)],
  });
  terrain.carve({ x: 10, y: 5, radius: 3 });
  terrain.fill({ x: 10, y: 5, radius: 1 });
  const copy = loadLevel(saveLevel(world));
  expect(copy.actors[0].area).toBeCloseTo(terrain.area, 2);
  expect([10, 12, 14].map((x) => copy.bodiesAt(at(x, 5)).length)).toEqual([1, 0, 1]);
});

test("an object whose shapes or joints were changed is saved as those, so that nothing is lost", () => {
  const world = new World();
  addFloor(world);
  createRagdoll(world, { y: -1 }).joints[3].destroy();
  createVehicle(world, { x: 5, y: -1 }).wheels[0].shapes[0].friction = 0.1;
  createCharacter(world, { x: 9, y: -1 }).body.addShape({
    kind: "circle",
    radius: 1,
    sensor: true,
  });
  const copy = loadLevel(saveLevel(world));
  const built = ({ bodies, joints }) => [
    JSON.stringify(bodies.map((body) => body.toOptions())),
    joints.length,
  ];
  expect([kindsOf(copy), built(copy)]).toEqual([[], built(world)]);
});

test.each([
  [{ kind: "ragdoll", height: -1 }, "bodies[0].height: must be"],
  [{ kind: "vehicle", throttle: 3 }, "bodies[0].throttle: must be"],
  [
    { kind: "links", from: at(0, 0), to: at(1, 0), b: "nobody" },
    'bodies[0].b: no body has the tag "nobody"',
  ],
  [{ kind: "character", parts: [{ vx: "fast" }] }, "bodies[0].parts[0].vx: must be"],
  [{ kind: "character", parts: [{ destroy: 1 }] }, "bodies[0].parts[0].destroy: is not an option"],
])("a bad object is refused with its path: %j", (entry, message) => {
  expect(refusalOf(() => loadLevel({ version: 2, bodies: [entry] })).message).toContain(message);
});
