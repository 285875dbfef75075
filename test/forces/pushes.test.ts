import { describe, expect, test } from "vitest";
import { SCALES, WEIGHTLESS, distance, expectRefusal } from "../joints/rig.ts";
import { largest, periodOf, rig } from "../joints/rig.ts";
import { expectWithin, runFor, samplesOf } from "../support/measure.ts";

describe.each(SCALES)("at %d pixels a metre", (m) => {
  test("a puck slides and a ball rolls v² / 2 μ g in a straight line, and both sleep", () => {
    const { world, block, disc, at } = rig(m, WEIGHTLESS);
    world.groundFriction({ sliding: 0.25, rolling: 0.05 });
    const puck = block(0, 0, 2, { vx: 3 * m, vy: 4 * m });
    const ball = disc(0, -9, 0.1, 1, { vx: 2 * m });
    runFor(world, 6);
    expectWithin(distance(puck, at(0, 0)), (25 * m) / (2 * 0.25 * 9.81), 0.001);
    expectWithin(puck.y / puck.x, 4 / 3, 1e-4);
    expectWithin(ball.x, (4 * m) / (2 * 0.05 * 9.81), 0.001);
    expect([puck.sleeping, ball.sleeping]).toEqual([true, true]);
  });

  test("the floor holds a crate against a push below μ m g, and takes that off a larger one", () => {
    const { world, block, g } = rig(m, WEIGHTLESS);
    world.groundFriction({ sliding: 0.5 });
    const [held, pushed] = [block(0, 0, 2), block(0, 5, 2)];
    runFor(world, 1 + 1 / 60, () => {
      held.applyForce({ x: 0.9 * g, y: 0 });
      pushed.applyForce({ x: 3 * g, y: 0 });
    });
    expect(held.x / m).toBeCloseTo(0, 5);
    expectWithin(pushed.vx, g, 0.001);
  });

  test("a crate that is towed on a rope pulls with μ m g", () => {
    const { world, block, g } = rig(m, WEIGHTLESS);
    world.groundFriction({ sliding: 0.5 });
    const rope = world.rope(world.body({ type: "kinematic", vx: m }), block(-3, 0, 2));
    runFor(world, 2);
    expectWithin(rope.force, g, 0.005);
  });

  test("a spinning disc slows by 4 μ g / 3 r", () => {
    const { world, disc } = rig(m, WEIGHTLESS);
    world.groundFriction({ rolling: 0.1 });
    const top = disc(0, 0, 0.5, 1, { angularVelocity: 10 });
    runFor(world, 1);
    expectWithin(10 - top.angularVelocity, (4 * 0.981) / 1.5, 0.001);
  });

  test("the newest floor counts where two overlap", () => {
    const { world, block } = rig(m, WEIGHTLESS);
    world.groundFriction({ sliding: 0.5 });
    world.groundFriction({ x: 0, y: 0, width: 10 * m, height: 10 * m, sliding: 0 });
    const puck = block(0, 0, 1, { vx: 5 * m });
    runFor(world, 3);
    expectWithin(puck.x, (5 + 25 / 9.81) * m, 0.005);
  });

  test("an explosion's impulse falls evenly with the distance to a body's surface", () => {
    const { world, disc, at } = rig(m, WEIGHTLESS);
    const [near, far, beyond] = [disc(3, 0, 1, 2), disc(0, -7, 1, 4), disc(-12, 0, 1)];
    runFor(world, 2);
    const reached = world.explode({ ...at(0, 0), radius: 10 * m, impulse: 20 * m });
    expect(reached.map(({ id }) => id)).toEqual([near.id, far.id]);
    world.step();
    expectWithin(near.vx, (20 * 0.8 * m) / 2, 1e-4);
    expectWithin(far.vy, (-20 * 0.4 * m) / 4, 1e-4);
    expect(beyond.sleeping).toBe(true);
  });

  test("an explosion beside a plank's end spins it, and one inside pushes from its place", () => {
    const { world, at } = rig(m, WEIGHTLESS);
    const plank = world.box({ width: 4 * m, height: m });
    world.explode({ ...at(1.5, 1.5), radius: 2 * m, impulse: 8 * m });
    expectWithin(plank.vy, -m, 1e-4);
    expectWithin(plank.angularVelocity, (-4 * 1.5) / ((4 * 17) / 12), 1e-4);
    world.explode({ ...at(1, 0), radius: 2 * m, impulse: 8 * m });
    expectWithin(plank.vx, -2 * m, 1e-4);
  });

  test("an explosion pushes a body of several shapes once", () => {
    const { world, at } = rig(m, WEIGHTLESS);
    const shapes = [5, 3, 4].map((x) => ({ kind: "box", ...at(x, 0), width: m, height: m }));
    const body = world.body({ shapes });
    world.explode({ ...at(0, 0), radius: 10 * m, impulse: 4 * m });
    expectWithin(body.vx, m, 1e-4);
  });

  test("a spring from the substep event has its period and keeps its amplitude", () => {
    const { world, block } = rig(m, WEIGHTLESS);
    const bob = block(1, 0, 2);
    world.on("substep", () => bob.applyForce({ x: -50 * bob.x, y: 0 }));
    const path = samplesOf(world, 30, () => bob.x);
    expectWithin(periodOf(path), (2 * Math.PI) / 5, 0.001);
    expectWithin(largest(path.slice(-80)), m, 0.005);
  });

  test("a body hovers when the substep event bears its weight", () => {
    const { world, block, g } = rig(m);
    const drone = block(0, 0, 2);
    world.on("substep", () => drone.applyForce({ x: 0, y: -2 * g }));
    runFor(world, 10);
    expect(drone.y / m).toBeCloseTo(0, 3);
  });

  test("a force from the substep event loads a joint, and the floor holds against it", () => {
    const { world, ground, block, g } = rig(m, WEIGHTLESS);
    const [tied, held] = [block(3, 0), block(0, 5, 10)];
    const rod = world.rod(ground, tied);
    world.groundFriction({ x: 0, y: 5 * m, width: m, height: m });
    world.on("substep", () => [tied, held].forEach((body) => body.applyForce({ x: g, y: 0 })));
    runFor(world, 5);
    expectWithin(rod.force, g, 0.002);
    expect(held.x / m).toBeCloseTo(0, 4);
  });
});

test.each([
  [(w) => w.attractor({}), "attractor: strength"],
  [(w) => w.attractor({ strength: 1, x: NaN }), "attractor: x"],
  [(w) => w.mutualGravity({ strength: 1, x: 0 }), "x is not an option"],
  [(w) => w.wind(), "wind: options"],
  [(w) => w.wind({ drag: -1 }), "wind: drag"],
  [(w) => w.wind({ x: 0, y: 0, width: 1 }), "wind: height"],
  [(w) => w.wind({ layers: 5 }), "wind: layers"],
  [(w) => w.water({}), "water: x"],
  [(w) => w.groundFriction({ sliding: "1" }), "groundFriction: sliding"],
  [(w) => w.explode({ x: 0, y: 0, radius: 0, impulse: 1 }), "explode: radius"],
  [(w) => w.explode({ x: 0, y: 0, radius: 5 }), "explode: impulse"],
  [(w) => w.explode({ x: 0, y: 0, radius: 5, impulse: 1e14 }), "explode: impulse"],
  [(w) => (w.fields[0].density = undefined), "water.density"],
  [(w) => (w.fields[0].area = null), "water.area"],
])("%s is refused, and changes nothing", (action, message) => {
  const { world, block } = rig(1);
  block(2, 0);
  world.water({ x: 0, y: 0, width: 1, height: 1 });
  expectRefusal(world, () => action(world), message);
});

test("a field's options make it again, and it acts alike in a clone", () => {
  const { world, block } = rig(1);
  block(2, 0);
  block(0, 3);
  world.attractor({ x: 1, y: 2, strength: 3 });
  world.mutualGravity({ strength: 2, radius: 1 });
  world.wind({ vx: 2, layers: ["leaf"] });
  world.water({ x: 0, y: 5, width: 9, height: 4 });
  world.groundFriction();
  for (const field of world.fields) {
    expect(world[field.kind](field.toOptions()).toOptions()).toEqual(field.toOptions());
  }
  const clone = world.clone();
  runFor(world, 1, () => clone.step());
  expect(clone.hash()).toBe(world.hash());
});
