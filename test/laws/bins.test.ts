// Bins that are filled with things whose masses differ by up to 300 times.
import { expect } from "vitest";
import { runFor } from "../support/measure.ts";
import { pick, spread, trials, whole } from "../support/trials.ts";
import { addRagdoll, addRoom } from "./figures.ts";
import { expectLaws, staysApart, staysInRoom } from "./laws.ts";
import { TURN, add, at, box, createWorld, regular } from "./parts.ts";

/** None is round, since a round one may roll or rock for minutes. */
const OUTLINES = [
  (random) => box(random(1, 1.6), random(0.06, 0.15)),
  (random) => box(random(0.2, 1), random(0.2, 1)),
  (random) => regular(whole(random, 3, 8), spread(random, 0.1, 0.7)),
];

function expectBinToSleep(random, count, deepest, outlines = OUTLINES) {
  const world = createWorld();
  const columns = Math.round(Math.sqrt(count) * random(0.4, 0.8));
  const width = 1.7 * columns + 0.1;
  addRoom(world, width, 200);
  for (let index = 0; index < count; index++) {
    const [column, row] = [(index % columns) - (columns - 1) / 2, Math.floor(index / columns)];
    add(world, pick(random, outlines)(random), {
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
  expectBinToSleep(random, whole(random, 150, 400), 0.06);
});

trials("so do a thousand", 1, (random) => {
  expectBinToSleep(random, whole(random, 800, 1100), 0.06);
});

trials("so do a thousand with no planks between them", 1, (random) => {
  expectBinToSleep(random, whole(random, 800, 1100), 0.06, OUTLINES.slice(1));
});

trials("ragdolls are not swallowed by the crates that bury them", 2, (random) => {
  const world = createWorld();
  addRoom(world, 10, 100);
  for (let index = 0; index < 60; index++) {
    const place = at(2.4 * (index % 4) - 3.6, 1.3 + 2.4 * Math.floor(index / 4));
    const angle = random(0, TURN);
    if (index % 7 === 0) addRagdoll(world, place, angle);
    else add(world, box(random(0.6, 1.5), random(0.6, 1.5)), { ...place, angle, density: 4 });
  }
  runFor(world, 7);
  staysApart(world, 0.05)();
});
