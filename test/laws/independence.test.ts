// The groups that are watched are not chaotic, so a different rounding cannot grow into a failure.
import { describe, test } from "vitest";
import { distance, expectBelow, expectNear, runFor } from "../support/measure.ts";
import { spread, trials, whole } from "../support/trials.ts";
import { everyBody, expectLaws } from "./laws.ts";
import { TURN, add, addFloor, addLoadedChain, addPyramid, at, box, circle } from "./parts.ts";
import { createWorld } from "./parts.ts";

function swingingChain(world, random) {
  const angle = -TURN / 4 + random(-0.2, 0.2);
  const ratio = spread(random, 10, 1000);
  addLoadedChain(world, at(0, 12), { links: whole(random, 5, 20), ratio, angle });
}

function heavyOnLight(world, random) {
  const side = spread(random, 0.1, 1);
  add(world, box(side, side), { y: side / 2 });
  add(world, box(side, side), { y: 1.5 * side, density: spread(random, 10, 1000) });
}

function smallPyramid(world, random) {
  addPyramid(world, { rows: whole(random, 5, 15), side: spread(random, 0.05, 0.5) });
}

function otherChains(world) {
  for (let index = 0; index < 30; index++) {
    addLoadedChain(world, at(50 + 2 * index, 12), { links: 20, ratio: 100 });
  }
}

function otherStacks(world) {
  for (let index = 0; index < 6; index++) {
    addPyramid(world, { rows: 14, side: 0.1, x: 50 + 5 * index });
  }
}

function gunfire(world) {
  // The wall keeps the debris away from the group that is watched.
  add(world, box(1, 400), { type: "static", x: 40 });
  addPyramid(world, { rows: 12, side: 0.5, x: 50 });
  for (let index = 0; index < 10; index++) {
    add(world, circle(0.04), { x: 50 + index / 2, y: 20 + 10 * index, vy: -200, density: 20 });
  }
}

describe.each([
  ["a swinging chain", swingingChain],
  ["a heavy crate on a light one", heavyOnLight],
  ["a small pyramid", smallPyramid],
])("%s moves the same, to half a millimetre,", (_, addGroup) => {
  for (const [name, addStrangers] of [
    ["chains", otherChains],
    ["stacks", otherStacks],
    ["gunfire", gunfire],
  ]) {
    trials(`with and without ${name} far away`, 2, (random) => {
      const alone = createWorld();
      addFloor(alone);
      addGroup(alone, random);
      const crowded = alone.clone();
      addStrangers(crowded);
      const movesAlike = everyBody(alone, (body) => {
        const twin = crowded.bodyById(body.id);
        expectBelow(distance(body, twin), 0.0005, "the distance of a body from its twin");
      });
      expectLaws(alone, 1, [() => crowded.step(), movesAlike]);
    });
  }
});

// Under elastic contacts the sag grows with the square of the height: by 21% from 10 rows to 11.
test("a pyramid that is one row taller sags at most half as much again", () => {
  const side = 0.25;
  function sagOf(rows) {
    const world = createWorld();
    addFloor(world);
    const top = addPyramid(world, { rows, side });
    runFor(world, 1.5);
    return side * (rows - 0.5) - top.y;
  }
  let lower = sagOf(10);
  for (let rows = 11; rows <= 32; rows++) {
    const sag = sagOf(rows);
    expectBelow(sag, 1.5 * Math.abs(lower) + 0.001, `the sag of ${rows} rows`);
    lower = sag;
  }
});

trials("a crate bears a heavy load beside a pyramid of any size that it touches", 6, (random) => {
  const world = createWorld();
  addFloor(world);
  addPyramid(world, { rows: whole(random, 10, 45), side: 1, x: 1 });
  add(world, box(1, 1), { y: 0.5 });
  const load = add(world, box(1, 1), { x: -0.02, y: 1.5, density: spread(random, 100, 3000) });
  runFor(world, 3);
  expectNear(load.y, 1.5, 0.06, "the height of the load");
});
