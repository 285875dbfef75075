// Bodies that are made of many cells, and so touch each other with many contacts at once.
import { expectNear, runFor } from "../support/measure.ts";
import { range, spread, trials, whole } from "../support/trials.ts";
import { expectRest } from "./laws.ts";
import { add, addFloor, at, box, createWorld } from "./parts.ts";

const cells = (width, height, count) =>
  range(count, (index) => box(width / count, height, { x: width * ((index + 0.5) / count - 0.5) }));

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
