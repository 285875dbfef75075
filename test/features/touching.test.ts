import { expect, test } from "vitest";
import { expectNear, expectWithin, run, runFor } from "../support/measure.ts";
import { trials } from "../support/trials.ts";
import { G, crateOn, floored, heard, weightless } from "./scene.ts";

test("contacts bear the weight above them, awake and asleep", () => {
  const { world, floor } = floored();
  const [lower, upper] = [crateOn(world, 0, { mass: 2 }), crateOn(world, 1, { mass: 3 })];
  for (const sleeping of [false, true]) {
    runFor(world, sleeping ? 2 : 0.45);
    const [below, above] = lower.contacts();
    expect([lower.sleeping, below.other, above.other]).toEqual([sleeping, floor, upper]);
    expectWithin(below.force, 5 * G, 0.01, "the force on the floor");
    expectWithin(above.force, 3 * G, 0.01, "the force from above");
    expectNear(below.normal.y - above.normal.y, 2, 1e-6, "the normals");
  }
});

test("a crate that holds on a chain's slope has one contact, with friction of m g sin θ", () => {
  const world = weightless();
  world.gravity = { x: G * Math.sin(0.3), y: G * Math.cos(0.3) };
  world.chain({ type: "static", points: [-2, -0.2, 0.1, 2].map((x) => ({ x, y: 0 })) });
  const crate = crateOn(world);
  runFor(world, 2);
  const [{ force, frictionForce }, ...more] = crate.contacts();
  expect(more).toEqual([]);
  expectWithin(force, G * Math.cos(0.3), 0.01, "the load");
  expectWithin(frictionForce, G * Math.sin(0.3), 0.02, "the friction");
});

test("a pig under a plank feels a rock, and nothing while all rests", () => {
  const { world } = floored();
  const pig = crateOn(world, 0, { impactThreshold: 3 });
  const plank = world.box({ y: -1.1, width: 2, height: 0.2 });
  runFor(world, 2);
  const [blows, hits] = [heard(pig, "impact"), heard(pig, "hit")];
  const rock = world.box({ y: -3.7, width: 1, height: 1, mass: 2 });
  runFor(world, 0.6);
  expect(blows).toEqual([]);
  runFor(world, 3);
  const fromAbove = blows.filter(({ other }) => other === plank);
  expect([hits.length, fromAbove.length]).toEqual([0, 1]);
  expectWithin(fromAbove[0].impulse, rock.mass * Math.sqrt(2 * G * 2), 0.25, "the impulse");
  expectNear(fromAbove[0].normal.y, -1, 1e-3, "the normal");
});

test("a bounce is an impact of (1 + e) m v, for the side whose threshold it passes", () => {
  const world = weightless();
  const wall = world.box({ type: "static", x: 2, width: 1, height: 9, impactThreshold: 100 });
  const ball = world.circle({ vx: 10, radius: 0.5, mass: 2, restitution: 0.5 });
  const [felt, unfelt, all] = [ball, wall, world].map((source) => heard(source, "impact"));
  runFor(world, 1);
  expect([felt.length, unfelt.length, all[0].body]).toEqual([1, 0, ball]);
  expectWithin(felt[0].impulse, 30, 1e-5, "the impulse");
  expectNear(felt[0].point.x, 1.5, 1e-3, "the point");
});

trials("a sensor is entered and left at the times of a steady motion", 30, (random) => {
  const world = weightless();
  const [speed, width] = [random(2, 300), random(0.01, 2)];
  const line = world.box({ type: "static", x: 5 + width / 2, width, height: 9, sensor: true });
  const car = world.box({ vx: speed, width: 2, height: 1 });
  const [entries, exits] = [heard(car, "enter"), heard(line, "exit")];
  runFor(world, 10 / speed + 0.1, () => {
    const inside = entries.length > exits.length;
    if (Math.abs(car.x - 4) > 0.01) expect(car.overlaps()).toEqual(inside ? [line] : []);
  });
  expectNear(entries[0].time * speed, 4, 0.002, "the way to the entry");
  expectNear(exits[0].time * speed, 6 + width, 0.002, "the way to the exit");
});

test("a sensor sees other sensors only if it asks to", () => {
  const world = weightless();
  const eye = world.circle({ radius: 1, sensor: true });
  const smoke = world.circle({ x: 1, radius: 1, sensor: true });
  const entries = heard(world, "enter");
  run(world, 2);
  expect([entries, eye.overlaps()]).toEqual([[], []]);
  eye.shapes[0].seesSensors = true;
  run(world, 2);
  expect([entries.map(({ body }) => body), eye.overlaps()]).toEqual([[eye], [smoke]]);
});

test("a kinematic body that asks hears of static ones, and passes through them", () => {
  const world = weightless();
  const wall = world.box({ type: "static", x: 3, width: 1, height: 9 });
  const moving = { type: "kinematic", vx: 5, radius: 0.5 };
  const [deaf, keen] = [world.circle(moving), world.circle({ ...moving, seesStatic: true })];
  const [none, hits, partings] = [heard(deaf, "hit"), heard(keen, "hit"), heard(keen, "separate")];
  runFor(world, 2);
  expect([none.length, hits.length, partings.length, keen.vx]).toEqual([0, 1, 1, 5]);
  expect(hits[0].other).toBe(wall);
  expect(hits[0]).toMatchObject({ speed: 5, impulse: 0, normal: { x: 1, y: 0 } });
  expectNear(hits[0].point.x, 2.5, 0.002, "the point");
});

trials("the closest point and the distance are those of geometry", 30, (random) => {
  const world = weightless();
  const far = 10 ** random(0, 5);
  const wall = world.box({ type: "static", x: far + 1, width: 2, height: 2, tag: "wall" });
  const ball = world.circle({ y: -4, radius: 1 });
  const found = world.closest({ x: 0, y: -4 }, { tag: "wall" });
  expectWithin(found.distance, Math.hypot(far, 3), 1e-6, "the way to the corner");
  expectWithin(ball.distanceTo(wall), Math.hypot(far, 3) - 1, 1e-6, "the gap");
  const inside = world.closest({ x: 0.5, y: -4 });
  expect([inside.body.id, inside.distance]).toEqual([ball.id, 0]);
  expect(world.closest(ball, { ignore: [ball, wall] })).toBeNull();
});

test("two planks that cross are no distance apart, and corner to corner the diagonal", () => {
  const world = weightless();
  const plank = world.box({ width: 10, height: 0.1 });
  expect(plank.distanceTo(world.box({ width: 0.1, height: 10 }))).toBe(0);
  const crate = world.box({ x: 8.5, y: 4.55, width: 1, height: 1 });
  expectWithin(plank.distanceTo(crate), 5, 1e-6, "the distance");
});

test("casts can go through a one-way platform from below, and not from above", () => {
  const { world, floor } = floored({ oneWay: true });
  const [below, above] = [
    { x: 0, y: 4 },
    { x: 0, y: -4 },
  ];
  const ball = { kind: "circle", radius: 0.5 };
  const filter = { throughOneWay: true };
  expect(world.raycast(below, above).body).toBe(floor);
  expect([
    world.raycast(below, above, filter),
    world.shapecast(ball, below, above, filter),
  ]).toEqual([null, null]);
  expect(world.raycast(above, below, filter).fraction).toBe(0.5);
  expectNear(world.shapecast(ball, above, below, filter).fraction, 3.5 / 8, 1e-4, "the fraction");
});
