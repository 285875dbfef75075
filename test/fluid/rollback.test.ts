import { readFileSync } from "node:fs";
import { World } from "prall";
import { createDrain, createFluid, createTap, fluidLimits, fluidsOf } from "prall/fluid";
import { loadWorld, saveWorld } from "prall/save";
import { expect, test } from "vitest";
import { pick, range, trials, whole } from "../support/trials.ts";

function scene(random) {
  const world = new World();
  world.walls({ width: 3, height: 3 });
  const water = createFluid(world, {
    viscosity: pick(random, [0, 0, 0.2]),
    tag: "lake",
    data: { depth: 1 },
  });
  water.fill({ x: 1.5, y: 2.75, width: 3, height: 0.5 });
  world.box({ x: random(0.5, 2.5), y: 2.3, width: 0.5, height: 0.2, density: 0.5 });
  if (random(0, 1) < 0.7) {
    createTap(water, { x: 1, y: 1, vx: 1, vy: random(1, 2), color: "gold", supply: 300 });
    createDrain(water, { area: { x: 3, y: 3, radius: 0.3 }, rate: 37 });
  }
  return world;
}

function after(world, steps) {
  for (let step = 0; step < steps; step++) world.step();
  const [water] = fluidsOf(world);
  return [
    world.hash(),
    water.sleeping,
    ...[water.positions, water.velocities, water.colors].map(String),
  ];
}

trials("a rewind, a clone and a save go on bit for bit, awake or asleep", 8, (random) => {
  const world = scene(random);
  after(world, pick(random, [0, whole(random, 1, 200), 900]));
  const [snapshot, clone, bytes] = [world.snapshot(), world.clone(), saveWorld(world)];
  const future = after(world, 100);
  expect(after(clone, 100)).toEqual(future);
  expect(after(loadWorld(bytes), 100)).toEqual(future);
  const [water] = fluidsOf(world);
  water.remove();
  water.destroy();
  world.restore(snapshot);
  expect([water.alive, water.tag, water.data]).toEqual([true, "lake", { depth: 1 }]);
  expect(after(world, 100)).toEqual(future);
  loadWorld(bytes, { into: world });
  expect(after(world, 100)).toEqual(future);
});

trials("more liquids than there are kernels take turns, and none notices", 1, (random) => {
  const world = scene(random);
  const clones = range(fluidLimits.fluids + 3, () => world.clone());
  const future = after(world, 30);
  for (let step = 0; step < 30; step++) for (const clone of clones) clone.step();
  for (const clone of clones) expect(after(clone, 0)).toEqual(future);
});

test("the world's hash tells one particle from another", () => {
  const hashes = [{ x: 0 }, { x: 1e-9 }, { x: 0, vx: 1e-3 }, { x: 0, color: "red" }].map(
    (particle) => {
      const world = new World();
      createFluid(world).emit({ y: 0, ...particle });
      return world.hash();
    },
  );
  expect(new Set(hashes).size).toBe(4);
});

trials("toOptions makes the same liquid again", 3, (random) => {
  const world = scene(random);
  after(world, 50);
  const [water] = fluidsOf(world);
  const copy = createFluid(new World(), JSON.parse(JSON.stringify(water.toOptions())));
  for (const name of ["positions", "velocities", "colors", "viscosity"])
    expect(copy[name]).toEqual(water[name]);
  expect(copy.taps.map((tap) => tap.supply)).toEqual(water.taps.map((tap) => tap.supply));
});

// Never write this file anew: it stands for what users have stored.
test("a liquid in a save of version 1 opens whole, and flows on", () => {
  const world = loadWorld(readFileSync(new URL("version-1.save", import.meta.url)));
  const [water] = fluidsOf(world);
  expect(water).toMatchObject({ count: 120, spacing: 0.1, viscosity: 0.01, tag: "lake" });
  expect([water.positions[0], water.positions[1]]).toEqual([
    0.03520020248762858, 1.442801119573414,
  ]);
  expect([water.velocities[0], water.velocities[1]]).toEqual([
    0.12824282050132751, -0.4354170560836792,
  ]);
  expect([water.taps[0].supply, water.drains[0].open]).toEqual([20, false]);
  after(world, 900);
  expect(water.colors.filter((value, index) => index % 4 === 0 && value === 255)).toHaveLength(40);
  // 1.4 m² of water, and 0.06 for the raft, in a tank 2 m wide. Half of the raft is sunken.
  expect(world.bodies.find(({ tag }) => tag === "raft").y).toBeCloseTo(2 - 0.73, 1);
});
