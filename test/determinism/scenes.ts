// Each scene gives a world, and perhaps what to do before each step. All that the game sees goes to
// `note`, so that events and the answers of queries are compared along with the bodies.
import { World, materials, math, seededRandom } from "prall";
import { createDrain, createFluid, createTap } from "prall/fluid";
import { createBridge, createCharacter, createRagdoll, createSoftBody } from "prall/kit";
import { createTerrain, createVehicle, outlineFromStroke, slice } from "prall/kit";
import { loadLevel, saveLevel } from "prall/level";
import { Track, createCar, createDriver, createLapTimer } from "prall/racing";
import versionOne from "../level/version-1.json";

const at = (x, y) => ({ x, y });

function star(radius, corners) {
  return Array.from({ length: 2 * corners }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / corners, index % 2 ? radius / 2 : radius];
    return at(reach * math.cos(angle), reach * math.sin(angle));
  });
}

function scatter(world, count, seed, extra = {}) {
  const random = seededRandom(seed);
  const metre = world.pixelsPerMeter;
  const names = Object.keys(materials);
  return Array.from({ length: count }, (_, index) => {
    const size = random(0.15, 0.4) * metre;
    const common = {
      x: (1.5 + (index % 16) + random(0, 0.1)) * metre,
      y: (1 + Math.floor(index / 16)) * metre,
      angle: random(-3, 3),
      vx: random(-2, 2) * metre,
      angularVelocity: random(-5, 5),
      material: names[index % names.length],
      ...extra,
    };
    return [
      () => world.circle({ ...common, radius: size, rollingResistance: 0.01 }),
      () => world.box({ ...common, width: 2 * size, height: size }),
      () => world.capsule({ ...common, from: at(-size, 0), to: at(size, 0), radius: size / 3 }),
      () => world.polygon({ ...common, points: star(size, 3 + (index % 3)) }),
    ][index % 4]();
  });
}

function room(options?) {
  const world = new World(options);
  world.walls({ width: 20 * world.pixelsPerMeter, height: 12 * world.pixelsPerMeter });
  return world;
}

export const scenes = {
  shapes() {
    const world = room();
    const points = Array.from({ length: 21 }, (_, x) => at(x, 10.5 + math.sin(x)));
    world.chain({ type: "static", points });
    world.segment({ type: "static", from: at(2, 7), to: at(7, 8), surfaceSpeed: -2 });
    world.box({ type: "static", x: 14, y: 8, width: 4, height: 0.2, oneWay: true });
    world.circle({ type: "static", x: 10, y: 8, radius: 1.5, sensor: true });
    scatter(world, 64, 1);
    scatter(world, 8, 2, { y: 6, layer: "ghost", collidesWith: ["ghost"], drag: 2, maxSpeed: 1 });
    return { world };
  },

  stacks() {
    const world = room();
    for (let row = 0; row < 10; row++) {
      for (let column = row; column < 10; column++) {
        world.box({ x: 2 + 0.5 * column - row / 4, y: 11.75 - row / 2, width: 0.5, height: 0.5 });
      }
    }
    for (let row = 0; row < 8; row++) {
      world.box({ x: 14, y: 11.5 - row, width: 1, height: 1, density: row === 7 ? 200 : 1 });
    }
    const act = (step) => step === 200 && world.explode({ x: 4, y: 11.9, radius: 3, impulse: 2 });
    return { world, act };
  },

  impacts() {
    const world = room({ gravity: at(0, 0), sleep: false });
    for (let row = 0; row < 5; row++) {
      for (let seat = 0; seat <= row; seat++) {
        const place = at(12 + row * 0.3 * Math.sqrt(3), 6 + 0.6 * seat - 0.3 * row);
        world.circle({ ...place, radius: 0.3, material: "elastic" });
      }
    }
    world.circle({ x: 2, y: 6.01, vx: 300, radius: 0.3, material: "elastic" });
    world.box({ x: 2, y: 2, vx: 400, vy: 90, angularVelocity: 60, width: 0.6, height: 0.05 });
    world.groundFriction();
    return { world };
  },

  joints() {
    const world = room();
    const [walls] = world.bodies;
    const block = (x, y, extra?) => world.box({ x, y, width: 0.5, height: 0.2, ...extra });
    let last = walls;
    for (let link = 0; link < 12; link++) {
      const next = block(7.25 + link / 2, 1, { density: link === 11 ? 100 : 1 });
      world.hinge(last, next, { anchor: at(7 + link / 2, 1), limits: { min: -2, max: 2 } });
      last = next;
    }
    const cogs = [2, 3].map((x) => world.circle({ x, y: 2, radius: 0.4 }));
    const [drive] = cogs.map((cog) => world.hinge(walls, cog, { anchor: cog }));
    world.gear(cogs[0], cogs[1], { ratio: 3 });
    const piston = block(5, 2);
    world.rod(cogs[1], piston, { anchorA: at(3.3, 2) });
    world.slider(walls, piston, { spring: { frequency: 1 } });
    world.rope(walls, block(17, 2), { anchorA: at(16, 1), length: 3 });
    world.spring(walls, block(18, 3), { anchorA: at(18, 1), stiffness: 2, damping: 0.02 });
    world.weld(walls, block(19, 6), { breakForce: 0.5 });
    world.pulley(block(1, 7), block(3, 7, { density: 2 }), {
      groundA: at(1, 4),
      groundB: at(3, 4),
    });
    const chassis = block(8, 11.2, { width: 2 });
    for (const x of [7.2, 8.8]) {
      const wheel = world.circle({ x, y: 11.6, radius: 0.3, material: "rubber" });
      world.wheel(chassis, wheel, { motor: { speed: 8, maxTorque: 2 } });
    }
    world.drive(walls, block(12, 7), { vx: 1, maxForce: 5 });
    const grab = world.grab(block(15, 9), { anchor: at(15.2, 9) });
    const act = (step, note) => {
      drive.motor = { speed: 6 * math.sin(step / 30), maxTorque: 50 };
      grab.target = at(15 + math.cos(step / 9), 9 + math.sin(step / 7));
      note(world.jointById(drive.id).force);
    };
    return { world, act };
  },

  fields() {
    const world = room({ pixelsPerMeter: 50, timeStep: 1 / 90, substeps: 3 });
    scatter(world, 32, 3, { angularDrag: 0.2, gravityScale: 1.5 });
    world.water({ x: 500, y: 500, width: 1000, height: 200, vx: 20 });
    world.wind({ vx: -200 });
    world.attractor({ x: 800, y: 200, strength: 4e6, radius: 40 });
    return { world };
  },

  orbits() {
    const world = new World({ gravity: at(0, 0) });
    scatter(world, 20, 4, { x: undefined }).forEach((body, index) => (body.x = 1e6 + index));
    world.mutualGravity({ strength: 5 });
    const runaway = world.circle({ y: 1e9 - 1e5, vy: 9e5, radius: 1 });
    return { world, act: () => runaway.applyForce(at(0, 1e7)) };
  },

  edits() {
    const world = room();
    const random = seededRandom(world.state({ seed: 5 }));
    scatter(world, 32, 6);
    const paddle = world.box({ type: "kinematic", x: 10, y: 11, width: 4, height: 0.3 });
    const thruster = world.body({ x: 5, y: 8, shapes: [{ kind: "circle", radius: 0.3, x: 0.1 }] });
    world.on("substep", () => thruster.applyForce(at(10 - thruster.x, 5 - thruster.y)));
    const act = (step) => {
      paddle.moveTo({ x: 10 + 5 * math.sin(step / 40), angle: step / 50 });
      const loose = world.bodies.filter((body) => body.type === "dynamic" && body !== thruster);
      const body = loose[Math.floor(random(0, loose.length))];
      [
        () => body.applyImpulse(at(random(-0.1, 0.1), -0.1), body.toWorld(at(0.1, 0))),
        () => body.applyTorque(random(-0.1, 0.1)),
        () => body.addShape({ kind: "box", width: 0.3, height: 0.1, x: 0.2, angle: random() }),
        () => body.shapes.length > 1 && body.shapes[0].destroy(),
        () => body.destroy(),
        () => scatter(world, 1, step, { x: random(2, 18) }),
        () => (body.fixedRotation = !body.fixedRotation),
        () => (body.shapes[0].material = "ice"),
        () => (world.gravity = at(random(-2, 2), 9)),
      ][step % 9]();
    };
    return { world, act };
  },

  queries() {
    const world = room();
    scatter(world, 32, 7);
    const act = (step, note) => {
      const [from, to] = [at(10, 9), at(10 + 15 * math.cos(step), 9 + 15 * math.sin(step))];
      const probe = { kind: "box", width: 0.4, height: 0.2, angle: step } as const;
      note(world.raycast(from, to), world.raycastAll(from, to), world.shapecast(probe, from, to));
      note(world.bodiesAt(at(step / 15, 11.8)), world.bodiesIn({ ...from, width: 5, height: 5 }));
      note(world.contacts(), world.closest(to));
    };
    return { world, act };
  },

  rollback() {
    const world = room();
    const [first] = scatter(world, 32, 8);
    let snapshot = world.snapshot();
    const act = (step, note) => {
      if (step % 20 === 0) snapshot = world.snapshot(snapshot);
      if (step % 20 === 5) scatter(world, 4, step);
      if (step % 20 === 9) world.restore(snapshot);
      if (step % 20 !== 15) return;
      const clone = world.clone();
      clone.counterpart(first).vy = -5;
      note(clone.bodyById(first.id).vy);
      note(
        clone.advance(0.11),
        clone.hash(),
        clone.bodies[1].copyPoseTo({ x: 0, y: 0, rotation: 0 }),
      );
    };
    return { world, act };
  },

  level() {
    const world = loadLevel(JSON.stringify(versionOne));
    return {
      world,
      act: (step, note) => step % 100 === 0 && note(JSON.stringify(saveLevel(world))),
    };
  },

  racing() {
    const half = [{ length: 60 }, { radius: 20, angle: Math.PI }];
    const track = Track.fromPieces({ pieces: [...half, ...half], width: 12 });
    const world = new World();
    track.addBarriers(world, { margin: 4 });
    for (const [index, preset] of ["sports", "kart"].entries()) {
      const car = createCar(world, { track, preset, distance: -5 - 8 * index, speed: 15 });
      createDriver(car);
      createLapTimer(car);
    }
    return { world };
  },

  kit() {
    const world = new World();
    const terrain = createTerrain(world);
    terrain.fill({ kind: "box", x: 0, y: 5, width: 80, height: 10 });
    const hero = createCharacter(world, { x: -8, y: -1 });
    hero.move = 1;
    createRagdoll(world, { x: 2, y: -6 });
    createBridge(world, { from: at(0, -3), to: at(6, -3) });
    createSoftBody(world, { x: 10, y: -2, radius: 1 });
    createVehicle(world, { x: -20, y: -2 });
    const stroke = [at(0, 0), at(2, 0.2), at(0.1, 1.5), at(1.8, 1.7), at(1, -0.5)];
    const rock = world.polygon({ x: 19, y: -3, points: outlineFromStroke(world, stroke) });
    const act = (step, note) => {
      if (step % 50 === 0) hero.jump();
      if (step === 100) note(slice(rock, at(20, -9), at(20.3, 0)));
      if (step % 60 === 0) note(terrain.carve({ x: step / 30, y: 0, radius: 1.5 }));
    };
    return { world, act };
  },

  liquids() {
    const world = room();
    scatter(world, 16, 3, { y: 9, density: 0.5 });
    const water = createFluid(world, { spacing: 0.15 });
    water.fill({ x: 4, y: 11, width: 8, height: 2 });
    createTap(water, { x: 12, y: 8, vx: -3, vy: 1, color: "red" });
    createDrain(water, { area: { x: 19, y: 12, radius: 1 } });
    createFluid(world, { spacing: 0.1, viscosity: 1 }).fill({ x: 16, y: 7, radius: 0.8 });
    const act = (_step, note) => note(water.countIn({ x: 10, y: 11, radius: 2 }));
    return { world, act };
  },

  math() {
    const random = seededRandom(9);
    const act = (step, note) => {
      const scale = math.pow(10, (step % 19) - 6);
      for (const each of Object.values(math)) note(each(random(-1, 1) * scale, random(-3, 3)));
    };
    return { world: new World(), act };
  },
};
