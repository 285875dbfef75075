import { describe, expect, test } from "vitest";
import { SCALES, WEIGHTLESS, distance, largest, periodOf, rig, speedOf } from "../joints/rig.ts";
import { expectWithin, runFor, samplesOf } from "../support/measure.ts";

describe.each(SCALES)("at %d pixels a metre", (m) => {
  function orbit(speed, options = {}) {
    const { world, disc, ground } = rig(m, { ...WEIGHTLESS, ...options });
    const planet = disc(10, 0, 0.2, 1, { vy: speed * m });
    return { world, planet, radius: () => distance(planet, ground) / m };
  }

  test("a circular orbit keeps its radius within 0.5% for 100 periods", () => {
    const { world, radius } = orbit(10);
    world.attractor({ strength: 1000 * m ** 3 });
    expect(largest(samplesOf(world, 200 * Math.PI, () => radius() / 10 - 1))).toBeLessThan(0.005);
  });

  test("an ellipse has Kepler's period and the nearest point of the vis-viva law", () => {
    const { world, planet, radius } = orbit(7);
    world.attractor({ strength: 1000 * m ** 3 });
    const axis = 1 / (2 / 10 - 49 / 1000);
    const path = samplesOf(world, 30, () => [planet.y, radius()]);
    expectWithin(periodOf(path.map(([y]) => y)), 2 * Math.PI * Math.sqrt(axis ** 3 / 1000), 0.001);
    expectWithin(Math.min(...path.map(([, r]) => r)), 2 * axis - 10, 0.001);
  });

  test("an orbit's energy error falls by more than 3 with each doubling of substeps", () => {
    const errors = [1, 2, 4, 8].map((substeps) => {
      const { world, planet, radius } = orbit(6, { substeps });
      world.attractor({ strength: 1000 * m ** 3 });
      const energy = () => (speedOf(planet) / m) ** 2 / 2 - 1000 / radius();
      return largest(samplesOf(world, 10, () => energy() / (18 - 100) - 1));
    });
    errors.slice(1).forEach((error, index) => expect(error).toBeLessThan(errors[index] / 3));
  });

  test("an orbit under a force from the substep event keeps its radius", () => {
    const { world, planet, radius } = orbit(10);
    world.on("substep", () => {
      const pull = (-1000 * planet.mass) / radius() ** 3;
      planet.applyForce({ x: pull * planet.x, y: pull * planet.y });
    });
    expect(largest(samplesOf(world, 40 * Math.PI, () => radius() / 10 - 1))).toBeLessThan(0.005);
  });

  test("a negative strength repels by strength / r²", () => {
    const { world, planet } = orbit(0);
    world.attractor({ x: -10 * m, strength: -400 * m ** 3 });
    runFor(world, 0.1);
    expectWithin(planet.vx, 0.1 * m, 0.001);
  });

  test("inside its radius an attractor is a spring, as a tunnel through a planet is", () => {
    const { world, planet } = orbit(0);
    world.attractor({ strength: 8000 * m ** 3, radius: 20 * m });
    expectWithin(periodOf(samplesOf(world, 20, () => planet.x)), 2 * Math.PI, 0.001);
  });

  test("a weak attractor draws in a body from rest", () => {
    const { world, planet } = orbit(0);
    world.attractor({ strength: 0.01 * m ** 3 });
    runFor(world, 10);
    expectWithin(planet.vx, -0.001 * m, 0.01);
  });

  test("a box rests on the side of a planet, and sleeps there", () => {
    const { world, disc, block } = rig(m, WEIGHTLESS);
    disc(0, 0, 5, 1, { type: "static" });
    const box = block(7, 0);
    world.attractor({ strength: 300 * m ** 3 });
    runFor(world, 4);
    expectWithin(box.x, 5.5 * m, 0.002);
    expect(box.sleeping).toBe(true);
  });

  test("a double star has Kepler's period, and its centre of mass stays put", () => {
    const { world, disc } = rig(m, WEIGHTLESS);
    const rate = Math.sqrt((50 * 4) / 8 ** 3);
    const a = disc(-2, 0, 0.3, 3, { vy: -2 * rate * m });
    const b = disc(6, 0, 0.3, 1, { vy: 6 * rate * m });
    world.mutualGravity({ strength: 50 * m ** 3 });
    expectWithin(periodOf(samplesOf(world, 50, () => b.y)), (2 * Math.PI) / rate, 0.001);
    expectWithin(distance(a, b), 8 * m, 0.001);
    expect((3 * a.x + b.x) / m).toBeCloseTo(0, 2);
  });

  test("under mutual gravity a sleeping body is pulled by a newcomer", () => {
    const { world, disc } = rig(m, WEIGHTLESS);
    world.mutualGravity({ strength: 10 * m ** 3 });
    const first = disc(0, 0, 0.5);
    runFor(world, 2);
    const second = disc(10, 0, 0.5);
    runFor(world, 1);
    expectWithin(first.vx, -second.vx, 0.001);
  });
});
