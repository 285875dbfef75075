// Hard cases that the model test's worlds have met.
import { World } from "prall";
import { createCharacter } from "prall/kit";
import { expect, test } from "vitest";
import { range } from "../../support/trials.ts";
import { planOf } from "./plans.ts";
import { buildScenery } from "./scenery.ts";
import { valuesFrom } from "./values.ts";

const LIGHT_HUB = { size: 1, density: 1 };

function blowUpsIn(plan) {
  const world = new World();
  buildScenery(world, plan, valuesFrom(5, { wild: 0, metre: 1 }));
  let count = 0;
  world.on("blowUp", () => count++);
  range(40, () => world.step());
  return count;
}

test("a light hub with 27 spokes lands on the floor without blowing up", () => {
  expect(blowUpsIn({ hubs: [27], hub: LIGHT_HUB })).toBe(0);
});

test("a character that flies faster than a speed can be set does not make a step throw", () => {
  const world = new World();
  const { body } = createCharacter(world);
  range(2, () => body.applyImpulse({ x: 9e5 * body.mass, y: 0 }));
  expect(() => world.step()).not.toThrow();
});

test("that hub holds together among 500 bodies too", () => {
  expect(blowUpsIn({ ...planOf(5), bodies: 502, hub: LIGHT_HUB })).toBe(0);
});
