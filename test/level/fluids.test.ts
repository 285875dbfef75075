import Ajv from "ajv";
import { World } from "prall";
import { createFluid, fluidLimits, fluidsOf } from "prall/fluid";
import { createGoal, goalsOf, outcomeOf } from "prall/kit";
import { levelLimits, loadLevel, saveLevel } from "prall/level";
import { expect, test } from "vitest";
import { levelSchema } from "../../src/level/schema.ts";
import { run } from "../support/measure.ts";
import { errorOf, textOf, versionThree } from "./fixture.ts";

const fitsSchema = new Ajv().compile(levelSchema);
const area = { x: 0, y: 0, width: 1, height: 1 };

function step(world: World, steps: number) {
  for (let count = 0; count < steps; count++) world.step();
  return world;
}

test("a level's pools fill round its bodies, and its tap wins its goal", () => {
  const world = loadLevel(versionThree);
  const [water, honey] = fluidsOf(world);
  // 40 × 5 places, of which the block takes 4 × 5.
  expect([water.count, water.taps.length, water.drains.length]).toEqual([180, 1, 1]);
  expect([honey.viscosity, honey.data, [...honey.positions]]).toEqual([
    1,
    { sweet: true },
    [1, 1, 1.125, 1],
  ]);
  expect(goalsOf(world)[0].count).toBe(180);
  step(world, 90);
  expect(water.count).toBe(180 + 60 - water.drains[0].passed);
  expect(outcomeOf(world)).toBe("won");
});

test("before its first step a liquid is saved as it was written, and runs to the same hash", () => {
  const saved = saveLevel(loadLevel(versionThree));
  expect(saved.fluids).toEqual(JSON.parse(versionThree).fluids);
  expect([saved.version, fitsSchema(saved), fitsSchema(JSON.parse(versionThree))]).toEqual([
    3,
    true,
    true,
  ]);
  expect(step(loadLevel(saved), 30).hash()).toBe(step(loadLevel(versionThree), 30).hash());
});

test("liquid that has flowed keeps each particle, and a tap what it has left", () => {
  const world = step(loadLevel(versionThree), 20);
  const text = textOf(world);
  const loaded = loadLevel(text);
  const stateOf = (each: World) =>
    fluidsOf(each).map(({ positions, velocities, colors, taps }) => [
      // JSON has no −0.
      [positions, velocities, colors].map((list) => Array.from(list, (value) => value + 0)),
      taps.map(({ supply }) => supply),
    ]);
  expect(stateOf(loaded)).toEqual(stateOf(world));
  expect(fluidsOf(loaded)[0].taps[0].supply).toBeLessThan(60);
  expect(textOf(loaded)).toBe(text);
  expect(fitsSchema(JSON.parse(text))).toBe(true);
});

test("the fullest liquid fits in a level's text, even when that is indented", () => {
  const world = step(loadLevel(versionThree), 20);
  const perParticle = textOf(world).length / fluidsOf(world)[0].count;
  expect(perParticle * fluidLimits.particles).toBeLessThan(levelLimits.characters);
});

test("liquid that has fallen for long still loads", () => {
  const world = new World();
  createFluid(world, { spacing: 0.5, pools: [{ area }] });
  run(world, 120);
  expect(fluidsOf(loadLevel(textOf(world)))[0].positions).toEqual(fluidsOf(world)[0].positions);
});

test("only a liquid or a fill goal makes a level version 3", () => {
  const world = new World();
  const fluid = createFluid(world);
  expect(saveLevel(world)).toEqual({ version: 3, fluids: [{}] });
  fluid.destroy();
  expect(saveLevel(world)).toEqual({ version: 1 });
  createGoal(world, { kind: "fill", area });
  expect(saveLevel(world)).toEqual({ version: 3, goals: [{ kind: "fill", area }] });
});

test("in pixels, the default spacing follows the metre", () => {
  const pools = [{ area: { ...area, width: 100, height: 100 } }];
  const level = { version: 3, pixelsPerMeter: 100, fluids: [{ pools }] };
  expect(fluidsOf(loadLevel(level))[0].count).toBe(20 * 20);
  expect(saveLevel(loadLevel(level))).toEqual(level);
});

test("a pool fills the bodies of a layer that it does not meet, after a save too", () => {
  const grid = { kind: "box", type: "static", layer: "grid", width: 2, height: 2 };
  const counts = [null, ["default"]].map((collidesWith) => {
    const level = { version: 3, bodies: [grid], fluids: [{ collidesWith, pools: [{ area }] }] };
    return fluidsOf(loadLevel(textOf(loadLevel(level))))[0].count;
  });
  expect(counts).toEqual([0, 20 * 20]);
});

test("a level and its world share no objects", () => {
  const level = JSON.parse(versionThree);
  const world = loadLevel(level);
  const text = textOf(world);
  for (const { fluids } of [level, saveLevel(world)]) {
    fluids[0].pools[0].area.x = fluids[0].drains[0].area.x = 9;
    fluids[1].data.sweet = false;
    fluids[1].collidesWith.push("more");
  }
  expect(textOf(world)).toBe(text);
});

test("a liquid's data that JSON would change is refused with its path", () => {
  const world = new World();
  createFluid(world, { data: { share: NaN } });
  expect(errorOf(() => saveLevel(world)).message).toMatch(/^fluids\[0\]\.data\.share: /);
});

test.each([
  [3, "fluids[1]: must be a plain object"],
  [{ colour: "red" }, "fluids[1].colour: is not an option"],
  [{ color: "wet" }, "fluids[1].color: must be a colour"],
  [{ spacing: 0 }, "fluids[1].spacing: must be"],
  [{ pools: {} }, "fluids[1].pools: must be"],
  [{ pools: [{ area }, { area: { ...area, width: -1 } }] }, "fluids[1].pools[1].area.width: must"],
  [{ pools: [{ area: { ...area, width: 40, height: 40 } }] }, "fluids[1].pools[0]: a liquid can"],
  [{ spacing: 0.001, pools: [{ area: { ...area, x: 1e6 } }] }, "fluids[1].pools[0]: its furthest"],
  [{ taps: [{ x: 0, y: 0 }] }, "fluids[1].taps[0]: the speed from vx and vy must"],
  [{ drains: Array.from({ length: 1001 }, () => ({ area })) }, "fluids[1]: the number of drains"],
  [{ drains: [{ area, rate: 0 }] }, "fluids[1].drains[0].rate: must"],
  [{ particles: { positions: [0, "1"] } }, "fluids[1].particles.positions[1]: must"],
  [{ particles: { positions: [0, 0], colors: [1] } }, "fluids[1].particles.colors: its length"],
])("a bad liquid is refused with its place: %#", (fluid, start) => {
  const { message } = errorOf(() => loadLevel({ version: 3, fluids: [{}, fluid] }));
  expect(message.slice(0, start.length)).toBe(start);
});

test("too many liquids are refused, and a world that is running goes on as before", () => {
  const [world, twin] = [step(loadLevel(versionThree), 5), step(loadLevel(versionThree), 5)];
  const expected = step(twin, 5).hash();
  const fluids = Array.from({ length: fluidLimits.fluids + 1 }, () => ({ pools: [{ area }] }));
  expect(errorOf(() => loadLevel({ version: 3, fluids }))).toMatchObject({
    code: "limit",
    message: `fluids[${fluidLimits.fluids}]: a world can have ${fluidLimits.fluids} liquids`,
  });
  expect(step(world, 5).hash()).toBe(expected);
});
