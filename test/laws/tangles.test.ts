// The links of one thing press on each other and on heavy loads, with all of it behind each.
import { expectNear, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { BRACKET, addLinks, addRagdoll, addRoom, addShortChain } from "./figures.ts";
import { expectLaws, gainsNoEnergy, jointsStayClosed, staysApart } from "./laws.ts";
import { staysInRoom } from "./laws.ts";
import { TURN, add, addFloor, anyShape, at, box, capsule, createWorld, polar } from "./parts.ts";
import { addStatic, chain, circle, heading } from "./parts.ts";

/** It stands with its legs together, and both knees bend the same way. */
function addStandingFigure(world, vx) {
  const addPart = (x, y, length, radius) =>
    add(world, capsule(length, radius), { x, y, vx, angle: TURN / 4 });
  const join = (a, b, y, min, max) =>
    world.hinge(a, b, { anchor: at(b.x, y), limits: { min, max } });
  const trunk = addPart(0, 1.2, 0.4, 0.14);
  join(trunk, addPart(0, 1.68, 0.02, 0.11), 1.55, -0.5, 0.5);
  for (const side of [-1, 1]) {
    const arm = addPart(0.21 * side, 1.3, 0.22, 0.05);
    join(trunk, arm, 1.45, -2, 2);
    join(arm, addPart(arm.x, 0.97, 0.22, 0.045), 1.14, -2, 0.1);
    const thigh = addPart(0.08 * side, 0.67, 0.28, 0.065);
    join(trunk, thigh, 0.87, -1, 1);
    join(thigh, addPart(thigh.x, 0.25, 0.28, 0.055), 0.46, -0.1, 2);
  }
}

function addCart(world, { x, y }, vx = 0, density = 1) {
  const bed = add(world, box(2.4, 0.3), { x, y, vx, density });
  for (const side of [-1, 1]) {
    const anchor = at(x + side, y - 0.45);
    const wheel = add(world, circle(0.35), { ...anchor, vx, angularVelocity: -vx / 0.35 });
    world.hinge(bed, wheel, { anchor });
  }
  return bed;
}

trials(
  "the legs of a figure that a rock fells do not throw the rock back",
  [20, 50, 63, 71],
  (random) => {
    const world = createWorld();
    addFloor(world);
    addStandingFigure(world, random(-0.3, 0.3));
    const fall = { x: random(-0.3, 0.3), y: random(2.8, 6), density: spread(random, 5, 50) };
    add(world, anyShape(random, random(0.5, 0.9)), fall);
    expectLaws(world, 2, [gainsNoEnergy(world), jointsStayClosed(world, 0.05)]);
  },
);

trials(
  "a chain that is folded up bears up to 5,000 times the mass of a link, and does not throw it back",
  10,
  (random) => {
    const world = createWorld();
    addFloor(world);
    const thickness = 0.1;
    const pins = [at(-1, thickness / 2)];
    for (let row = 0, rows = whole(random, 1, 7); row < rows; row++) {
      for (let link = 0; link < 4; link++)
        pins.push(polar(0.5, (row % 2) * (TURN / 2), pins.at(-1)));
      pins.push(polar(1.5 * thickness, TURN / 4, pins.at(-1)));
    }
    addLinks(world, pins.slice(0, -1), thickness);
    add(world, box(1, 0.5), { y: pins.at(-1).y + 0.3, density: spread(random, 20, 500) });
    expectLaws(world, 1.5, [gainsNoEnergy(world), staysApart(world, 0.01)]);
  },
);

trials("chains that grip sticks and brackets in a blast gain no energy", [6, 61], (random) => {
  const world = createWorld();
  addRoom(world, 3.4, 3.4);
  const speed = spread(random, 30, 80);
  for (let index = 0; index < 12; index++) {
    const place = at(0.6 * ((index % 4) - 1.5), 1 + 0.6 * Math.floor(index / 4));
    const flight = heading(random(0, speed), random(0, TURN));
    const options = { ...flight, density: spread(random, 0.5, 20) };
    if (index % 2) addShortChain(world, place, options);
    else
      add(world, pick(random, [box(0.5, random(0.02, 0.08)), BRACKET]), { ...place, ...options });
  }
  expectLaws(world, 1.5, [gainsNoEnergy(world), staysInRoom(world, 3.4, 3.4)]);
});

trials("a chain and a bracket that are made on one spot come apart", 20, (random) => {
  const world = createWorld();
  addFloor(world);
  add(world, BRACKET, { y: 3, density: spread(random, 0.5, 20) });
  addShortChain(world, at(random(-0.1, 0.1), 3 + random(-0.2, 0.2)), {
    density: spread(random, 0.5, 20),
  });
  runFor(world, 5);
  staysApart(world, 0.01)();
});

trials("so do ragdolls", 6, (random) => {
  const world = createWorld();
  addFloor(world);
  const scatter = pick(random, [0, 0.1, 0.3]);
  for (let count = whole(random, 2, 4); count > 0; count--)
    addRagdoll(world, polar(random(0, scatter), random(0, TURN), at(0, 1.2)), TURN / 4);
  expectLaws(world, 6, [jointsStayClosed(world, 0.02), staysInRoom(world, 20, 3)]);
  staysApart(world, 0.01)();
});

trials("and so do carts", [10, 16, 46], (random) => {
  const world = createWorld();
  addFloor(world);
  const scatter = pick(random, [0, 0.1, 0.5]);
  for (let count = whole(random, 2, 5); count > 0; count--)
    addCart(world, polar(random(0, scatter), random(0, TURN), at(0, 1.4)));
  expectLaws(world, 5, [jointsStayClosed(world, 0.02)]);
  staysApart(world, 0.01)();
});

trials("a cart that is made with its wheels in a hinged deck rises on to it", 10, (random) => {
  const world = createWorld();
  const ground = addFloor(world);
  const deck = add(world, box(12, 0.5), { y: 3, density: 20 });
  world.hinge(ground, deck, { anchor: at(-6, 3), limits: { min: 0, max: 1 } });
  const bed = addCart(world, at(random(-4, 4), 4.05 - random(0.1, 0.45)));
  runFor(world, 2);
  expectNear(bed.y, 4.05, 0.01, "the height of its bed");
});

trials("a cart that overturns on its load keeps its wheels", [10, 324], (random) => {
  const world = createWorld();
  addStatic(
    world,
    chain(range(100, (index) => at(1.5 * index - 5, index < 5 ? 0 : random(0, 0.7)))),
  );
  const vx = random(20, 45);
  addCart(world, at(-2, 0.85), vx, spread(random, 10, 30));
  for (const x of [-2.6, -2, -1.4]) add(world, box(0.45, 0.45), { x, y: 1.25, vx });
  expectLaws(world, 2.5, [jointsStayClosed(world, 0.03)]);
});
