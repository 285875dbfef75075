import { expect } from "vitest";
import { expectBetween } from "../support/measure.ts";
import { box, segment, turned } from "../support/stage.ts";
import { range } from "../support/trials.ts";
import { inBasins, mean, meanOf } from "./basin.ts";

inBasins("a blob falls freely, and so does a cork inside it", 6, (basin) => {
  const cork = basin.add(box(0.5 * basin.size), {}, { density: 0.3 });
  basin.pour().fill(basin.area(-1, -1, 1, 1));
  let time = 0;
  basin.run(5, (now) => (time = now));
  expectBetween(-meanOf(basin.particles, "vy") / time, 0.995, 1.005, "its speed");
  expectBetween(-basin.read(cork).vy / basin.pace / time, 0.99, 1.01, "the cork's");
});

inBasins("a tank's first wave has ω² = g k tanh(k h)", 4, (basin, random) => {
  const [width, depth] = [random(4, 6), random(1.5, 2)];
  basin.tank(width);
  basin.pour().fill(basin.polygon([0, 0], [width, 0], [width, depth - 0.3], [0, depth + 0.3]));
  const k = Math.PI / width;
  const period = (2 * Math.PI) / Math.sqrt(k * Math.tanh((k * basin.volume) / width));
  const crossings = [];
  let before = -1;
  basin.run(2.6 * period, (time) => {
    const offset = meanOf(basin.particles, "x") - width / 2;
    if (offset * before < 0) crossings.push(time);
    before = offset;
  });
  expectBetween((crossings[4] - crossings[0]) / 2 / period, 0.95, 1.05, "the period");
});

inBasins("a jet leaves a hole at √(2 g h)", 4, (basin, random) => {
  const top = random(0.9, 1.1);
  basin.lines([
    [6, 0.4],
    [6, 0],
    [0, 0],
    [0, 6],
    [6, 6],
    [6, top],
  ]);
  basin.pour().fill(basin.area(0, 0, 6, 4.5));
  basin.run(4);
  const ratio = basin.averaged(3, () => {
    const { particles } = basin;
    const level = particles.filter(({ x }) => x < 6).length / 600;
    const jet = particles.filter(({ x }) => x > 6.5 && x < 7.5);
    return mean(jet.map(({ y, vx, vy }) => Math.hypot(vx, vy) / Math.sqrt(2 * (level - y))));
  });
  expectBetween(ratio, 0.8, 1.05, "its speed");
});

inBasins(
  "a viscous film runs down a slope at a mean speed of g h² sin θ / 3ν",
  5,
  (basin, random) => {
    const [angle, viscosity] = [random(0.15, 0.5), random(0.3, 1)];
    const along = (x, y) => Object.values(turned({ x, y }, -angle));
    basin.lines([along(-30, 0), along(40, 0)]);
    basin.pour({ viscosity: viscosity * basin.size * basin.pace });
    basin.fluid.fill(basin.polygon(along(-15, 0), along(15, 0), along(15, 1), along(-15, 1)));
    basin.run(2 / viscosity);
    const ratio = basin.averaged(1, () => {
      const middle = basin.particles.filter((particle) => Math.abs(turned(particle, angle).x) < 3);
      const speed = mean(middle.map(({ vx, vy }) => turned({ x: vx, y: vy }, angle).x));
      return speed / (((middle.length / 600) ** 2 * Math.sin(angle)) / (3 * viscosity));
    });
    expectBetween(ratio, 0.8, 1.2, "its speed");
  },
);

inBasins("a blob that strikes a box shares its momentum with it", 6, (basin, random) => {
  basin.weightless();
  const target = basin.add(
    box(basin.size, 4 * basin.size),
    { x: 3 * basin.size },
    { density: random(0.5, 3) },
  );
  const { x: vx, y: vy } = basin.vector(basin.pace, 0);
  basin.pour().fill(basin.area(0, -1, 2, 1), { vx, vy });
  basin.run(8);
  const mass = (target.mass * basin.world.pixelsPerMeter ** 2) / basin.size ** 2;
  const given = (mass * basin.read(target).vx) / basin.pace / basin.volume;
  expectBetween(given, 0.2, 1, "the box's share");
  expectBetween(given + meanOf(basin.particles, "vx"), 0.95, 1.05, "the sum");
});

inBasins("falling water wakes a wheel, and turns it", 4, (basin) => {
  const { size, world } = basin;
  const blades = range(4, (blade) => ({
    ...box(3 * size, 0.1 * size),
    angle: (blade * Math.PI) / 4,
  }));
  const wheel = basin.add(blades, {}, { density: 2 });
  world.hinge(basin.add(segment(9 * size, 0, 10 * size, 0), { type: "static" }), wheel, {
    anchor: wheel,
  });
  basin.run(1 / basin.beat);
  expect(wheel.sleeping).toBe(true);
  basin.pour().fill(basin.area(0.7, 2, 1.4, 5));
  basin.run(8);
  expectBetween(basin.read(wheel).angle, -20, -1, "its turn");
});

inBasins(
  "sleeping water wakes when a wall goes, a body falls in, or gravity turns",
  6,
  (basin, random) => {
    basin.tank(4);
    const gate = basin.lines([
      [2, 0],
      [2, 5],
    ]);
    basin.pour().fill(basin.area(0, 0, 2, 1.5));
    expect(basin.sleepsWithin(200)).toBe(true);
    const cause = Math.floor(random(0, 3));
    if (cause === 0) gate.destroy();
    if (cause === 1)
      basin.add(box(0.8 * basin.size), { x: basin.size, y: 2.5 * basin.size }, { density: 3 });
    if (cause === 2) basin.world.gravity = basin.vector(-basin.g, -basin.g);
    basin.run(2.5);
    expectBetween(
      Math.max(...basin.particles.map(({ vx, vy }) => Math.hypot(vx, vy))),
      0.2,
      10,
      "its top speed",
    );
  },
);
