import { expect, test } from "vitest";
import { refusalOf } from "../api/support.ts";
import { expectNear, expectWithin, runFor } from "../support/measure.ts";
import { pick, trials } from "../support/trials.ts";
import { G, crateOn, floored, heard, weightless } from "./scene.ts";

test("a given mass answers to force and torque as Newton says", () => {
  const block = weightless().box({ width: 2, height: 1, mass: 6 });
  expectWithin(block.inertia, (6 * (4 + 1)) / 12, 1e-12, "the inertia");
  block.applyImpulse({ x: 3, y: 0 });
  block.applyAngularImpulse(5);
  expect([block.vx, block.angularVelocity]).toEqual([0.5, 2]);
});

test("a mass scales a given inertia along, outlasts changes, and can be reset", () => {
  const block = weightless().box({ width: 1, height: 1, mass: 2, inertia: 3 });
  block.mass = 4;
  block.addShape({ kind: "box", x: 1, width: 1, height: 1 });
  block.type = "static";
  expect(block.mass).toBe(0);
  block.type = "dynamic";
  expect([block.mass, block.inertia]).toEqual([4, 6]);
  block.resetMass();
  expect([block.mass, block.centerOfMass]).toEqual([2, { x: 0.5, y: 0 }]);
  expectWithin(block.inertia, (2 * (4 + 1)) / 12, 1e-12, "the inertia");
});

test("a ball with a low centre of mass rocks with the period of its formula", () => {
  const { world } = floored({ friction: 2 });
  const [mass, inertia, drop] = [2, 0.7, 0.4];
  const centerOfMass = { x: 0, y: drop };
  const toy = world.circle({ y: -1, radius: 1, angle: 0.05, mass, inertia, centerOfMass });
  const period = 2 * Math.PI * Math.sqrt((inertia + mass * (1 - drop) ** 2) / (mass * G * drop));
  runFor(world, period / 2);
  expectWithin(toy.angle, -0.05, 0.03, "the angle after half a swing");
  runFor(world, 20 * period, () => expectNear(toy.angle, 0, 0.051, "its angle"));
});

test("a shape with no density adds no mass, and still collides", () => {
  const { world } = floored();
  const foot = { kind: "box", y: 1, width: 3, height: 0.2, density: 0 };
  const lamp = world.body({ y: -2, shapes: [{ kind: "box", width: 1, height: 2 }, foot] });
  expect([lamp.mass, lamp.centerOfMass]).toEqual([2, { x: 0, y: 0 }]);
  runFor(world, 2);
  expectNear(lamp.y, -1.1, 0.002, "its height");
  expect(crateOn(world, 5, { density: 0 }).mass).toBe(1);
});

test.each([
  ["mass", 0],
  ["inertia", -1],
  ["centerOfMass", { x: 1 }],
  ["group", 0.5],
  ["lockX", 1],
  ["impactThreshold", -1],
])("a bad %s is refused by name, and changes nothing", (name, value) => {
  const world = weightless();
  const block = crateOn(world);
  const hash = world.hash();
  expect(refusalOf(() => (block[name] = value)).message).toContain(`body.${name}`);
  expect(refusalOf(() => crateOn(world, 0, { [name]: value })).message).toContain(`box: ${name}`);
  expect(world.hash()).toBe(hash);
});

test("a paddle that is locked along x is a wall to a ball, and free along y", () => {
  const world = weightless();
  const bouncy = { restitution: 1, friction: 0 };
  const paddle = world.box({ width: 0.2, height: 4, lockX: true, fixedRotation: true, ...bouncy });
  const ball = world.circle({ x: -2, vx: 20, radius: 0.2, density: 100, ...bouncy });
  paddle.applyImpulse({ x: 5, y: paddle.mass });
  runFor(world, 0.5);
  expect([paddle.x, paddle.vx]).toEqual([0, 0]);
  expectWithin(paddle.vy, 1, 1e-6, "the paddle's speed");
  expectWithin(ball.vx, -20, 1e-5, "the ball's speed");
});

test("a wedge lifts a block that is locked along x by its slope", () => {
  const world = weightless();
  const points = [
    { x: -4, y: -2 },
    { x: 4, y: 0 },
    { x: -4, y: 0 },
  ];
  world.polygon({ type: "kinematic", vx: 1, points, friction: 0 });
  world.gravity = { x: 0, y: G };
  const ball = world.circle({ y: -1.52, radius: 0.5, lockX: true });
  runFor(world, 2);
  expect(ball.x).toBe(0);
  expectWithin(ball.vy, -0.25, 0.01, "its speed");
});

trials("locks hold under piles, joints, wind and blasts", 12, (random) => {
  const { world } = floored();
  world.wind({ vx: 20, vy: -5, drag: 1 });
  const bodies = Array.from({ length: 20 }, (_, row) => {
    const lock = pick(random, [{}, {}, { lockX: true }, { lockY: true }]);
    return crateOn(world, 0.9 * row, { x: random(-1, 1), angle: random(0, 6), ...lock });
  });
  for (let i = 0; i < 18; i += 3) world.hinge(bodies[i], bodies[i + 1], { anchor: bodies[i] });
  const lockedPlaces = () => bodies.map((b) => [b.lockX ? b.x : 0, b.lockY ? b.y : 0]);
  const before = lockedPlaces();
  runFor(world, 1);
  world.explode({ x: 1, y: -3, radius: 10, impulse: 20 });
  runFor(world, 2);
  expect(lockedPlaces()).toEqual(before);
});

test("a disabled body is out of the world, and goes on as it was once enabled", () => {
  const { world, floor } = floored();
  const [lower, upper] = [crateOn(world), crateOn(world, 1)];
  const bob = world.circle({ x: 5, y: -5, radius: 0.2 });
  const rod = world.rod(lower, bob);
  const partings = heard(upper, "separate");
  runFor(world, 0.1);
  lower.vx = 0.25;
  lower.enabled = false;
  const { x, y } = lower;
  runFor(world, 2);
  expect([lower.x, lower.y, lower.vx, rod.force]).toEqual([x, y, 0.25, 0]);
  expect(partings[0].other).toBe(lower);
  expectNear(upper.y, -0.5, 0.002, "the height of the crate that it carried");
  expect(world.bodiesIn({ x: 0, y: 0, width: 2, height: 4 })).toEqual([floor, upper]);
  upper.destroy();
  lower.enabled = true;
  runFor(world, 1);
  expectWithin(Math.hypot(bob.x - lower.x, bob.y - lower.y), rod.length, 1e-3, "the rod");
});

test("a body that cannot sleep keeps its stack awake, and no other", () => {
  const { world } = floored();
  const bodies = [
    crateOn(world),
    crateOn(world, 1, { canSleep: false }),
    crateOn(world, 0, { x: 5 }),
  ];
  runFor(world, 3);
  expect(bodies.map((body) => body.sleeping)).toEqual([false, false, true]);
});

test("rotation is the angle, and bounds hold the turned outline", () => {
  const block = weightless().box({ x: 1e6, y: 2, width: 2, height: 2 });
  block.rotation = Math.PI / 4;
  const { x, y, width, height } = block.bounds;
  expect(block.angle).toBe(Math.PI / 4);
  for (const error of [x - 1e6, y - 2, width - 2 * Math.SQRT2, height - 2 * Math.SQRT2])
    expectNear(error, 0, 1e-6, "an error of the bounds");
});
