import { createCharacter } from "prall/kit";
import { expect, test } from "vitest";
import { expectNear, runFor } from "../support/measure.ts";
import { floored, heard } from "./scene.ts";

test("a character that crouches in a sensor stays in it, and keeps its mass", () => {
  const { world } = floored();
  const zone = world.box({ type: "static", y: -1, width: 4, height: 2, sensor: true });
  const hero = createCharacter(world, { y: -1, width: 0.6, height: 1.8 });
  const [entries, exits, { mass }] = [heard(zone, "enter"), heard(zone, "exit"), hero.body];
  runFor(world, 1);
  hero.resize({ height: 0.9 });
  runFor(world, 1);
  expect([entries.length, exits.length]).toEqual([1, 0]);
  expectNear(hero.body.mass, mass, 1e-12, "its mass");
});

test.each([
  ["ignores", (body, step) => body.ignore(step)],
  ["shares a group with", (body, step) => (body.group = step.group = 1)],
  ["finds disabled", (_, step) => (step.enabled = false)],
])("a character does not climb a step that it %s", (_, part) => {
  const { world } = floored();
  const step = world.box({ type: "static", x: 3, y: -0.1, width: 2, height: 0.2 });
  const hero = createCharacter(world, { y: -0.9, width: 0.6, height: 1.8 });
  part(hero.body, step);
  hero.move = 1;
  runFor(world, 2, () => expectNear(hero.body.y, -0.9, 0.01, "its height"));
  expect(hero.body.x).toBeGreaterThan(5);
});
