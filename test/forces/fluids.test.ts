import { describe, expect, test } from "vitest";
import { SCALES, WEIGHTLESS, largest, periodOf, rig } from "../joints/rig.ts";
import { expectWithin, runFor, samplesOf } from "../support/measure.ts";

describe.each(SCALES)("at %d pixels a metre", (m) => {
  /** The surface is at y = 0. */
  function pool(options = {}) {
    const parts = rig(m);
    const area = { x: 0, y: 50 * m, width: 200 * m, height: 100 * m };
    return { ...parts, water: parts.world.water({ ...area, density: 1, ...options }) };
  }

  test.each([0.1, 0.5, 0.9])(
    "a raft of density %d floats that share under, and sleeps",
    (share) => {
      const { world } = pool();
      const raft = world.box({ y: -m, width: 4 * m, height: m, density: share, angle: 0.2 });
      runFor(world, 20);
      expectWithin(raft.y + m / 2, share * m, 0.005);
      expect(raft.angle).toBeCloseTo(0, 2);
      expect(raft.sleeping).toBe(true);
    },
  );

  test.each([0.4, 1, 1.7])("a disc floats %d radii deep when it weighs that segment", (depth) => {
    const { world } = pool();
    const angle = 2 * Math.acos(1 - depth);
    const disc = world.circle({ radius: m, density: (angle - Math.sin(angle)) / (2 * Math.PI) });
    runFor(world, 20);
    expectWithin(disc.y + m, depth * m, 0.005);
  });

  test("a capsule and a concave polygon under water are lifted by their whole area", () => {
    const { world, at, g } = pool({ drag: 0 });
    const points = [at(0, 0), at(2, 0), at(2, 1), at(1, 1), at(1, 2), at(0, 2)];
    const common = { y: 50 * m, density: 0.5, angle: 0.7 };
    const bodies = [
      world.capsule({ ...common, from: at(-1, 0), to: at(1, 0), radius: m / 2 }),
      world.polygon({ ...common, x: 9 * m, points }),
    ];
    runFor(world, 1);
    for (const body of bodies) {
      expectWithin(body.vy, -g, 0.005);
      expect(body.angularVelocity).toBeCloseTo(0, 2);
    }
  });

  test("without drag a raft bobs with the period 2π √(draught / g), and keeps bobbing", () => {
    const { world } = pool({ drag: 0 });
    const raft = world.box({ y: 0.2 * m, width: 4 * m, height: m, density: 0.5 });
    const heights = samplesOf(world, 20, () => raft.y);
    expectWithin(periodOf(heights), 2 * Math.PI * Math.sqrt(0.5 / 9.81), 0.002);
    expectWithin(largest(heights.slice(-100)), 0.2 * m, 0.01);
  });

  test("a stone sinks at the speed at which drag bears its weight, and drifts with the current", () => {
    const { world, block, g } = pool({ drag: 4, vx: m });
    const stone = block(0, 1, 3);
    runFor(world, 8);
    expectWithin(stone.vy, ((3 - 1) * g) / 4, 0.005);
    expectWithin(stone.vx, m, 0.001);
  });

  test("a very light ball rises at its terminal speed, and floats", () => {
    const { world, g } = pool();
    const ball = world.circle({ y: 20 * m, radius: 0.2 * m, density: 0.002 });
    runFor(world, 1);
    expectWithin(ball.vy, (-0.998 * g) / 2, 0.01);
    runFor(world, 20);
    expect(Math.abs(ball.y / m + 0.2)).toBeLessThan(0.02);
  });

  test("a raised water level lifts a sleeping raft", () => {
    const { world, water } = pool();
    const raft = world.box({ width: 4 * m, height: m, density: 0.5 });
    runFor(world, 3);
    water.area = { ...water.area, y: 49 * m };
    runFor(world, 15);
    expectWithin(raft.y, -m, 0.005);
  });

  test.each([
    [0, 1],
    [Math.PI / 2, 3],
  ])("wind takes up a plank at angle %d by its width of %d m", (angle, width) => {
    const { world } = rig(m, WEIGHTLESS);
    const plank = world.box({ width: 3 * m, height: m, angle });
    world.wind({ vx: 10 * m, drag: 0.6 });
    runFor(world, 2);
    expectWithin(plank.vx, 10 * m * (1 - Math.exp((-2 * 0.6 * width) / 3)), 0.001);
  });

  test.each([1, 0.001])("in still air a ball of %d kg falls at its terminal speed", (mass) => {
    const { world, disc, g } = rig(m);
    const ball = disc(0, 0, 0.5, mass);
    world.wind({ drag: 2 });
    runFor(world, 6);
    expectWithin(ball.vy, (mass * g) / 2, 0.002);
  });

  test("wind holds a pendulum where its drag and weight balance", () => {
    const { world, ground, disc, g } = rig(m);
    const bob = disc(0, 2, 0.5);
    world.rod(ground, bob);
    world.wind({ vx: 3 * m, drag: 2 });
    runFor(world, 12);
    expectWithin(bob.x / bob.y, (2 * 3 * m) / g, 0.005);
  });

  test("wind blows only in its area and on its layers, and until it is destroyed", () => {
    const { world, disc } = rig(m, WEIGHTLESS);
    const [leaf, far] = [0, 30].map((y) => disc(0, y, 0.5, 1, { layer: "leaf" }));
    const stone = disc(0, 3, 0.5);
    const area = { x: 0, y: 0, width: 99 * m, height: 10 * m };
    const wind = world.wind({ ...area, vx: m, drag: 1, layers: ["leaf"] });
    runFor(world, 1);
    wind.destroy();
    runFor(world, 1);
    expectWithin(leaf.vx, m * (1 - Math.exp(-1)), 0.001);
    expect([far.vx, stone.vx]).toEqual([0, 0]);
  });
});
