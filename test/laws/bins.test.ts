// Bins that are filled with things whose masses differ by up to 300 times.
import { expect } from "vitest";
import { runFor } from "../support/measure.ts";
import { pick, range, spread, trials, whole } from "../support/trials.ts";
import { addRoom } from "./figures.ts";
import { expectLaws, staysApart, staysInRoom } from "./laws.ts";
import { TURN, add, at, box, createWorld, polar, polygon } from "./parts.ts";

/** None is round, since a round one may roll or rock for minutes. */
const OUTLINES = [
  (random) => box(random(1, 1.6), random(0.06, 0.15)),
  (random) => box(random(0.2, 1), random(0.2, 1)),
  (random) => {
    const [sides, reach] = [whole(random, 3, 8), spread(random, 0.1, 0.7)];
    return polygon(range(sides, (corner) => polar(reach, (TURN * corner) / sides)));
  },
];

function expectBinToSleep(random, count, deepest) {
  const world = createWorld();
  const columns = Math.round(Math.sqrt(count) * random(0.4, 0.8));
  const width = 1.7 * columns + 0.1;
  addRoom(world, width, 200);
  for (let index = 0; index < count; index++) {
    const [column, row] = [(index % columns) - (columns - 1) / 2, Math.floor(index / columns)];
    add(world, pick(random, OUTLINES)(random), {
      ...at(1.7 * column, 1 + 1.7 * row),
      angle: random(0, TURN),
      density: spread(random, 1, 8),
    });
  }
  expectLaws(world, 5, [staysInRoom(world, width, 200)]);
  runFor(world, 15);
  expect(world.stats().awake, "the bodies that are awake").toBe(0);
  staysApart(world, deepest)();
}

trials(
  "dozens of unlike things fall asleep in a bin, and none is deep in another",
  16,
  (random) => {
    expectBinToSleep(random, whole(random, 30, 120), 0.07);
  },
);

trials("hundreds of them do too", 3, (random) => {
  expectBinToSleep(random, whole(random, 150, 400), 0.1);
});

trials("so do a thousand", 1, (random) => {
  expectBinToSleep(random, whole(random, 800, 1100), 0.1);
});
