import { describe, expect, test } from "vitest";
import { expectWithin, runFor, samplesOf } from "../support/measure.ts";
import { SCALES, WEIGHTLESS, largest, periodOf, rig } from "./rig.ts";

describe.each(SCALES)("at %d pixels a metre", (m) => {
  test("a hinge's motor accelerates by torque / inertia about the pin, up to its speed", () => {
    const { world, ground, block, at } = rig(m, WEIGHTLESS);
    const arm = block(1, 0, 6);
    world.hinge(ground, arm, { anchor: at(0, 0), motor: { speed: 3, maxTorque: 14 * m * m } });
    runFor(world, 1);
    expectWithin(arm.angularVelocity, 14 / (1 + 6), 0.005);
    runFor(world, 1);
    expectWithin(arm.angularVelocity, 3, 0.002);
  });

  test("a hinge stops at its limit", () => {
    const { world, ground, block, at } = rig(m);
    const limits = { min: -0.2, max: 0.5 };
    const hinge = world.hinge(ground, block(2, 0), { anchor: at(0, 0), limits });
    expectWithin(largest(samplesOf(world, 2, () => hinge.angle)), 0.5, 0.005);
    expectWithin(hinge.angle, 0.5, 0.002);
  });

  test("a hinge's spring has the period 2π √(I / k)", () => {
    const { world, ground, block, at } = rig(m, WEIGHTLESS);
    const spring = { stiffness: 70 * m * m, rest: 0.3 };
    const hinge = world.hinge(ground, block(1, 0, 6), { anchor: at(0, 0), spring });
    const angles = samplesOf(world, 20, () => hinge.angle - 0.3);
    expectWithin(periodOf(angles), 2 * Math.PI * Math.sqrt(7 / 70), 0.005);
    expectWithin(largest(angles.slice(-130)), 0.3, 0.02);
  });

  test("a slider is a slope without friction, also when it is held off centre", () => {
    const { world, ground, block, at, g } = rig(m);
    const cart = block(1, 0, 2);
    const slider = world.slider(ground, cart, { anchor: at(0, 0), axis: { x: 4, y: 3 } });
    runFor(world, 2);
    expectWithin(slider.travel, 2 * 0.6 * g, 0.005);
    expectWithin(slider.force, 2 * 0.8 * g, 0.002);
    expect(cart.angle).toBeCloseTo(0, 2);
  });

  test("a slider's motor lifts with its spare force, and stops at the limit", () => {
    const { world, ground, block, g } = rig(m);
    const lift = block(0, 0, 2);
    const slider = world.slider(ground, lift, {
      axis: { x: 0, y: -1 },
      limits: { min: 0, max: 5 * m },
      motor: { speed: 2 * m, maxForce: 2 * g + 2 * m },
    });
    runFor(world, 1);
    expectWithin(lift.vy, -m, 0.002);
    runFor(world, 1.5);
    expectWithin(lift.vy, -2 * m, 0.002);
    runFor(world, 2);
    expectWithin(slider.travel, 5 * m, 0.001);
  });

  test("a slider's spring swings at its frequency about its rest", () => {
    const { world, ground, block } = rig(m);
    const slider = world.slider(ground, block(0, 0, 3), { spring: { frequency: 1, rest: m } });
    const offsets = samplesOf(world, 10, () => slider.travel - m);
    expectWithin(periodOf(offsets), 1, 0.002);
    expectWithin(largest(offsets.slice(-60)), m, 0.01);
  });

  test("a bead on a turning rail moves out as cosh(ω t)", () => {
    const { world, disc } = rig(m, WEIGHTLESS);
    const rail = world.body({ type: "kinematic", angularVelocity: 2 });
    const bead = disc(1, 0, 0.2, 1, { vy: 2 * m, angularVelocity: 2 });
    world.slider(rail, bead);
    runFor(world, 1);
    expectWithin(Math.hypot(bead.x, bead.y), Math.cosh(2) * m, 0.01);
    expectWithin(bead.angle, 2, 0.001);
  });

  test.each([2, 0.25, -3])(
    "gears of ratio %d share a motor's torque by their inertias",
    (ratio) => {
      const { world, ground, disc, at } = rig(m);
      const [a, b] = [disc(0, 0, 1, 2), disc(3, 0, 1, 8)];
      world.hinge(ground, a, { anchor: at(0, 0), motor: { speed: 100, maxTorque: 5 * m * m } });
      world.hinge(ground, b, { anchor: at(3, 0) });
      const gear = world.gear(a, b, { ratio });
      runFor(world, 3);
      const acceleration = 5 / (1 + 4 / (ratio * ratio));
      expectWithin(a.angularVelocity, 3 * acceleration, 0.002);
      expectWithin(a.angle / b.angle, -ratio, 0.001);
      expectWithin(gear.force, Math.abs((4 * acceleration * m * m) / ratio), 0.002);
    },
  );

  test("welded bodies turn as one, with the momentum and angular momentum of both", () => {
    const { world, block, at } = rig(m, WEIGHTLESS);
    const [a, b] = [block(-1, 0, 6, { vy: -7 * m }), block(1, 0, 6, { vy: 7 * m })];
    world.weld(a, b, { anchor: at(0.3, 0.4) });
    runFor(world, 10);
    expectWithin(a.angularVelocity, (2 * 6 * 7) / (2 * (1 + 6)), 0.01);
    expect(a.angle - b.angle).toBeCloseTo(0, 2);
    expect((a.vx + b.vx) / m).toBeCloseTo(0, 2);
  });

  test.each([3, 10])("a cantilever of %d welds stays straight and carries its weight", (count) => {
    const { world, ground, at, g } = rig(m);
    let tip = ground;
    const welds = Array.from({ length: count }, (_, index) => {
      const last = tip;
      tip = world.box({ ...at(index + 0.5, 0), width: m, height: 0.25 * m, density: 4 });
      return world.weld(last, tip, { anchor: at(index, 0) });
    });
    runFor(world, 10);
    expect(Math.abs(tip.y) / (count * m)).toBeLessThan(0.01);
    welds.forEach((weld, index) => expectWithin(weld.force, (count - index) * g, 0.02));
  });

  function car(motor) {
    const { world, at, disc, g } = rig(m);
    world.box({ type: "static", ...at(0, 1.5), width: 400 * m, height: m, friction: 1 });
    const chassis = world.box({ width: 4 * m, height: 0.5 * m, density: 50 });
    const axles = [-1.5, 1.5].map((x) =>
      world.wheel(chassis, disc(x, 0.5, 0.5, 10, { friction: 1 }), {
        spring: { stiffness: 5000, damping: 500 },
        motor,
      }),
    );
    return { world, chassis, axles, g };
  }

  test("a parked car sinks by half its weight over a spring's stiffness, and sleeps", () => {
    const { world, chassis, axles, g } = car(null);
    runFor(world, 4);
    expectWithin(-axles[0].travel, (50 * g) / 5000, 0.01);
    expectWithin(axles[1].force, 50 * g, 0.01);
    expect(chassis.sleeping).toBe(true);
  });

  test("a car accelerates by its wheels' torque, up to ω r", () => {
    const { world, chassis } = car({ speed: 20, maxTorque: 65 * m * m });
    runFor(world, 3);
    expectWithin(chassis.vx, (3 * m * ((2 * 65) / 0.5)) / (100 + 2 * 1.5 * 10), 0.01);
    runFor(world, 5);
    expectWithin(chassis.vx, 10 * m, 0.005);
  });

  test("a car on the default suspension rides on its springs, not on its belly", () => {
    const { world, at, disc } = rig(m);
    world.box({ type: "static", ...at(0, 1.4), width: 400 * m, height: m });
    const chassis = world.box({ width: 4 * m, height: 0.5 * m, density: 500 });
    const axles = [-1.5, 1.5].map((x) => world.wheel(chassis, disc(x, 0.5, 0.4, 15)));
    runFor(world, 4);
    // Each of two springs is tuned to the whole chassis, and carries half of it.
    expectWithin(
      -axles[0].travel,
      (9.81 * m) / 2 / (2 * Math.PI * axles[0].spring.frequency) ** 2,
      0.05,
    );
  });

  test("a wheel's limits bound its suspension and leave it free to turn", () => {
    const { world, ground, disc } = rig(m);
    const tyre = disc(0, 0, 0.5, 1, { angularVelocity: 4 });
    const limits = { min: 0, max: 0.3 * m };
    const wheel = world.wheel(ground, tyre, { spring: null, limits });
    runFor(world, 2);
    expectWithin(wheel.travel, 0.3 * m, 0.005);
    expectWithin(tyre.angle, 8, 0.001);
  });
});
