import { expect, test } from "vitest";
import { refusalOf } from "../api/support.ts";
import { expectNear, expectWithin, runFor } from "../support/measure.ts";
import { pick, range, spread, trials } from "../support/trials.ts";
import { G, crateOn, floored, heard, weightless } from "./scene.ts";

test("bodies of one group, or that ignore each other, fall through each other until they do not", () => {
  const { world } = floored();
  const pairs = range(40, (index) => [0, 1].map((row) => crateOn(world, row, { x: 2 * index })));
  runFor(world, 1);
  for (const [index, [lower, upper]] of pairs.entries()) {
    if (index % 2) lower.ignore(upper);
    else lower.group = upper.group = index + 1;
  }
  runFor(world, 2);
  for (const [, upper] of pairs) expectNear(upper.y, -0.5, 0.002, "the height of a crate");
  const [lower, upper] = pairs[1];
  expect(upper.ignored).toEqual([lower]);
  upper.y = -2;
  upper.unignore(lower);
  runFor(world, 2);
  expectNear(upper.y, -1.5, 0.004, "the height of the crate that meets the other again");
});

test("a body that takes the place of an ignored one is not ignored", () => {
  const { world } = floored();
  const [lower, gone] = [crateOn(world), crateOn(world, 1)];
  lower.ignore(gone);
  gone.destroy();
  const upper = crateOn(world, 1);
  runFor(world, 1);
  expectNear(upper.y, -1.5, 0.004, "its height");
});

trials("a shot that is let pass goes on through glass, and is stopped by a wall", 40, (random) => {
  const world = weightless();
  const speed = spread(random, 2, 1000);
  const type = pick(random, ["static", "dynamic"]);
  const glass = world.box({ type, x: 2, width: spread(random, 0.01, 1), height: 4, tag: "glass" });
  world.box({ type: "static", x: 5, width: 1, height: 9, tag: "wall" });
  const shape = pick(random, [
    { kind: "circle", radius: 0.1 },
    { kind: "box", width: 0.2, height: 0.2 },
  ]);
  const shot = world.body({ vx: speed, shapes: [shape] });
  const [asked, hits] = [heard(glass, "beforeHit"), heard(shot, "hit")];
  shot.on("beforeHit", "glass", (hit) => hit.pass());
  runFor(world, 5 / speed + 0.1);
  expect([asked.length, glass.vx, hits.map(({ other }) => other.tag)]).toEqual([1, 0, ["wall"]]);
  expectWithin(asked[0].speed, speed, 1e-5, "the speed that the handler saw");
  expectNear(asked[0].normal.x, -1, 1e-6, "the normal");
  expectWithin(hits[0].speed, speed, 1e-5, "the speed at the wall");
});

test("a handler sets each bounce anew, and a near miss asks nothing", () => {
  const { world } = floored();
  const ball = world.circle({ y: -5.5, radius: 0.5 });
  world.circle({ type: "static", x: 1.01, y: -3, radius: 0.5 });
  const speeds = [];
  ball.on("beforeHit", (hit) => (hit.restitution = [0.5, 1.5, 0][speeds.push(hit.speed) - 1]));
  runFor(world, 6);
  const first = Math.sqrt(2 * G * 5);
  expect(speeds).toHaveLength(3);
  [1, 0.5, 0.75].forEach((share, index) =>
    expectWithin(speeds[index], share * first, 1e-3, "a speed"),
  );
});

test("a friction that a handler sets holds along all the pieces of a chain", () => {
  const world = weightless();
  world.gravity = { x: 0, y: G };
  world.chain({ type: "static", points: range(40, (x) => ({ x: x - 2, y: 0 })) });
  const crate = crateOn(world, 0, { vx: 5 });
  let asked = 0;
  crate.on("beforeHit", (hit) => (hit.friction = ++asked * 0.1));
  runFor(world, 7);
  expect(asked).toBe(1);
  expectWithin(crate.x, 25 / (2 * 0.1 * G), 0.01, "the way that it slides");
});

test("a beforeHit handler may read, but neither edit nor answer later", () => {
  const { world, floor } = floored();
  const ball = world.circle({ y: -1, radius: 0.5 });
  const seen = [];
  ball.on("beforeHit", (hit) => {
    const edits = [() => ball.destroy(), () => ball.applyTorque(1), () => (hit.friction = -1)];
    seen.push(hit, world.raycast(ball, floor).body, ...edits.map((edit) => refusalOf(edit).code));
  });
  runFor(world, 1);
  expect(seen.slice(1)).toEqual([floor, "not-now", "not-now", "invalid-argument"]);
  expect(refusalOf(() => seen[0].pass()).code).toBe("not-now");
});

test.each([
  [null, null, 0.8],
  ["least", null, 0.2],
  [null, "mean", 0.5],
  ["product", "least", 0.16],
  ["most", "product", 0.8],
])("the rules %s and %s mix 0.2 and 0.8 to %f", (ofFloor, ofBall, mixed) => {
  const { world } = floored({ restitution: 0.2, restitutionMix: ofFloor });
  world.gravity = { x: 0, y: 0 };
  const ball = world.circle({
    y: -1,
    vy: 10,
    radius: 0.5,
    restitution: 0.8,
    restitutionMix: ofBall,
  });
  runFor(world, 0.5);
  expectWithin(ball.vy, -10 * mixed, 1e-5, "the rebound");
});

test("ice that takes the least friction lets rubber slide as on ice", () => {
  const { world } = floored({ material: { friction: 0.1, frictionMix: "least" } });
  const crate = crateOn(world, 0, { vx: 3, friction: 1 });
  runFor(world, 4);
  expectWithin(crate.x, 9 / (2 * 0.1 * G), 0.01, "the way that it slides");
});

test("a bumper sends a ball off faster, and a ball between two ends as a blow-up", () => {
  const world = weightless();
  world.walls({ width: 10, height: 10, restitution: 1.5 });
  const ball = world.circle({ x: 8, y: 5, vx: 4, radius: 0.5 });
  const blowUps = heard(world, "blowUp");
  runFor(world, 1);
  expectWithin(ball.vx, -6, 1e-5, "the rebound");
  runFor(world, 10, () => expectNear(ball.x, 5, 4.6, "its place"));
  expect(blowUps.length).toBeLessThanOrEqual(1);
});
