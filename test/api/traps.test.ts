import { World } from "prall";
import { createCharacter } from "prall/kit";
import { expect, test } from "vitest";
import * as layout from "../../src/physics/generated/layout.ts";
import { range } from "../support/trials.ts";
import { at, busyWorld, refusalOf } from "./support.ts";

const OUTSIDE = 0xfffffff0;
const [FROM, TO] = [at(0.1, 0.1), at(5, 5)];

function hashAfter(steps, world) {
  range(steps, () => world.step());
  return world.hash();
}

function scene() {
  const world = busyWorld(9);
  const character = createCharacter(world, { x: 4.5, y: 4 });
  hashAfter(5, world);
  const [body, joint, field] = [world.bodies[1], world.joints[0], world.fields[0]];
  return { world, body, shape: body.shapes[0], joint, field, character };
}

/** No input is known to make the core trap, so one export is swapped for a call that does. */
function makeTrap(world, name) {
  world.hash();
  const { instance } = world.engine.space;
  const { core } = instance;
  instance.core = { ...core, [name]: () => core.jointForce(OUTSIDE) };
  return instance;
}

function expectInternal(call, cause = WebAssembly.RuntimeError) {
  const error = refusalOf(call);
  expect(error.code).toBe("internal");
  expect(error.message).toContain("a fault in prall");
  expect(error.cause).toBeInstanceOf(cause);
}

/** Calls of each kind, by the export that traps in them. */
const CALLS = {
  step: ({ world }) => world.step(),
  hasRoom: ({ world }) => world.advance(1),
  addPiece: ({ world }) => world.circle({ radius: 1 }),
  updateJoint: ({ world, body }) => world.grab(body),
  createField: ({ world }) => world.wind({ vx: 1 }),
  setPose: ({ body }) => (body.x = 2),
  updateShape: ({ shape }) => (shape.friction = 0),
  applyForce: ({ body }) => body.applyForce(TO),
  destroyBody: ({ body }) => body.destroy(),
  eventCount: ({ body }) => body.wake(),
  raycast: ({ world }) => world.raycast(FROM, TO),
  overlapOutline: ({ world }) => world.bodiesAt(FROM),
  castOutline: ({ world }) => world.shapecast({ kind: "circle", radius: 1 }, FROM, TO),
  listContacts: ({ world }) => world.contacts(),
  awakeCount: ({ world }) => world.stats(),
  jointForce: ({ joint }) => joint.force,
  hashWorld: ({ world }) => world.hash(),
  makeRoomForWorld: ({ world }) => world.restore(world.snapshot()),
};

test.each(Object.keys(CALLS))("a trap in %s retires one world, until a restore", (name) => {
  const expected = hashAfter(10, scene().world);
  const parts = scene();
  const { world } = parts;
  const [saved, clone] = [world.snapshot(), world.clone()];
  const spoiled = makeTrap(world, name);
  expectInternal(() => CALLS[name](parts));
  expectInternal(() => world.step());

  for (const other of range(8, () => clone.clone())) {
    expect(hashAfter(10, other)).toBe(expected);
    expect(other.engine.space.instance === spoiled).toBe(false);
  }
  world.restore(saved);
  expect(parts.body.alive).toBe(true);
  expect(hashAfter(10, world)).toBe(expected);
});

/** What does not live in the world's memory, and never changes with a step. */
const STILL_READABLE = [
  "geometry",
  "radius",
  "width",
  "height",
  "a",
  "b",
  "timeScale",
  "blend",
  "alive",
  "kind",
  "timeStep",
  "substeps",
  "pixelsPerMeter",
];

function gettersOf(object) {
  if (object === Object.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(object));
  const names = own.filter(([, { get }]) => get).map(([name]) => name);
  return [...names, ...gettersOf(Object.getPrototypeOf(object))];
}

test("every use of a retired world or of its handles is refused", () => {
  const parts = scene();
  const { world, body, shape, joint, field, character } = parts;
  const unsubscribe = body.on("hit", () => {});
  makeTrap(world, "step");
  expectInternal(() => world.step());

  for (const call of Object.values(CALLS)) expectInternal(() => call(parts));
  for (const part of Object.values(parts)) {
    const names = gettersOf(part).filter((name) => !STILL_READABLE.includes(name));
    for (const name of names) expectInternal(() => part[name]);
  }
  for (const handle of [shape, joint, field, character]) expectInternal(() => handle.destroy());
  for (const name of ["snapshot", "clone", "state", "toOptions", "profileStep"]) {
    expectInternal(() => world[name]());
  }
  for (const source of [world, body]) expectInternal(() => source.on("hit", () => {}));
  expectInternal(() => world.bodyById(body.id));
  expectInternal(() => world.counterpart(body));
  expect(unsubscribe).not.toThrow();
});

test.each([
  ["substep", "raycast"],
  ["substep", "applyForce"],
  ["hit", "setPose"],
  ["step", "hashWorld"],
])("a step fails when a %s handler meets a trap in %s, even if it catches it", (event, name) => {
  const expected = hashAfter(60, scene().world);
  const parts = scene();
  const { world } = parts;
  const saved = world.snapshot();
  let [caught, callsAfter] = [false, 0];
  const stops = [
    world.on(event, () => {
      caught = true;
      refusalOf(() => CALLS[name](parts));
      throw new Error("the handler's own");
    }),
    world.on(event, () => callsAfter++),
  ];
  makeTrap(world, name);
  expectInternal(() => range(60, () => world.step()));
  expect([caught, callsAfter]).toEqual([true, 0]);

  for (const stop of stops) stop();
  world.restore(saved);
  expect(hashAfter(60, world)).toBe(expected);
});

test("a world in mid-step is unharmed by a trap in a world that its handler uses", () => {
  const expected = hashAfter(1, scene().world);
  const [outer, inner] = [scene().world, scene().world];
  makeTrap(inner, "step");
  outer.on("substep", () => inner.step());
  expectInternal(() => outer.step());
  expect(outer.hash()).toBe(expected);
});

test("a step that runs into a broken list retires its world", () => {
  const { world } = scene();
  const { space, root } = world.engine;
  world.on("substep", () => space.setWord(root, layout.World_awake, OUTSIDE));
  expectInternal(() => world.step(), Error);
});

test("a world whose heap end is garbage is retired when it is moved out, and not copied", () => {
  const { world, body } = scene();
  const heap = layout.WORLD_ADDRESS + layout.SHELVES * layout.SHELF;
  world.engine.space.setWord(heap, layout.Heap_end, OUTSIDE);
  for (const other of range(40, () => new World())) other.step();
  expectInternal(() => body.x, RangeError);
});

test("an exception from a query's test is the user's own, and retires nothing", () => {
  const { world } = scene();
  const failure = new Error("the test's own");
  const fail = () => {
    throw failure;
  };
  expect(() => world.raycast(FROM, TO, fail)).toThrow(failure);
  expect(() => world.step()).not.toThrow();
});
