import { describe, expect, test } from "vitest";
import { expectWithin, runFor, samplesOf } from "../support/measure.ts";
import { SCALES, WEIGHTLESS, distance, largest, periodOf, rig, speedOf } from "./rig.ts";

describe.each(SCALES)("at %d pixels a metre", (m) => {
  test.each([0.5, 2, 5])("a spring of %d Hz has its period and keeps its amplitude", (hertz) => {
    const { world, ground, block } = rig(m, WEIGHTLESS);
    const bob = block(3.5, 0, 2);
    world.spring(ground, bob, { length: 3 * m, stiffness: 2 * (2 * Math.PI * hertz) ** 2 });
    const stretch = samplesOf(world, 20, () => bob.x / m - 3);
    expectWithin(periodOf(stretch), 1 / hertz, 0.005);
    expectWithin(largest(stretch.slice(-240)), 0.5, 0.02);
  });

  test("a spring's frequency holds between two free masses, whose momentum stays zero", () => {
    const { world, block } = rig(m, WEIGHTLESS);
    const [a, b] = [block(0, 0, 1), block(3.5, 0, 5)];
    world.spring(a, b, { length: 3 * m, frequency: 1.5 });
    expectWithin(periodOf(samplesOf(world, 5, () => b.x - a.x - 3 * m)), 1 / 1.5, 0.005);
    expect((a.vx + 5 * b.vx) / m).toBeCloseTo(0, 3);
  });

  test("a damped spring's swings shrink by the logarithmic decrement", () => {
    const { world, ground, block } = rig(m, WEIGHTLESS);
    const bob = block(4, 0);
    world.spring(ground, bob, { length: 3 * m, frequency: 1, dampingRatio: 0.1 });
    const stretch = samplesOf(world, 1.2, () => bob.x / m - 3);
    expectWithin(largest(stretch.slice(50)), Math.exp((-0.2 * Math.PI) / Math.sqrt(0.99)), 0.01);
  });

  test.each([50, 5e3, 1e5])("a weight stretches a spring of %d N/m by m g / k", (stiffness) => {
    const { world, ground, block, g } = rig(m, { sleep: false });
    const bob = block(0, 3, 2);
    world.spring(ground, bob, { stiffness, dampingRatio: 1 });
    runFor(world, 4);
    expectWithin(bob.y - 3 * m, (2 * g) / stiffness, 0.01);
  });

  test("a spring stays within its limits", () => {
    const { world, ground, block } = rig(m, WEIGHTLESS);
    const bob = block(3, 0, 1, { vx: 20 * m });
    world.spring(ground, bob, { frequency: 1, limits: { min: 2.8 * m, max: 3.5 * m } });
    const lengths = samplesOf(world, 2, () => bob.x / m);
    expect(Math.max(...lengths)).toBeCloseTo(3.5, 2);
    expect(Math.min(...lengths)).toBeCloseTo(2.8, 2);
  });

  test.each(["rod", "rope"])("a pendulum on a %s has its period and keeps swinging", (kind) => {
    const { world, ground, disc } = rig(m);
    const bob = disc(2 * Math.sin(0.2), 2 * Math.cos(0.2), 0.1);
    world[kind](ground, bob);
    const angles = samplesOf(world, 30, () => Math.atan2(bob.x, bob.y));
    expectWithin(periodOf(angles), 2 * Math.PI * Math.sqrt(2 / 9.81) * (1 + 0.04 / 16), 0.002);
    expectWithin(largest(angles.slice(-200)), 0.2, 0.01);
  });

  test.each([
    ["rod", 5],
    ["rope", 5],
    ["rod", 20],
    ["rope", 20],
  ])("a ball whirled on a %s at %d m/s keeps its energy and pulls m v² / r", (kind, speed) => {
    const { world, ground, disc } = rig(m, WEIGHTLESS);
    const ball = disc(2, 0, 0.2, 3, { vy: speed * m });
    const joint = world[kind](ground, ball);
    runFor(world, 10);
    expectWithin(speedOf(ball) ** 2, (speed * m) ** 2, 0.02);
    expectWithin(joint.force, (3 * speed * speed * m) / 2, 0.02);
    expectWithin(distance(ball, ground), 2 * m, 0.002);
  });

  test("a slack rope lets a body fall freely, and then holds it at its length", () => {
    const { world, ground, block, g } = rig(m);
    const bob = block(0, 1);
    const rope = world.rope(ground, bob, { length: 4 * m });
    runFor(world, 0.5);
    expectWithin(bob.y, m + g / 8, 1e-4);
    expect(rope.force).toBe(0);
    expectWithin(largest(samplesOf(world, 2, () => bob.y)), 4 * m, 0.002);
    expectWithin(bob.y, 4 * m, 0.001);
  });

  test.each([
    [3, 2, 1],
    [2, 1, 2],
    [1, 5, 2],
    [50, 1, 1],
  ])("a pulley with %d kg, %d kg and ratio %d is Atwood's machine", (massA, massB, ratio) => {
    const { world, block, at, g } = rig(m);
    const [a, b] = [block(-2, 10, massA), block(2, 10, massB)];
    const pulley = world.pulley(a, b, { groundA: at(-2, 0), groundB: at(2, 0), ratio });
    runFor(world, 1);
    const tension = (g * (1 + ratio)) / (1 / massA + (ratio * ratio) / massB);
    expectWithin(a.vy, g - tension / massA, 0.002);
    expectWithin(b.vy, g - (ratio * tension) / massB, 0.002);
    expectWithin(pulley.force, ratio * tension, 0.002);
  });

  test("a pulley's rope goes slack when a weight is thrown up", () => {
    const { world, block, at, g } = rig(m);
    const [a, b] = [block(-2, 10, 1, { vy: -10 * m }), block(2, 10)];
    world.pulley(a, b, { groundA: at(-2, 0), groundB: at(2, 0) });
    runFor(world, 0.5);
    expectWithin(b.vy, g / 2, 1e-4);
  });

  test("a weight that is pulled up to its pulley stops there and holds the other", () => {
    const { world, block, at } = rig(m);
    const [a, b] = [block(-2, 3, 5), block(2, 3, 1)];
    world.pulley(a, b, { groundA: at(-2, 0), groundB: at(2, 0) });
    expect(largest(samplesOf(world, 6, () => a.y / m))).toBeLessThan(6.05);
    expect(distance(b, at(2, 0)) / m).toBeLessThan(0.05);
    expect(speedOf(b) / m).toBeLessThan(0.05);
  });

  test("a grab brings a body to its target without overshoot", () => {
    const { world, block, at } = rig(m, WEIGHTLESS);
    const body = block(0, 0, 4);
    world.grab(body).target = at(2, 0);
    expectWithin(largest(samplesOf(world, 1, () => body.x)), 2 * m, 0.002);
  });

  test.each([
    [1, 0],
    [0.6, 0.8],
  ])("a grab pulls along (%d, %d) with no more than its maxForce", (x, y) => {
    const { world, block, at } = rig(m, WEIGHTLESS);
    const body = block(0, 0, 4);
    const grab = world.grab(body, { target: at(50 * x, 50 * y), maxForce: 8 * m });
    runFor(world, 1);
    expectWithin(grab.force, 8 * m, 0.002);
    expectWithin(body.vx, 2 * x * m, 0.002);
  });

  test("a plank that is grabbed by its end stays in hand and does not wind up", () => {
    const { world, at } = rig(m);
    const plank = world.box({ width: 4 * m, height: 0.1 * m });
    const grab = world.grab(plank, { anchor: at(2, 0), target: at(5, 1) });
    runFor(world, 1);
    const spins = samplesOf(world, 10, () => plank.angularVelocity);
    expect(distance(grab.anchorB, grab.target) / m).toBeLessThan(0.2);
    expect(largest(spins.slice(300))).toBeLessThan(1.01 * largest(spins.slice(0, 300)));
  });
});
