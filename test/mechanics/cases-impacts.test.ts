import { math, seededRandom } from "prall";
import { test } from "vitest";
import {
  energyOf,
  expectBelow,
  expectBetween,
  expectNear,
  expectWithin,
  expectAbove,
  distance,
  extremes,
  momentumOf,
  run,
  speedOf,
} from "../support/measure.ts";
import { box, capsule, circle, segment } from "../support/stage.ts";
import { range } from "../support/trials.ts";
import { floored, smooth, space } from "./cases.ts";

const elastic = { friction: 0, restitution: 1 };
const lively = { friction: 0, restitution: 0.5 };
const poolBall = { radius: 0.028575, friction: 0, restitution: 0.95 };

test("a ball and a crate that lands flat rebound to e² of their height, and then rest", () => {
  const surface = { friction: 0, restitution: 0.6 };
  const world = floored(surface);
  const ball = world.circle({ x: -2, y: 3.25, radius: 0.25, ...surface });
  const crate = world.box({ x: 2, y: 3.25, width: 1, height: 0.5, ...surface });
  const peaks = [0, 0];
  run(world, 360, (step) => {
    expectNear(crate.angle, 0, 0.02);
    [ball, crate].forEach((body, index) => {
      if (step >= 52) peaks[index] = Math.max(peaks[index], body.y);
      // The bounces end at t = √(2h/g) (1 + e) / (1 − e) = 3.1 s.
      if (step >= 240) expectBelow(speedOf(body), 0.01);
    });
  });
  for (const peak of peaks) expectNear(peak, 0.25 + 0.36 * 3, 0.05);
  for (const body of [ball, crate]) expectNear(body.y, 0.25, 0.02);
});

test("an elastic ball is back at its height after fifteen bounces, and never above it", () => {
  const world = floored(elastic);
  const ball = world.circle({ y: 2.25, radius: 0.25, ...elastic });
  const early = extremes(world, 1109, () => ball.y);
  expectBelow(early.most, 2.31);
  expectBetween(early.least, 0.2, 0.37);
  expectNear(extremes(world, 91, () => ball.y).most, 2.25, 0.06);
});

test("a bullet shares its momentum with a thin loose plank", () => {
  const world = space();
  const bodies = range(5).flatMap((row) => [
    world.circle({ x: -5 - 0.33 * row, y: 5 * row, vx: 100, radius: 0.05, density: 20, ...smooth }),
    world.box({ y: 5 * row, width: 0.1, height: 2, density: 5, ...smooth }),
  ]);
  run(world, 20);
  const mass = 20 * Math.PI * 0.05 ** 2;
  for (const body of bodies) expectWithin(body.vx, (100 * mass) / (mass + 1), 0.02);
  expectWithin(momentumOf(bodies).x, 5 * 100 * mass, 0.02);
});

test("two bullets fired at each other part at e times their speed", () => {
  const world = space();
  const pairs = range(5, (row) => [
    world.circle({ x: -5 - 0.4 * row, y: 2 * row, vx: 60, radius: 0.1, ...lively }),
    world.circle({ x: 5.3, y: 2 * row, vx: -60, radius: 0.1, ...lively }),
  ]);
  run(world, 20);
  for (const [left, right] of pairs) {
    expectWithin(left.vx, -30, 0.02);
    expectWithin(right.vx, 30, 0.02);
  }
});

test("a gas of elastic discs neither heats up nor cools down", () => {
  const world = space();
  const random = seededRandom(1);
  world.walls({ x: 0, y: 0, width: 10, height: 10, ...elastic });
  const starts = range(36, (index) => ({
    x: 1.5 * (index % 6) - 3.75,
    y: 1.5 * Math.floor(index / 6) - 3.75,
  }));
  const discs = starts.map((start) => {
    const heading = random(0, 2 * Math.PI);
    return world.circle({
      ...start,
      vx: 4 * math.cos(heading),
      vy: 4 * math.sin(heading),
      radius: 0.25,
      ...elastic,
    });
  });
  const energy = energyOf(discs);
  const travelled = new Set();
  run(world, 600, () => {
    expectWithin(energyOf(discs), energy, 0.02);
    discs.forEach((disc, index) => {
      expectBelow(Math.max(Math.abs(disc.x), Math.abs(disc.y)), 4.9);
      if (distance(disc, starts[index]) > 0.5) travelled.add(disc);
    });
  });
  expectAbove(travelled.size, 36);
});

test("a fast thin paddle sends every ball off at (1 + e) times its speed", () => {
  const world = space();
  world.box({ type: "kinematic", x: -3, vx: 30, width: 0.1, height: 8, ...lively });
  const balls = range(5, (row) =>
    world.circle({ x: 0.1 * row, y: row - 2, radius: 0.1, ...lively }),
  );
  run(world, 30);
  for (const ball of balls) expectWithin(ball.vx, 45, 0.02);
});

/** Twenty shots at 10 m/s, which arrive at twenty different moments of a step. */
function poolShots(world, offset) {
  return range(20, (row) => [
    world.circle({ x: -0.5 - row / 120, y: row / 2, vx: 10, ...poolBall }),
    world.circle({ y: row / 2 + offset, ...poolBall }),
  ]);
}

test("a hard pool shot hits, wherever in the step the balls meet", () => {
  const world = space();
  const shots = poolShots(world, 0);
  run(world, 20);
  for (const [cue, object] of shots) {
    expectWithin(object.vx, (10 * 1.95) / 2, 0.02);
    expectNear(cue.vx, (10 * 0.05) / 2, 0.2);
  }
});

test("balls that pass with 5 mm to spare do not feel each other", () => {
  const world = space();
  const shots = poolShots(world, 2 * poolBall.radius + 0.005);
  run(world, 20, () => shots.forEach(([, object]) => expectBelow(speedOf(object), 0.001)));
  for (const [cue] of shots) expectNear(cue.vx, 10, 0.001);
});

test("only the last ball of a Newton's cradle leaves", () => {
  const world = space();
  const striker = world.circle({ x: -1.52, vx: 3, radius: 0.25, ...elastic });
  const row = range(4, (index) => world.circle({ x: 0.501 * index, radius: 0.25, ...elastic }));
  run(world, 60);
  expectWithin(row.pop().vx, 3, 0.03);
  for (const ball of [striker, ...row]) expectBelow(speedOf(ball), 0.09);
});

test("a bar that is struck near its end takes the speed and spin that its inertia allows", () => {
  const world = space();
  const ball = world.circle({ x: -1.33, y: 1.5, vx: 4, radius: 0.2, density: 4, ...lively });
  const bar = world.box({ width: 0.2, height: 4, ...lively });
  run(world, 30);
  const [ballMass, barMass, inertia] = [4 * Math.PI * 0.04, 0.8, (0.8 * 16.04) / 12];
  const impulse = (1.5 * 4) / (1 / ballMass + 1 / barMass + 1.5 ** 2 / inertia);
  expectWithin(bar.angularVelocity, (-impulse * 1.5) / inertia, 0.02);
  expectWithin(bar.vx, impulse / barMass, 0.02);
  expectNear(ball.vx, 4 - impulse / ballMass, 0.08);
});

test("pool balls at 0.4 m/s still bounce, off a cushion and in a half-ball cut", () => {
  const world = space();
  world.box({ type: "static", y: -1.1, width: 4, height: 0.2, friction: 0, restitution: 0.95 });
  const banked = world.circle({ x: -1, y: -0.7, vx: 0.24, vy: -0.32, ...poolBall });
  const cue = world.circle({ x: -0.3, vx: 0.4, ...poolBall });
  const object = world.circle({ y: poolBall.radius, ...poolBall });
  run(world, 120);
  const cos = Math.sqrt(3) / 2;
  const speed = (0.4 * cos * 1.95) / 2;
  expectWithin(banked.vy, 0.95 * 0.32, 0.02);
  expectNear(object.vx, speed * cos, 0.03);
  expectNear(object.vy, speed / 2, 0.03);
  expectNear(cue.vx, 0.4 - speed * cos, 0.03);
});

test("small fast bodies stop at a thin wall, and at a line of no thickness", () => {
  const world = space();
  world.box({ type: "static", y: -2, width: 0.05, height: 10, ...smooth });
  world.body({ type: "static", x: -0.025, shapes: [{ ...segment(0, 3, 0, 13), ...smooth }] });
  const forms = [circle(0.1), box(0.2), capsule(0.1, 0.05)];
  const shots = range(9, (row) =>
    world.body({
      x: -5 - 0.187 * row,
      y: 2 * row - 6,
      vx: 100,
      shapes: [{ ...forms[row % 3], ...smooth }],
    }),
  );
  run(world, 30, () => shots.forEach((shot) => expectBelow(shot.x, -0.1)));
  for (const shot of shots) {
    expectNear(shot.x, -0.125, 0.025);
    expectNear(shot.vx, 0, 1);
  }
});
