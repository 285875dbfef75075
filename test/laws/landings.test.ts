// How a floor or a body is cut into pieces makes no difference to a landing.
import { expect } from "vitest";
import { expectNear, expectWithin, runFor, sum } from "../support/measure.ts";
import { pick, range, trials } from "../support/trials.ts";
import { G, add, addFloor, addStatic, at, box, capsule, chain, circle } from "./parts.ts";
import { createWorld, polygon } from "./parts.ts";

const TILES = range(21, (index) => index - 10);

const FLOORS = [
  (world) => TILES.forEach((x) => addStatic(world, box(1, 1), { x, y: -0.5 })),
  (world) =>
    addStatic(
      world,
      TILES.map((x) => box(1, 1, { x, y: -0.5 })),
    ),
  (world) => addStatic(world, chain(TILES.map((x) => at(x, 0)))),
];

/** Each has a flat underside at y = 0. */
const SHAPES = [
  box(0.8, 0.6, { y: 0.3 }),
  box(3, 0.2, { y: 0.1 }),
  { ...capsule(1.5, 0.2), from: at(-0.75, 0.2), to: at(0.75, 0.2) },
  [box(2, 0.2, { y: 1.1 }), box(0.2, 1, { x: -0.9, y: 0.5 }), box(0.2, 1, { x: 0.7, y: 0.5 })],
  [box(2, 0.2, { y: 0.5 }), circle(0.3, { x: -0.8, y: 0.3 }), circle(0.3, { x: 0.8, y: 0.3 })],
  polygon([
    at(-1, 0),
    at(1, 0),
    at(1, 1),
    at(0.7, 1),
    at(0.7, 0.3),
    at(-0.7, 0.3),
    at(-0.7, 1),
    at(-1, 1),
  ]),
];

trials("a flat landing on any floor keeps its speed along it, and gets no spin", 80, (random) => {
  const world = createWorld();
  pick(random, [addFloor, ...FLOORS])(world);
  const restitution = random(0.4, 1);
  const drop = { x: random(-1, 1), y: random(1, 3), vx: random(-3, 3) };
  const body = add(world, pick(random, SHAPES), { ...drop, restitution, friction: 0 });
  const hits = [];
  body.on("hit", (hit) => hits.push(hit));
  while (body.vy <= 0 && world.time < 2) world.step();
  while (body.vy > 0) world.step();
  expectWithin(body.y, restitution ** 2 * drop.y, 0.02, "the height of the rebound");
  expectNear(body.angularVelocity, 0, 0.01, "the spin");
  expectNear(body.vx, drop.vx, 0.01, "the speed along the floor");
  const impulse = body.mass * (1 + restitution) * Math.sqrt(2 * G * drop.y);
  expectWithin(
    sum(hits, (hit) => hit.impulse),
    impulse,
    0.02,
    "the impulse of all hits",
  );
});

trials(
  "a flat landing with friction does not tip a body that could slide without tipping",
  80,
  (random) => {
    const world = createWorld();
    pick(random, [addFloor, ...FLOORS])(world);
    const drop = { x: random(-1, 1), y: random(0.5, 4), vx: pick(random, [0, random(-5, 5)]) };
    const body = add(world, pick(random, SHAPES), { ...drop, friction: 0.6 });
    // Friction takes its share of the landing's impulse, and then slows the slide evenly.
    const flight = Math.sqrt((2 * drop.y) / G);
    const left = Math.max(0, Math.abs(drop.vx) - 0.6 * G * flight);
    runFor(world, 2, () => expectNear(body.angle, 0, 0.005, "the tilt"));
    const slide = (Math.sign(drop.vx) * left ** 2) / (2 * 0.6 * G);
    expectNear(body.x, drop.x + drop.vx * flight + slide, 0.03, "the place of rest");
  },
);

trials("a crate that bounces on a seam hits both tiles", 10, (random) => {
  const world = createWorld();
  const tiles = [-0.5, 0.5].map((x) => addStatic(world, box(1, 1), { x, y: -0.5 }));
  const crate = add(world, box(0.8, 0.8), { x: random(-0.3, 0.3), y: 2.4, restitution: 0.8 });
  const struck = [];
  crate.on("hit", ({ other }) => struck.push(other.id));
  runFor(world, 1);
  expect(struck.sort()).toEqual(tiles.map(({ id }) => id));
});
