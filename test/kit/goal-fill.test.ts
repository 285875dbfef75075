import { expect, test } from "vitest";
import { createFluid, fluidsOf } from "../../src/fluid/index.ts";
import { createGoal, goalsOf, outcomeOf } from "../../src/kit/index.ts";
import { World } from "../../src/physics/index.ts";
import { loadWorld, saveWorld } from "../../src/save/index.ts";

function play(world: World, most = 300) {
  while (outcomeOf(world) === "open" && world.stepCount < most) world.step();
  return outcomeOf(world);
}

/** 10 × 10 particles, whose rows are at y = ±0.025, … ±0.225. */
const block = { area: { x: 0, y: 0, width: 0.5, height: 0.5 } };
/** All that is below y = 2. */
const below = { x: 0, y: 52, width: 100, height: 100 };

function falling() {
  const world = new World();
  createFluid(world, { pools: [block] });
  createGoal(world, { kind: "fill", area: below, count: 50 });
  return world;
}

test("half of a falling block is past a line when its middle has fallen that far", () => {
  const world = falling();
  expect(play(world)).toBe("won");
  expect(Math.abs(world.time - Math.sqrt((2 * 2) / world.gravity.y))).toBeLessThan(2 / 60);
});

test("it counts the liquids that have its tag, or all, including ones made later", () => {
  const world = new World({ gravity: { x: 0, y: 0 } });
  const area = { x: 5, y: 0, width: 10, height: 10 };
  const goals = [undefined, "oil", "milk"].map((tag) =>
    createGoal(world, { kind: "fill", area, count: 200, tag }),
  );
  const all = createGoal(world, { kind: "fill", area, count: "all" });
  createFluid(world, { pools: [block] });
  createFluid(world, { tag: "oil", pools: [{ area: { ...block.area, x: 3 } }] });
  world.circle({ tag: "milk", x: 7, radius: 0.1 });
  world.step();
  expect(goals.map(({ count }) => count)).toEqual([150, 100, 0]);
  expect(goals.map(({ progress }) => progress)).toEqual([0.75, 0.5, 0]);
  expect([all.count, all.needed]).toEqual([150, 200]);
});

test("liquid that only passes through does not hold for `seconds`, and loses with `avoid`", () => {
  const band = { kind: "fill", area: { x: 0, y: 2, width: 4, height: 1 } } as const;
  const outcomes = [{ seconds: 1, timeLimit: 2 }, { seconds: 0.1 }, { avoid: true }].map((more) => {
    const world = new World();
    createFluid(world, { pools: [block] });
    createGoal(world, { ...band, ...more });
    return play(world);
  });
  expect(outcomes).toEqual(["lost", "won", "lost"]);
});

test("counting leaves the liquid alone, even for a goal that is older than it", () => {
  const [watched, alone] = [true, false].map((hasGoal) => {
    const world = new World();
    world.walls({ x: 0, y: 0, width: 2, height: 2 });
    world.box({ x: 0.1, y: 0.7, width: 0.3, height: 0.2 });
    if (hasGoal) createGoal(world, { kind: "fill", area: block.area, count: 1000 });
    const fluid = createFluid(world, { pools: [block] });
    for (let step = 0; step < 60; step++) world.step();
    return [...fluid.positions];
  });
  expect(watched).toEqual(alone);
});

test("it rewinds, clones and saves with its world", () => {
  const world = falling();
  for (let step = 0; step < 20; step++) world.step();
  const snapshot = world.snapshot();
  const copies = [world.clone(), loadWorld(saveWorld(world))];
  play(world);
  const end = [world.stepCount, world.hash()];
  world.restore(snapshot);
  for (const each of [world, ...copies]) {
    expect([goalsOf(each)[0].count, outcomeOf(each)]).toEqual([0, "open"]);
    expect(play(each)).toBe("won");
    expect([each.stepCount, each.hash()]).toEqual(end);
  }
});

test("once its liquid is destroyed, it counts nothing", () => {
  const world = new World();
  createFluid(world, { pools: [block] });
  const goal = createGoal(world, { kind: "fill", area: block.area, count: 101 });
  expect(goal.count).toBe(100);
  fluidsOf(world)[0].destroy();
  world.step();
  expect(goal.count).toBe(0);
});

test.each([
  [{}, "area"],
  [{ area: below, count: 0.5 }, "count"],
  [{ area: { ...below, width: 1e300 } }, "area.width"],
  [{ area: below, maxSpeed: 1 }, "maxSpeed"],
])("%j is refused, and changes nothing", (options, name) => {
  const world = new World();
  const hash = world.hash();
  expect(() => createGoal(world, { kind: "fill", ...options } as never)).toThrow(
    `createGoal: ${name}`,
  );
  expect([world.actors, world.hash()]).toEqual([[], hash]);
});
