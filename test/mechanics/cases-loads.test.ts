import { math } from "prall";
import { test } from "vitest";
import {
  expectBelow,
  expectBetween,
  expectNear,
  expectWithin,
  distance,
  extremes,
  run,
  speedOf,
} from "../support/measure.ts";
import { turned } from "../support/stage.ts";
import { range } from "../support/trials.ts";
import { earth, floored, smooth, space } from "./cases.ts";
import { hingeInRow } from "./links.ts";

const rough = { friction: 0.6 };
const crate = { width: 1, height: 1, ...rough };

test("a light crate bears one of a hundred times its mass", () => {
  const world = floored(rough);
  const light = world.box({ y: 0.5, ...crate });
  const heavy = world.box({ x: 0.1, y: 2.1, width: 2, height: 2, density: 25, ...rough });
  run(world, 300, (step) => {
    expectBelow(distance(light, { x: 0, y: 0.5 }), 0.03);
    if (step >= 9) expectNear(heavy.y, 2, 0.04);
    if (step >= 120) expectBelow(Math.max(speedOf(light), speedOf(heavy)), 0.01);
  });
});

function expectTwentyHigh(places, stillFrom, steps) {
  const world = floored(rough);
  const crates = places.map((place) => world.box({ ...place, ...crate }));
  run(world, steps, (step) =>
    crates.forEach((body, index) => {
      expectNear(body.x, places[index].x, 0.05);
      if (step >= stillFrom) expectBelow(speedOf(body), 0.01);
    }),
  );
  expectNear(crates.at(-1).y, 19.5, 0.1);
}

test("a pyramid of 210 crates stands still and keeps its height", () => {
  const rowOf = (row) =>
    range(20 - row, (index) => ({ x: 1.05 * (index - (19 - row) / 2), y: 0.51 + 1.01 * row }));
  expectTwentyHigh(range(20).flatMap(rowOf), 240, 360);
});

test("a tower of twenty crates, set down slightly out of line, stands", () => {
  expectTwentyHigh(
    range(20, (row) => ({ x: 0.02 * math.sin(2.4 * row), y: 0.52 + 1.02 * row })),
    300,
    600,
  );
});

test("a chain swings a ball of a hundred times a link's mass without stretching", () => {
  const world = earth();
  const angle = -Math.PI / 3;
  const along = (x) => turned({ x, y: 0 }, angle);
  const hook = world.body({ type: "static" });
  const links = range(20, (index) =>
    world.box({
      ...along(index / 2 + 0.25),
      angle,
      width: 0.5,
      height: 0.1,
      density: 20,
      ...smooth,
    }),
  );
  const ball = world.circle({ ...along(10.5), radius: 0.5, density: 400 / Math.PI, ...smooth });
  const gaps = hingeInRow(
    world,
    [hook, ...links, ball],
    range(21, (index) => along(index / 2)),
  );
  const swing = extremes(world, 360, () => {
    expectBelow(gaps(), 0.1);
    return ball.x;
  });
  expectWithin(swing.least, -5.25, 0.05);
});

test("bodies that are made inside each other ease apart, and are not launched", () => {
  const world = space();
  const crates = [0, 0.3].map((x) => world.box({ x, width: 1, height: 1, ...smooth }));
  const balls = range(2, () => world.circle({ y: 10, radius: 0.5, ...smooth }));
  run(world, 180);
  for (const pair of [crates, balls]) expectBetween(distance(...pair), 0.98, 1.3);
  for (const body of world.bodies) expectBelow(speedOf(body), 0.05);
});

test("a sleeping crate falls when its support is swept away", () => {
  const world = floored();
  const [lower, upper] = [0.5, 1.5].map((y) =>
    world.box({ y, fixedRotation: true, ...crate, ...smooth }),
  );
  world.box({ type: "kinematic", x: -12.6, y: 0.4, vx: 4, width: 0.2, height: 0.4, ...smooth });
  run(world, 300);
  expectNear(upper.y, 0.5, 0.02);
  expectNear(upper.x, 0, 0.05);
  expectWithin(lower.vx, 4, 0.02);
});
