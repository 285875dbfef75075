// Bodies that are made of many cells, and so touch each other with many contacts at once.
import { distance, expectBelow, expectNear, runFor, speedOf } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { cells } from "./figures.ts";
import { everyBody, expectLaws, expectRest, staysAboveFloor } from "./laws.ts";
import { depthBetween, outlinesOf } from "./outlines.ts";
import { TURN, add, addFloor, at, box, circle, createWorld } from "./parts.ts";

trials("a stack of bodies of up to ten cells stands, and rests", 24, (random) => {
  const world = createWorld();
  addFloor(world);
  const height = spread(random, 0.3, 1.5);
  const width = height * spread(random, 1, 10);
  const shapes = cells(width, height, whole(random, 2, 10));
  const stack = range(whole(random, 3, 14), (row) =>
    add(world, shapes, at(width * random(-0.03, 0.03), height * (row + 0.5))),
  );
  runFor(world, 5);
  expectRest(world);
  expectNear(stack.at(-1).y / height, stack.length - 0.5, 0.05, "the height of the top one");
});

const TRINKETS = [
  cells(0.5, 0.5, 2),
  [box(0.6, 0.2), box(0.2, 0.4, at(0.2, 0.3))],
  [box(0.5, 0.08), circle(0.13, { x: 0.3 }), circle(0.13, { x: -0.3 })],
  [...cells(0.75, 0.25, 3), box(0.25, 0.25, { y: 0.25 })],
];

trials("concave things that are made on one spot come apart calmly", [20, 183, 390], (random) => {
  const world = createWorld();
  addFloor(world);
  const shapes = pick(random, TRINKETS);
  const things = range(whole(random, 2, 6), () =>
    add(world, shapes, { x: random(-0.1, 0.1), y: random(0.4, 0.6), angle: random(0, TURN) }),
  );
  const isCalm = everyBody(world, (body) => expectBelow(speedOf(body), 6, "a body's speed"));
  expectLaws(world, 6, [isCalm, staysAboveFloor(world)]);
  const outlines = things.map((thing) => outlinesOf(thing, shapes));
  for (const [index, own] of outlines.entries())
    expectBelow(depthBetween(own, outlines.slice(0, index).flat()), 0.02, "an overlap");
});

trials("cups that are nested a little too tightly stay nested", 10, (random) => {
  const world = createWorld();
  addFloor(world);
  const cup = (width) => [
    box(width, 0.2, { y: 0.1 }),
    ...[-1, 1].map((side) => box(0.2, 1, at((side * (width - 0.2)) / 2, 0.7))),
  ];
  add(world, cup(2));
  const inner = add(world, cup(1.6 + random(0.01, 0.04)), { y: 0.2 });
  runFor(world, 3);
  expectBelow(distance(inner, at(0, 0.2)), 0.1, "the inner one's way");
  expectRest(world);
});
