// Single scenes of contacts that have gone wrong. Most are as a game makes them, with y down.
import { expect, test } from "vitest";
import { energyOf, expectAbove, expectBelow, expectNear } from "../support/measure.ts";
import { expectWithin, runFor } from "../support/measure.ts";
import { range, trials } from "../support/trials.ts";
import { dynamicBodies } from "./laws.ts";
import { addFloor, addPyramid, at, box, circle, createWorld } from "./parts.ts";

const CANVAS = { gravity: at(0, 9.81) };

function expectAsleep(world) {
  const awake = dynamicBodies(world).filter(({ sleeping }) => !sleeping);
  expect(awake.length, "bodies awake").toBe(0);
}

// Cards that lean by 25° need a friction of about tan(25°) / 2 = 0.23.
trials("a house of cards of five storeys settles, stands and sleeps", 10, (random) => {
  const world = createWorld();
  const lean = (25 * Math.PI) / 180;
  const storeys = 5;
  world.box({ type: "static", y: -1, width: 400, height: 2, friction: 0.7 });
  const card = (x, y, angle) =>
    world.box({ x: x + random(-1e-5, 1e-5), y, angle, width: 0.002, height: 0.4, friction: 0.7 });
  for (let storey = 0; storey < storeys; storey++) {
    const pairs = storeys - storey;
    const y = 0.18 + 0.37 * storey;
    for (let pair = 0; pair < pairs; pair++) {
      const x = 0.175 * storey + 0.35 * pair;
      if (pair < pairs - 1) card(x + 0.25, y + 0.185, Math.PI / 2);
      card(x, y, -lean);
      card(x + 0.175, y, lean);
    }
  }
  const top = world.bodies.at(-1);
  const start = top.y;
  runFor(world, 15);
  expectNear(top.y, start, 0.05, "the height of the top card");
  expectAsleep(world);
});

test("a pyramid of 40 rows of 2.5 cm squares stands and sleeps", () => {
  const world = createWorld();
  addFloor(world, 2);
  const top = addPyramid(world, { rows: 40, side: 0.025 });
  const start = top.y;
  runFor(world, 10);
  expectAbove(top.y / start, 0.8, "the share of its height that it keeps");
  expectAsleep(world);
});

test("a box that rests on tiles can be cast along them", () => {
  const world = createWorld(CANVAS);
  for (let x = -9.5; x < 10; x++) world.box({ type: "static", x, y: 0.5, width: 1, height: 1 });
  const shape = box(0.6, 1.6);
  const hero = world.body({ x: 0.5, y: -0.9, fixedRotation: true, shapes: [shape] });
  runFor(world, 2);
  expect(world.shapecast(shape, hero, at(hero.x + 5, hero.y), { ignore: hero })).toBeNull();
});

trials("cargo stays in a closed crate that lands at 30 m/s", [30, 155, 1452, 1513], (random) => {
  const world = createWorld(CANVAS);
  world.box({ type: "static", y: 5, width: 2000, height: 1 });
  const shapes = [2, -2].flatMap((side) => [box(4.1, 0.1, { y: side }), box(0.1, 4, { x: side })]);
  const crate = world.body({ vy: 30, angle: random(-0.5, 0.5), shapes });
  const cargo = range(25, (index) => {
    const seat = at(-1.5 + (index % 7) / 2, 1.5 - Math.floor(index / 7) / 2);
    const size = random(0.12, 0.25);
    const shape = index % 2 ? circle(size) : box(2 * size, 0.8 * size);
    return world.body({ ...crate.toWorld(seat), vy: 30, shapes: [shape] });
  });
  runFor(world, 1.5);
  for (const piece of cargo) {
    const { x, y } = crate.toLocal(piece);
    expectBelow(Math.max(Math.abs(x), Math.abs(y)), 2, "a piece's way from the crate's middle");
  }
});

test("a rock that lands on a resting plank reports the speed of its fall", () => {
  for (let drop = 0; drop < 40; drop++) {
    const world = createWorld(CANVAS);
    world.box({ type: "static", y: 0.5, width: 20, height: 1 });
    world.box({ y: -0.5, width: 1, height: 1 });
    world.box({ y: -1.1, width: 3, height: 0.2 });
    runFor(world, 1);
    const fall = 6.3 + 0.005 * drop;
    const rock = world.box({ y: -1.7 - fall, width: 1, height: 1, density: 10 });
    const speeds = [];
    rock.on("hit", ({ speed }) => speeds.push(speed));
    runFor(world, 2);
    expectWithin(speeds[0], Math.sqrt(2 * 9.81 * fall), 0.03, `the speed after ${fall} m`);
  }
});

test.each([
  { y: -4.35, width: 1, height: 0.03, angle: 1.96, angularVelocity: -3.07 },
  { y: -3, width: 2, height: 0.1, angle: 1.3, vx: 2.8, vy: 14.3, angularVelocity: -14.1 },
  { y: -3, width: 2, height: 0.3, angle: 3, vx: 3.6, vy: 18, angularVelocity: 7.9 },
])("a spinning plank of $width by $height m leaves the floor with no more energy", (options) => {
  const world = createWorld(CANVAS);
  world.box({ type: "static", y: 0.5, width: 400, height: 1 });
  const plank = world.box(options);
  const energy = () => energyOf([plank], world.gravity);
  const start = energy();
  runFor(world, 5, () => expectBelow(energy() / start, 1.05, "its energy over that at the start"));
});

test("a tilted stick that is dropped on a chain stays above it", () => {
  for (let height = 2; height <= 6; height += 0.04) {
    for (const angle of [0.03, 0.05, 0.07, 0.1]) {
      const world = createWorld(CANVAS);
      world.chain({ type: "static", points: [at(-20, 0), at(20, 0)] });
      const stick = world.box({ y: -height, angle, width: 1, height: 0.03 });
      runFor(world, 2);
      expectBelow(stick.y, 0.5, `its y after a drop of ${height.toFixed(2)} m at ${angle} rad`);
    }
  }
});

// With no restitution the rock stops dead, so it loses all its momentum, and rises no more.
test.each([10, 100, 1000])("a rock of %i times a crate's mass lands on it dead", (ratio) => {
  const world = createWorld(CANVAS);
  world.box({ type: "static", y: 0.5, width: 20, height: 1 });
  world.box({ y: -0.5, width: 1, height: 1 });
  runFor(world, 1);
  const rock = world.box({ y: -5.5, width: 1, height: 1, density: ratio });
  const impulses = [];
  rock.on("hit", ({ impulse }) => impulses.push(impulse));
  runFor(world, 0.95);
  runFor(world, 1, () => expectBelow(-1.5 - rock.y, 0.04, "its rebound from 4 m"));
  expectWithin(impulses[0], rock.mass * Math.sqrt(2 * 9.81 * 4), 0.15, "the impulse");
});

test("a thin sensor on a large body is found wherever the body has drifted", () => {
  const world = createWorld({ gravity: at(0, 0) });
  const shapes = [circle(2), box(4, 0.01, { x: 5, sensor: true })];
  const body = world.body({ shapes, angularVelocity: 0.3 });
  runFor(world, 3, () => {
    body.applyForce(at(0, 20 * body.mass * (world.stepCount % 2 ? 1 : -1)));
    expect(world.bodiesAt(body.toWorld(at(6.9, 0)))).toEqual([body]);
  });
});

test.each([2, 12])(
  "a ball of density %i reports the momentum that it lost, whenever it lands on a crate",
  (density) => {
    for (let delay = 0; delay < 10; delay++) {
      const world = createWorld(CANVAS);
      world.box({ type: "static", y: 0.5, width: 20, height: 1 });
      world.box({ y: -0.5, width: 1, height: 1 });
      runFor(world, 0.3);
      const ball = world.circle({ y: -2 - delay / 100, vy: 5, radius: 0.5, density });
      const hits = [];
      const start = world.time;
      ball.on("hit", ({ impulse }) => {
        const inFreeFall = 5 + 9.81 * (world.time - start);
        hits.push({ impulse, lost: ball.mass * (inFreeFall - ball.vy), vy: ball.vy });
      });
      runFor(world, 0.3);
      expectWithin(hits[0].impulse, hits[0].lost, 0.01, "the impulse");
      expect(hits[0].vy).toBeLessThan(0.35);
    }
  },
);

test("a box slides from a one-way ledge onto solid ground that is flush with it, with no snag", () => {
  for (const speed of [1, 4, 12]) {
    const world = createWorld(CANVAS);
    for (let x = 0; x < 30; x += 2) {
      world.box({ type: "static", x, y: 0.5, width: 2, height: 1, oneWay: x % 4 === 0 });
    }
    const box = world.box({ y: -0.5, vx: speed, width: 1, height: 1, friction: 0 });
    runFor(world, 2);
    expectWithin(box.vx, speed, 0.002, "the speed");
  }
});
