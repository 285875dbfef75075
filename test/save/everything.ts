// A seeded world with every kind of thing in it, in the middle of play.
import { World, createActor, seededRandom } from "prall";
import { createDrain, createFluid, createTap } from "prall/fluid";
import { createBridge, createChain, createCharacter, createGoal, createRagdoll } from "prall/kit";
import {
  createSoftBody,
  createStructure,
  createTerrain,
  createTileMap,
  createVehicle,
} from "prall/kit";
import { Track, createCar, createDriver, createLapTimer } from "prall/racing";
import { Gun } from "./gun.ts";

export const kinds = [Gun];
const at = (x, y) => ({ x, y });

function addJoints(world, walls, random) {
  const block = (x, y) => world.box({ x, y, width: 0.5, height: 0.3, vx: random(-1, 1) });
  const cogs = [2, 3].map((x) => world.circle({ x, y: 2, radius: 0.4 }));
  const motor = { speed: random(1, 4), maxTorque: 50 };
  for (const cog of cogs) world.hinge(walls, cog, { anchor: cog, motor: cog.x < 3 ? motor : null });
  world.gear(cogs[0], cogs[1], { ratio: 2 });
  world.rod(walls, block(6, 2), { anchorA: at(5, 1), data: { name: "rod" } });
  world.rope(walls, block(9, 2), { anchorA: at(8, 1), length: 2 });
  world.spring(walls, block(12, 3), { anchorA: at(12, 1), stiffness: 2 });
  world.slider(walls, block(14, 2), { limits: { min: -1, max: 1 } });
  world.weld(walls, block(17, 2), { breakTorque: 500 });
  world.pulley(block(19, 4), block(21, 4), { groundA: at(19, 1), groundB: at(21, 1) });
  world.grab(block(23, 3));
  world.drive(walls, block(25, 3));
}

function addBodies(world, random) {
  const points = [at(0, 0), at(1, 0), at(0.3, 0.3), at(0, 1)];
  const place = (x) => ({ x, y: random(12, 14), angle: random(-3, 3), vx: random(-2, 2) });
  const ball = world.circle({ ...place(3), radius: 0.3, material: "mud", tag: "ball", mass: 2 });
  ball.data = { points: [1, NaN, -0], owner: undefined };
  ball.ignore(world.polygon({ ...place(5), points, drag: 0.1, group: 4 }));
  world.capsule({ ...place(8), from: at(0, 0), to: at(1, 0), radius: 0.1, layer: "debris" });
  world
    .box({ ...place(10), width: 1, height: 0.5, cornerRadius: 0.1, lockX: true, vx: 0 })
    .scale(1.2);
  world.box({ x: 12, y: 12, width: 1, height: 1, vx: 1, enabled: false });
  world.box({ x: 58, y: 19.5, width: 1, height: 1, tag: "sleeper" }).shapes[0].data = "lid";
  world.chain({ type: "static", points: [at(1, 16), at(4, 17), at(7, 16)], oneWay: true });
  world.segment({ type: "static", from: at(8, 17), to: at(11, 17), surfaceSpeed: 1 });
  world.circle({ type: "static", x: 5, y: 19, radius: 1, sensor: true });
  world.box({ type: "kinematic", x: 14, y: 16, width: 2, height: 0.2 }).moveTo({ y: 10 }, 3);
  world.wind({ vx: 1, layers: ["debris"] });
  world.water({ area: { kind: "circle", x: 9, y: 20, radius: 2 } });
  world.attractor({ x: 3, y: 14, strength: 1, layers: ["debris"] });
  world.mutualGravity({ strength: 0.1, layers: ["debris"] });
  world.groundFriction({ x: 4, y: 14, width: 2, height: 2 });
}

function addKit(world, random) {
  const ground = createTerrain(world, { points: [at(30, 18), at(50, 18), at(50, 20), at(30, 20)] });
  ground.carve({ kind: "circle", x: random(38, 42), y: 18, radius: 1 });
  createCharacter(world, { x: 32, y: 17, tag: "hero" }).move = 0.3;
  createVehicle(world, { x: 20, y: 19 }).throttle = 0.2;
  createRagdoll(world, { x: 45, y: 15, vx: random(-1, 1), tag: "doll" });
  createSoftBody(world, { x: 52, y: 17, radius: 0.8, pieces: 8 });
  createChain(world, { from: at(30, 2), to: at(33, 2), links: 5 }).bodies[3].destroy();
  createBridge(world, { from: at(36, 5), to: at(40, 5), links: 5 });
  const tower = createStructure(world, { data: { goo: true } });
  for (const x of [45, 46]) tower.addNode(at(x, 5), { fixed: true });
  tower.grow(at(45.5, 4));
  createTileMap(world, {
    x: 22,
    y: 9,
    rows: [[1, 1, 2]],
    tiles: { 2: { slope: { left: 1, right: 0 }, tag: "ramp" } },
  });
  const water = createFluid(world, {
    spacing: 0.25,
    pools: [{ area: { x: 57, y: 19.5, radius: 1 } }],
  });
  createTap(water, { x: 55, y: 17, vy: 1, width: 0.5, color: "red" });
  createDrain(water, { area: { x: 60, y: 20, radius: 0.5 }, rate: 5 });
  createGoal(world, { kind: "hit", tag: "doll", count: 100 });
  createActor(world, Gun, { barrel: world.body({ type: "static", x: 41, y: 16 }), every: 20 });
}

function addRace(world) {
  const corners = [at(100, 0), at(130, -10), at(150, 10), at(125, 30)];
  const track = new Track({ points: corners, width: 10 });
  for (const distance of [0, 12]) {
    const car = createCar(world, { track, distance, speed: 10 });
    createDriver(car, { skill: distance > 0 ? 0.3 : 1 });
    createLapTimer(car);
  }
}

export function everything(seed, steps = 90) {
  const random = seededRandom(seed);
  const world = new World({ materials: { mud: { friction: 1, restitutionMix: "least" } } });
  const walls = world.walls({ width: 60, height: 20 });
  world.data = { title: "Everything" };
  world.state({ score: 3, inventory: ["key"], best: Infinity });
  addJoints(world, walls, random);
  addBodies(world, random);
  addKit(world, random);
  addRace(world);
  for (let step = 0; step < steps; step++) world.step();
  world.bodies.find(({ tag }) => tag === "ball").applyForce(at(3, 0));
  return world;
}

/** Goes on with play that uses what only the actors know. */
export function playOn(world, steps) {
  const ground = world.actors.find(({ kind }) => kind === "prall/terrain");
  const hero = world.bodies.find(({ tag }) => tag === "hero").actor;
  for (let step = 0; step < steps; step++) {
    if (step === 5) ground.carve({ kind: "circle", x: 40, y: 18.5, radius: 1.5 });
    if (step === 7) world.actors.find(({ kind }) => kind === "prall/tileMap").set(1, 0, 0);
    if (step === 10) hero.jump();
    world.step();
  }
  return world;
}

/** All that a later release must open as it was, by public calls alone. */
export function contentsOf(world) {
  const plain = (value) =>
    JSON.parse(
      JSON.stringify(value ?? null, (_, item) =>
        item?.alive === undefined ? item : `#${item.id}`,
      ),
    );
  return plain({
    options: world.toOptions(),
    time: world.time,
    state: world.state(),
    data: world.data,
    bodies: world.bodies.map((body) => ({
      ...body.toOptions(),
      id: body.id,
      sleeping: body.sleeping,
      ignored: body.ignored,
      actor: body.actor,
      shapeIds: body.shapes,
    })),
    joints: world.joints.map((joint) => {
      const { id, kind, a, b, data } = joint;
      return { id, kind, a, b, data, ...joint.toOptions() };
    }),
    fields: world.fields.map((field) => ({ kind: field.kind, ...field.toOptions() })),
    actors: world.actors.map(({ id, kind, memory, data, bodies }) => ({
      id,
      kind,
      memory,
      data,
      bodies,
    })),
  });
}
