// Floors whose parts are separate bodies: lifts, crates in a row, and the planks of a bridge.
import { expect } from "vitest";
import { expectBelow, expectNear, expectWithin, runFor } from "../support/measure.ts";
import { pick, range, spread, trials } from "../support/trials.ts";
import { G, TURN, add, addFloor, addStatic, at, box, circle, createWorld, polar } from "./parts.ts";

const TOP = 0.5;

/** Slabs from x = -1 to 25 or more, which are static, kinematic, loose or held by a joint. */
function addSlabs(world, random, types = ["static", "kinematic", "dynamic", "dynamic"]) {
  addFloor(world);
  const width = random(1, 2);
  range(26, (index) => {
    const type = pick(random, types);
    const seat = at(width * (index + 0.5) - 1, TOP / 2);
    const slab = add(world, box(width, TOP), { type, ...seat, density: random(2, 20) });
    if (type === "dynamic" && random(0, 1) < 0.3) world.weld(addStatic(world), slab);
  });
}

/** A shape that reaches `half` below its origin. */
const anyRider = (random, half) =>
  pick(random, [
    box(2 * half, 2 * half),
    box(2 * half, 2 * half, { cornerRadius: half * random(0.05, 0.5) }),
    circle(half),
    { kind: "capsule", from: at(0, 0), to: at(0, 2 * half), radius: half },
  ]);

trials("what glides over flush slabs is neither slowed nor thrown up", 80, (random) => {
  const world = createWorld();
  addSlabs(world, random);
  const half = random(0.15, 0.5);
  const vx = spread(random, 1, 20);
  const shape = anyRider(random, half);
  const fixedRotation = shape.kind === "capsule";
  const rider = add(world, shape, { x: random(0, 1), y: TOP + half, friction: 0, fixedRotation });
  runFor(world, 0.3);
  rider.vx = vx;
  runFor(world, Math.min(8, 20 / vx), () => expectNear(rider.y - half, TOP, 0.003, "its height"));
  expectWithin(rider.vx, vx, 0.02, "its speed");
});

trials("a crate that is pushed from rest at a seam passes it", 40, (random) => {
  const world = createWorld();
  addFloor(world);
  const type = pick(random, ["kinematic", "dynamic"]);
  range(8, (x) => add(world, box(1, TOP), { type, x, y: TOP / 2, density: 10, friction: 0.3 }));
  const crate = add(world, box(1, 0.6), { y: TOP + 0.3, friction: 0.3 });
  runFor(world, random(0, 1));
  const acceleration = random(0.2, 2);
  const push = () => crate.applyForce(at(crate.mass * (0.3 * G + acceleration), 0));
  push();
  runFor(world, 2, push);
  expectWithin(crate.vx, 2 * acceleration, 0.03, "its speed");
});

trials("a slab that stands proud by a twentieth of a crate stops it", 20, (random) => {
  const world = createWorld();
  addFloor(world);
  add(world, box(4, 0.05), { type: "kinematic", x: 3, y: 0.025 });
  const vx = spread(random, 0.5, 20);
  const crate = add(world, box(1, 1), { y: 0.5, vx, friction: 0, fixedRotation: true });
  runFor(world, 2);
  expectBelow(crate.x, 0.51, "its place");
});

trials("a shape that rests on flush slabs can be cast along them", 20, (random) => {
  const world = createWorld();
  addSlabs(world, random, ["static", "kinematic"]);
  const shape = anyRider(random, 0.4);
  const rider = add(world, shape, { x: random(0, 1), y: TOP + 0.4, fixedRotation: true });
  runFor(world, 1);
  const hit = world.shapecast(shape, rider, at(rider.x + 20, rider.y), { ignore: rider });
  expect(hit?.point).toBeUndefined();
});

trials("such a cast meets the face of a ramp whose end is buried in the floor", 100, (random) => {
  const world = createWorld();
  addFloor(world);
  const [slope, buried, side] = [random(0.03, 0.5), spread(random, 0.002, 0.2), random(0.2, 1)];
  const middle = polar(0.1, slope - TURN / 4, polar(2 - buried, slope));
  addStatic(world, box(4, 0.2), { ...middle, angle: slope });
  const y = (side / 2) * (1 - random(0, 0.015));
  const { point, normal } = world.shapecast(box(side, side), at(-3, y), at(3, y));
  expectNear(normal.x, -Math.sin(slope), 0.001, "the normal");
  expectNear(point.y, 0, 0.02 * side, "the height of the point");
});

trials(
  "a walker that presses down gently crosses flush slabs of any kind",
  [60, 79, 363, 427],
  (random) => {
    const world = createWorld();
    addSlabs(world, random);
    const [half, vx, vy] = [random(0.2, 0.5), spread(random, 1, 15), -random(0.1, 2)];
    const stance = { y: TOP + half, friction: 0, fixedRotation: true };
    const walker = add(world, anyRider(random, half), stance);
    runFor(world, 0.3);
    for (let step = 0; step < 90; step++) {
      Object.assign(walker, { vx, vy });
      world.step();
      expectWithin(walker.vx, vx, 0.15, "its speed");
    }
  },
);

trials(
  "a kinematic walker that is cast from where it stands meets the step that it touches",
  20,
  (random) => {
    const world = createWorld();
    const radius = random(0.2, 0.5);
    addStatic(world, box(2, 2), { x: 1, y: -1 });
    const place = polar(radius * random(1.001, 1.01), random(0.3, 0.45) * TURN);
    const walker = add(world, circle(radius), { type: "kinematic", ...place });
    const hit = world.shapecast(circle(radius), walker, at(0, 0), { ignore: walker });
    expectNear(hit.normal.x, place.x / Math.hypot(place.x, place.y), 0.001, "the normal");
  },
);
