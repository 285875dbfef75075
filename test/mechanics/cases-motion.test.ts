import { World, math } from "prall";
import { test } from "vitest";
import {
  energyOf,
  expectBelow,
  expectBetween,
  expectNear,
  expectWithin,
  distance,
  extremes,
  run,
  speedOf,
} from "../support/measure.ts";
import { points, turned } from "../support/stage.ts";
import { range } from "../support/trials.ts";
import { earth, floored, smooth, space } from "./cases.ts";

test("a jump reaches v² / 2g", () => {
  const world = earth();
  const ball = world.circle({ vx: 3, vy: 5, radius: 0.25 });
  expectWithin(extremes(world, 60, () => ball.y).most, 1.25, 0.01);
  expectNear(ball.x, 3, 0.003);
  expectNear(ball.vy, -5, 0.01);
});

test("100 km from the origin a puck still glides and a crate still lands", () => {
  const world = earth();
  const far = 100_000;
  world.box({ type: "static", x: far, y: far - 0.5, width: 40, height: 1, ...smooth });
  const puck = world.circle({ x: far, y: far + 0.25, vx: 0.2, radius: 0.25, ...smooth });
  const crate = world.box({ x: far - 5, y: far + 1.5, width: 1, height: 1, ...smooth });
  run(world, 300);
  expectNear(puck.x - far, 1, 0.01);
  expectNear(crate.y - far, 0.5, 0.02);
});

test("no cap brakes a wheel that rolls at 100 rad/s", () => {
  const world = floored({ friction: 0.9 }, 140);
  const wheel = world.circle({
    x: -30,
    y: 0.3,
    vx: 30,
    angularVelocity: -100,
    radius: 0.3,
    friction: 0.9,
  });
  run(world, 120, () => expectNear(wheel.y, 0.3, 0.02));
  expectWithin(wheel.angularVelocity, -100, 0.01);
  expectNear(wheel.x, 30, 0.6);
});

test("no cap slows a fall that is measured in pixels", () => {
  const world = new World({ gravity: { x: 0, y: -980 } });
  world.box({ type: "static", y: -20, width: 800, height: 40 });
  const crate = world.box({ y: 616, width: 32, height: 32 });
  run(world, 60);
  expectWithin(crate.vy, -980, 0.01);
  run(world, 120);
  expectNear(crate.y, 16, 0.5);
  expectBelow(speedOf(crate), 0.5);
});

test("a slow drifter does not fall asleep in mid-flight", () => {
  const world = space();
  const crate = world.box({ vx: 0.03, width: 0.5, height: 0.5 });
  run(world, 600);
  expectWithin(crate.x, 0.3, 0.01);
});

test("a crate on a moving platform lags by u² / 2μg, and then rides along", () => {
  const world = earth();
  world.box({ type: "kinematic", y: -0.25, vx: 3, width: 12, height: 0.5, friction: 0.4 });
  const crate = world.box({ y: 0.25, width: 1, height: 0.5, friction: 0.4 });
  run(world, 24);
  expectWithin(crate.vx, 0.4 * 10 * 0.4, 0.03);
  run(world, 156);
  expectNear(crate.x, 9 - 1.125, 0.04);
  expectWithin(crate.vx, 3, 0.005);
});

test("a pendulum keeps its swing and its beat", () => {
  const world = earth();
  const pivot = world.body({ type: "static", y: 2 });
  const bob = world.circle({ x: Math.SQRT2, y: 2 - Math.SQRT2, radius: 0.1 });
  world.rod(pivot, bob, { anchorA: { x: 0, y: 2 }, anchorB: bob.center });
  const energy = energyOf([bob], world.gravity);
  run(world, 600, (step) => {
    expectBetween(energyOf([bob], world.gravity) / energy, 0.95, 1.02);
    expectNear(distance(bob, pivot), 2, 0.005);
    // The exact period from 45° is 2.9222 s, so it passes the bottom at 3.25 periods.
    if (step === 570) expectNear(bob.x, -0.009, 0.1);
  });
});

/** Builds a slope that falls towards +x, and gives the pose of a body that stands on it. */
function slope(world, angle, friction, height) {
  world.box({
    type: "static",
    ...turned({ x: 0, y: -0.5 }, -angle),
    angle: -angle,
    width: 30,
    height: 1,
    friction,
  });
  return { ...turned({ x: -8, y: height / 2 }, -angle), angle: -angle, friction };
}

test("a disc rolls down a slope at two thirds of g sin α", () => {
  const world = earth();
  const disc = world.circle({ ...slope(world, Math.PI / 9, 0.8, 1), radius: 0.5 });
  run(world, 150);
  const speed = (2 / 3) * 10 * math.sin(Math.PI / 9) * 2.5;
  expectWithin(speedOf(disc), speed, 0.01);
  expectWithin(disc.angularVelocity, -speed / 0.5, 0.01);
});

test("on a 25° slope a crate stays with friction 0.5, and slides at Coulomb's rate with 0.3", () => {
  const angle = (25 * Math.PI) / 180;
  const [rough, slippery] = [earth(), earth()];
  const sticks = rough.box({ ...slope(rough, angle, 0.5, 0.5), width: 1, height: 0.5 });
  const slides = slippery.box({ ...slope(slippery, angle, 0.3, 0.5), width: 1, height: 0.5 });
  const start = sticks.center;
  run(rough, 240, (step) => {
    expectBelow(distance(sticks, start), 0.02);
    if (step >= 60) expectBelow(speedOf(sticks), 0.001);
  });
  run(slippery, 240);
  expectWithin(speedOf(slides), 10 * (math.sin(angle) - 0.3 * math.cos(angle)) * 4, 0.02);
});

test("balls roll over the seams of a tiled floor without a hop", () => {
  const world = earth();
  for (const tile of range(100))
    world.box({ type: "static", x: tile / 2, y: -0.25, width: 0.5, height: 0.5, friction: 0.6 });
  const speeds = [3, 6, 10];
  const balls = speeds.map((vx, index) =>
    world.circle({
      x: 1.1 + 2.07 * index,
      y: 0.25,
      vx,
      angularVelocity: -4 * vx,
      radius: 0.25,
      friction: 0.6,
    }),
  );
  run(world, 180, () => balls.forEach((ball) => expectNear(ball.vy, 0, 0.2)));
  balls.forEach((ball, index) => expectWithin(ball.vx, speeds[index], 0.01));
  expectNear(balls[2].x, 5.24 + 30, 0.3);
});

test("upright boxes slide over the seams of a tiled floor without a jolt", () => {
  const world = earth();
  for (const x of range(64))
    world.box({ type: "static", x, y: -0.5, width: 1, height: 1, ...smooth });
  const speeds = [2, 5, 8];
  const runners = speeds.map((vx, index) =>
    world.box({
      x: 1.13 + 3.3 * index,
      y: 1.2,
      vx,
      fixedRotation: true,
      width: 0.8,
      height: 1.8,
      ...smooth,
    }),
  );
  run(world, 240, (step) =>
    runners.forEach((runner, index) => {
      expectWithin(runner.vx, speeds[index], 0.01);
      if (step >= 30) expectNear(runner.y, 0.9, 0.02);
    }),
  );
});

test("an off-centre rectangle with repeated and mid-edge points is still that rectangle", () => {
  const world = floored({ friction: 0.6 });
  const outline = points([1, 1], [1, 2], [2, 2], [3, 2], [3, 2], [3, 1]);
  const slab = world.polygon({ points: outline, density: 3, friction: 0.6 });
  run(world, 180);
  expectNear(slab.center.x, 2, 0.01);
  expectNear(slab.center.y, 0.5, 0.02);
  expectWithin(slab.mass, 6, 0.001);
  expectWithin(slab.inertia, (6 * (4 + 1)) / 12, 0.001);
});
