import { World } from "prall";
import * as kit from "prall/kit";
import { describe, expect, test } from "vitest";
import { runFor } from "../support/measure.ts";

const G = 9.81;
const create = (call) => ({ ...kit })[call];
const velocityOf = ({ vx, vy }) => ({ x: vx, y: vy });
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** A scene is written in metres, forwards and down, and built in any direction and unit. */
function stage(down, forward, metre) {
  const at = (x, y) => ({
    x: metre * (x * forward.x + y * down.x),
    y: metre * (x * forward.y + y * down.y),
  });
  const read = ({ x, y }) => ({
    x: (x * forward.x + y * forward.y) / metre,
    y: (x * down.x + y * down.y) / metre,
  });
  const open = (floor?: number) => {
    const world = new World({ gravity: at(0, G), pixelsPerMeter: metre });
    const angle = Math.atan2(forward.y, forward.x);
    const size = { width: 400 * metre, height: 2 * metre };
    if (floor !== undefined) world.box({ type: "static", ...at(0, floor + 1), angle, ...size });
    return world;
  };
  return { at, read, open, metre };
}

describe.each([
  ["y down", stage({ x: 0, y: 1 }, { x: 1, y: 0 }, 1)],
  ["y up, in pixels", stage({ x: 0, y: -1 }, { x: 1, y: 0 }, 50)],
  ["slanted gravity", stage({ x: -0.6, y: 0.8 }, { x: 0.8, y: 0.6 }, 1)],
  ["sideways gravity, in pixels", stage({ x: 1, y: 0 }, { x: 0, y: 1 }, 100)],
])("%s", (_, { at, read, open, metre }) => {
  test("a flung ragdoll's centre follows a parabola, however it flails", () => {
    const world = open();
    const doll = kit.createRagdoll(world, { tension: 0 });
    doll.parts.leftShin.applyImpulse(at(0.3, 0));
    ({ x: doll.vx, y: doll.vy } = at(4, -6));
    const start = read(doll.center);
    runFor(world, 1);
    expect(read(doll.center).x - start.x).toBeCloseTo(4, 2);
    expect(read(doll.center).y - start.y).toBeCloseTo(-6 + G / 2, 2);
  });

  test("a tense ragdoll stands at its height", () => {
    const world = open(0.9);
    const doll = kit.createRagdoll(world, { tension: 1 });
    runFor(world, 3);
    const crown = read(doll.parts.head).y - doll.parts.head.shapes[0].geometry.radius / metre;
    expect(crown).toBeCloseTo(-0.9, 1);
  });

  test("a thrown ragdoll falls in one piece, within its limits, and sleeps", () => {
    const world = open(3);
    const doll = kit.createRagdoll(world, { angle: 1 });
    ({ x: doll.vx, y: doll.vy } = at(6, 5));
    runFor(world, 8);
    for (const hinge of doll.joints) {
      expect(gap(hinge.anchorA, hinge.anchorB) / metre).toBeLessThan(0.005);
      expect(hinge.angle).toBeGreaterThan(hinge.limits.min - 0.02);
      expect(hinge.angle).toBeLessThan(hinge.limits.max + 0.02);
    }
    expect(read(doll.center).y).toBeGreaterThan(2.5);
    expect(doll.bodies.every((body) => body.sleeping)).toBe(true);
  });

  test("each hinge of a hanging chain bears the weight below it", () => {
    const world = open();
    const chain = kit.createChain(world, { from: at(0, 0), to: at(0, 5), links: 10 });
    runFor(world, 1);
    const weight = chain.mass * G * metre;
    chain.joints.forEach((hinge, index) =>
      expect(hinge.force / weight).toBeCloseTo(1 - index / 10, 2),
    );
  });

  test.each([1, -1])("a bridge hangs as a catenary, built in direction %i", (way) => {
    const world = open();
    // The catenary y = 5 cosh(x / 5), from −5 to 5.
    const ends = { from: at(-5 * way, 0), to: at(5 * way, 0) };
    const length = 10 * Math.sinh(1) * metre;
    const bridge = kit.createBridge(world, { ...ends, length, links: 20, drag: 2 });
    expect(gap(bridge.joints[20].anchorA, ends.to) / metre).toBeLessThan(1e-5);
    expect(read(bridge.center).y).toBeGreaterThan(1);
    runFor(world, 6);
    expect(read(bridge.joints[10].anchorA).y).toBeCloseTo(5 * (Math.cosh(1) - 1), 1);
  });

  test("an overloaded chain snaps in one place, and all three listeners hear it", () => {
    const world = open();
    const load = world.circle({ ...at(0, 5.3), radius: 0.3 * metre, density: 20 });
    const breakForce = 0.5 * load.mass * G * metre;
    const chain = kit.createChain(world, { from: at(0, 0), to: at(0, 5), b: load, breakForce });
    const heard = [];
    for (const source of [world, chain, ...chain.joints])
      source.on("break", ({ force }) => heard.push(force > breakForce));
    runFor(world, 1);
    expect(heard).toEqual([true, true, true]);
    expect(chain.joints).toHaveLength(12);
    expect(read(load).y).toBeGreaterThan(9);
  });

  test.each(["all", "rear", "front"])("a vehicle with %s drive keeps its figures", (drive) => {
    const world = open(1);
    const figures = { acceleration: 2 * metre, topSpeed: 6 * metre };
    const vehicle = kit.createVehicle(world, { drive, ...figures });
    runFor(world, 1);
    vehicle.throttle = 1;
    runFor(world, 2);
    expect(read(velocityOf(vehicle)).x).toBeCloseTo(4, 1);
    runFor(world, 3);
    expect(vehicle.speed / metre).toBeCloseTo(6, 1);
    vehicle.throttle = 0;
    runFor(world, 2);
    expect(vehicle.speed / metre).toBeCloseTo(6, 1);
    vehicle.brake = 0.3;
    runFor(world, 1);
    expect(read(velocityOf(vehicle)).x).toBeCloseTo(6 - 0.3 * G, 1);
    runFor(world, 4);
    expect(vehicle.chassis.sleeping).toBe(true);
  });

  test("a vehicle's springs give by g / ω², and leaning in flight tips its nose down", () => {
    const world = open(1);
    const vehicle = kit.createVehicle(world, { frequency: 1.5 });
    runFor(world, 2);
    for (const axle of vehicle.joints)
      expect(-axle.travel / metre).toBeCloseTo(G / (3 * Math.PI) ** 2, 2);
    const flier = kit.createVehicle(world, at(20, -50));
    flier.lean = 1;
    runFor(world, 0.5);
    expect(Math.abs(flier.chassis.angularVelocity)).toBeCloseTo(5 * 0.5, 1);
    expect(read(flier.wheels[1]).y).toBeGreaterThan(read(flier.wheels[0]).y + 1);
  });

  test("a dropped soft body squashes, and recovers its shape", () => {
    const world = open(4);
    const corners = [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)];
    const jelly = kit.createSoftBody(world, { points: corners, density: 3 });
    expect(jelly.mass).toBeCloseTo(3 * 4, 3);
    const height = () => {
      const depths = jelly.points.map((point) => read(point).y);
      return Math.max(...depths) - Math.min(...depths);
    };
    let least = Infinity;
    world.on("step", () => (least = Math.min(least, height())));
    runFor(world, 8);
    expect(least).toBeLessThan(1.95);
    expect(height()).toBeCloseTo(2, 1);
    expect(gap(velocityOf(jelly), at(0, 0)) / metre).toBeLessThan(0.01);
  });

  test("a soft body at rest falls asleep, and holds its shape when a blow wakes it", () => {
    const world = open(1.1);
    const jelly = kit.createSoftBody(world, {
      points: [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)],
    });
    runFor(world, 8);
    expect(jelly.bodies.filter((piece) => !piece.sleeping)).toHaveLength(0);
    jelly.bodies[2].applyImpulse(at(0, 1));
    world.step();
    expect(jelly.bodies.filter((piece) => piece.sleeping)).toHaveLength(0);
    runFor(world, 2);
    const depths = jelly.points.map((point) => read(point).y);
    expect(Math.max(...depths) - Math.min(...depths)).toBeCloseTo(2, 1);
  });

  test("the struts of a bracket are strained as statics says", () => {
    const world = open();
    const structure = kit.createStructure(world, { frequency: 5 });
    for (const y of [0, 1]) structure.addNode(at(0, y), { fixed: true });
    structure.grow(at(1, 0));
    runFor(world, 3);
    const give = G / (10 * Math.PI) ** 2;
    const [tie, prop] = structure.joints.map((strut) => structure.strain(strut) / give);
    // The tie of length 1 bears the weight, and the prop of length √2 bears √2 times that.
    expect(tie).toBeCloseTo(1, 1);
    expect(prop).toBeCloseTo(-1, 1);
  });

  test.each([
    [0.9, 1],
    [1.1, 0],
  ])("at %f of its breaking load, %i strut is left", (share, left) => {
    const world = open();
    const give = G / (4 * Math.PI) ** 2;
    const options = { frequency: 2, dampingRatio: 1, breakStrain: give / share };
    const structure = kit.createStructure(world, options);
    structure.connect(structure.addNode(at(0, 0), { fixed: true }), structure.addNode(at(0, 1)));
    runFor(world, 3);
    expect(structure.joints).toHaveLength(left);
  });
});

const weightless = () => new World({ gravity: { x: 0, y: 0 }, sleep: false });

test.each([2, 4, 8])("a soft body wobbles %i times a second", (frequency) => {
  const world = weightless();
  const jelly = kit.createSoftBody(world, { radius: 1, frequency, dampingRatio: 0 });
  for (const piece of jelly.bodies) [piece.vx, piece.vy] = [0.2 * piece.x, -0.2 * piece.y];
  let [crossings, wide] = [0, true];
  world.on("step", () => {
    const { points } = jelly;
    if (wide === gap(points[0], points[8]) > gap(points[4], points[12])) return;
    wide = !wide;
    crossings++;
  });
  runFor(world, 1 + 1 / (4 * frequency));
  expect(crossings).toBe(2 * frequency);
});

test("a struck soft body keeps its momentum and its angular momentum", () => {
  const world = weightless();
  const jelly = kit.createSoftBody(world, { radius: 1, frequency: 15, dampingRatio: 1 });
  const [piece] = jelly.bodies;
  const moment = piece.x * 0.5;
  piece.applyImpulse({ x: 0, y: 0.5 });
  runFor(world, 3);
  const spin = jelly.bodies.reduce(
    (sum, b) => sum + b.mass * (b.x * b.vy - b.y * b.vx) + b.inertia * b.angularVelocity,
    0,
  );
  expect(jelly.mass * jelly.vy).toBeCloseTo(0.5, 3);
  expect(spin / moment).toBeCloseTo(1, 1);
});

test("a structure grows only within reach of two nodes, and not on top of one", () => {
  const structure = kit.createStructure(weightless());
  const nodes = [0, 1, 2, 3].map((x) => structure.addNode({ x, y: 0 }));
  expect(structure.grow({ x: -1.5, y: 0 })).toBeNull();
  expect(structure.grow({ x: 1, y: 0.5 })).toBeNull();
  expect(structure.supports({ x: 1.2, y: 0.7 }).map(({ id }) => id)).toEqual(
    [1, 2, 0].map((i) => nodes[i].id),
  );
  expect(structure.grow({ x: 1.2, y: 0.7 }).joints).toHaveLength(3);
  nodes[1].destroy();
  expect([structure.bodies.length, structure.joints.length]).toEqual([4, 2]);
});

const span = { from: { x: -3, y: 0 }, to: { x: 3, y: 0 } };
const blocks = {
  createRagdoll: { vy: 20, angle: 0.3, breakForce: 15 },
  createChain: { ...span, breakForce: 12 },
  createBridge: { ...span, breakForce: 12 },
  createVehicle: {},
  createSoftBody: { radius: 1, vx: 1 },
  createStructure: { frequency: 2, breakStrain: 0.1 },
};

describe.each(Object.entries(blocks))("%s", (call, options) => {
  const floored = () => {
    const world = new World();
    world.box({ type: "static", y: 5, width: 100, height: 1 });
    return world;
  };
  function play(world, block) {
    if (block.grow) {
      for (const x of [0, 1]) block.addNode({ x, y: 0 }, { fixed: true });
      for (const x of [1.5, 2.5, 3.5]) block.grow({ x, y: x % 2 > 1 ? 1 : 0 });
    }
    if (block.chassis) block.throttle = 1;
    runFor(world, 2);
    return [world.hash(), block.joints.length, block.center];
  }

  test("runs the same again after a rewind, and in a clone", () => {
    const world = floored();
    const block = create(call)(world, options);
    const [snapshot, clone] = [world.snapshot(), world.clone()];
    const first = play(world, block);
    const late = world.clone();
    block.destroy();
    expect([world.bodies.length, world.joints.length]).toEqual([1, 0]);
    world.restore(snapshot);
    expect(play(world, block)).toEqual(first);
    expect(play(clone, clone.counterpart(block))).toEqual(first);
    for (const each of [world, late]) runFor(each, 1);
    expect(late.hash()).toBe(world.hash());
  });

  test("goes on when its bodies are destroyed one by one", () => {
    const world = floored();
    const block = create(call)(world, options);
    play(world, block);
    for (const body of block.bodies.toReversed()) {
      body.destroy();
      world.step();
    }
    expect(world.bodies).toHaveLength(1);
  });

  test.each([
    [{ colour: "red" }, "colour is not an option"],
    [{ density: -1 }, "density"],
    [{ material: "cheese" }, "material"],
    [{ tag: 3 }, "tag"],
    [{ drag: NaN }, "drag"],
    [{ collidesWith: 7 }, "collidesWith"],
  ])("refuses %o and changes nothing", (bad, cause) => {
    const world = floored();
    const before = world.hash();
    expect(() => create(call)(world, { ...options, ...bad })).toThrow(`${call}: ${cause}`);
    expect(() => create(call)(options)).toThrow(`${call}: world must be a World`);
    expect(world.hash()).toBe(before);
  });
});

test.each([
  ["createRagdoll", { height: 0 }, "height"],
  ["createRagdoll", { tension: 2 }, "tension"],
  ["createRagdoll", { x: NaN }, "x"],
  ["createChain", { from: span.from }, "to"],
  ["createChain", { ...span, length: 5 }, "length must be at least"],
  ["createChain", { ...span, links: 1e6 }, "links"],
  ["createChain", { ...span, thickness: 1 }, "thickness"],
  ["createBridge", { ...span, a: true }, "a must be a body"],
  ["createBridge", { ...span, b: new World().body() }, "b is of another world"],
  ["createVehicle", { wheelbase: 0.5 }, "wheelbase"],
  ["createVehicle", { drive: "both" }, "drive"],
  ["createSoftBody", {}, "give either radius or points"],
  ["createSoftBody", { points: [span.from, span.to] }, "points"],
  ["createSoftBody", { radius: 1, frequency: 100 }, "frequency"],
  ["createStructure", { reach: 0.1 }, "reach"],
  ["createStructure", { breakStrain: 0 }, "breakStrain"],
])("%s names what is wrong with %o", (call, options, cause) => {
  const world = new World();
  expect(() => create(call)(world, options)).toThrow(`${call}: ${cause}`);
  expect(world.bodies).toEqual([]);
});
