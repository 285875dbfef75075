import { distance, expectAbove, expectBelow, expectBetween, runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addRoom } from "./figures.ts";
import { everyBody, expectLaws, gainsNoEnergy, staysAboveFloor } from "./laws.ts";
import { dynamicBodies, expectStill, staysApart, staysInRoom } from "./laws.ts";
import { LINE, ORIGIN, TURN, add, addFloor, addStatic, anyShape, at, box } from "./parts.ts";
import { capsule, chain, circle, cornersOf, createWorld, heading, polar } from "./parts.ts";
import { anyPace, polygon, segment, tossed } from "./parts.ts";

const outline = (size, ...corners) => polygon(corners.map(([x, y]) => at(size * x, size * y)));

/** An L, a T or a star that reaches no further than `size` from its origin. */
function concaveShape(random, size) {
  const star = range(10, (corner) => polar(corner % 2 ? size / 2 : size, (TURN * corner) / 10));
  // prettier-ignore
  return pick(random, [
    outline(size / 10, [-7, -7], [7, -7], [7, -3], [-3, -3], [-3, 7], [-7, 7]),
    outline(size / 10, [-2, -7], [2, -7], [2, 3], [7, 3], [7, 7], [-7, 7], [-7, 3], [-2, 3]),
    polygon(star),
  ]);
}

/** A hammer, a table or a dumbbell, a metre long. */
function compoundShapes(random) {
  const bar = box(1, random(0.03, 0.1));
  const ends = [-0.45, 0.45];
  return pick(random, [
    [bar, box(0.15, 0.35, { x: 0.45, density: spread(random, 2, 20) })],
    [bar, ...ends.map((x) => box(0.05, 0.5, { x, y: -0.25 }))],
    [bar, ...ends.map((x) => circle(0.15, { x }))],
  ]);
}

trials("thin capsules stay above hills that are one chain, and gain no energy", 20, (random) => {
  const world = createWorld();
  const heights = range(21, () => random(0, 0.8));
  const hills = heights.map((y, x) => at(x, y));
  addStatic(world, chain([...hills, at(20, 30), at(0, 30)], { loop: true }));
  for (let index = 0; index < 8; index++) {
    const stick = capsule(random(0.5, 1.8), random(0.015, 0.1));
    add(world, stick, { x: 3 + 2 * index, y: random(3, 6), ...tossed(random, 15) });
  }
  const staysAboveHills = everyBody(world, ({ x, y }) => {
    expectBetween(x, 0, 20, "the x of a capsule");
    const left = Math.floor(x);
    const ground = heights[left] + (x - left) * (heights[left + 1] - heights[left]);
    expectAbove(y - ground, -0.1, "the height of a capsule over the ground");
  });
  expectLaws(world, 3, [staysAboveHills, gainsNoEnergy(world)]);
});

/** Such a body is a pendulum on a knife edge, which nothing slows. */
function hangsByOnePoint(world, body) {
  const points = world
    .contacts()
    .filter(({ a, b }) => a === body || b === body)
    .map(({ point }) => point);
  const isPivot = (point) => point.y > body.center.y && distance(point, points[0]) < 0.01;
  return points.length > 0 && points.every(isPivot);
}

trials("concave polygons pile up on a line, and come to rest", 8, (random) => {
  const world = createWorld();
  addFloor(world, LINE);
  for (let index = 0; index < 8; index++) {
    const pose = { x: random(-0.5, 0.5), y: 1 + 1.5 * index, angle: random(0, TURN) };
    add(world, concaveShape(random, random(0.3, 0.7)), pose);
  }
  expectLaws(world, 4, [staysAboveFloor(world), gainsNoEnergy(world)]);
  runFor(world, 10);
  const lying = dynamicBodies(world).filter((body) => !hangsByOnePoint(world, body));
  expectLaws(world, 1, [() => lying.forEach((body) => expectStill(body))]);
});

trials("hammers, tables and dumbbells stay in a room, and gain no energy", 12, (random) => {
  const world = createWorld();
  const restitution = pick(random, [0, 0.4]);
  addStatic(world, chain(cornersOf(8, 6), { loop: true }));
  for (let index = 0; index < 10; index++) {
    const place = at(1.5 * (index % 5) - 3, 2 + 2 * Math.floor(index / 5));
    add(world, compoundShapes(random), { ...place, ...tossed(random, 12), restitution });
  }
  expectLaws(world, 3, [staysInRoom(world, 8, 6), gainsNoEnergy(world)]);
});

trials("a spinning shot of any shape never passes a thin wall", 200, (random) => {
  const world = createWorld({ gravity: ORIGIN });
  const [bottom, top] = [at(0, -500), at(0, 500)];
  const walls = [segment(bottom, top), chain([bottom, ORIGIN, top]), box(0.02, 1000)];
  addStatic(world, pick(random, walls));
  const size = spread(random, 0.05, 0.8);
  const shapes = [
    anyShape(random, size),
    capsule(2 * size, size / 20),
    concaveShape(random, size),
    compoundShapes(random),
  ];
  const shot = add(world, pick(random, shapes), {
    x: random(-4, -2),
    ...heading(spread(random, 10, 300), random(-1, 1)),
    angle: random(0, TURN),
    angularVelocity: random(-30, 30),
    restitution: pick(random, [0, 0.5]),
  });
  const staysOnItsSide = () => expectBelow(shot.center.x, 0, "the x of the shot");
  expectLaws(world, 1, [staysOnItsSide, gainsNoEnergy(world)]);
});

trials("heavy hammers rest on each other's handles, and do not sink into them", 20, (random) => {
  const world = createWorld(anyPace(random));
  addRoom(world, 8, 12);
  range(whole(random, 20, 40), (index) => {
    const head = box(0.1, 0.25, { x: 0.4, density: spread(random, 10, 100) });
    const place = at(1.2 * (index % 6) - 3, 1 + 1.2 * Math.floor(index / 6));
    add(world, [box(0.8, 0.06), head], { ...place, ...tossed(random, 8) });
  });
  runFor(world, 12);
  staysApart(world, 0.03)();
});
