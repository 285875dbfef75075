import { expect, test } from "vitest";
import { expectNear, run } from "../support/measure.ts";
import { range } from "../support/trials.ts";
import { crateOn, weightless } from "./scene.ts";

test("beforeStep edits act in that step, once for each step of an advance", () => {
  const world = weightless();
  const crate = crateOn(world);
  world.on("beforeStep", (seconds) => crate.applyImpulse({ x: 60 * seconds, y: 0 }));
  world.advance(3 / 60);
  expect(crate.vx).toBe(3);
  expectNear(crate.x, (1 + 2 + 3) / 60, 1e-7, "its way");
});

test.each([0, 0.25, 30])("a timeScale of %f scales the time that advance takes", (scale) => {
  const world = weightless();
  world.timeScale = scale;
  range(120, () => world.advance(1 / 60));
  expect(world.stepCount).toBe(120 * scale);
});

test("blend is the share of a step that is owed, and copyPoseTo takes another", () => {
  const world = weightless();
  const crate = crateOn(world, 0, { vx: 60 });
  const xAt = (blend) => crate.copyPoseTo({ x: 0, y: 0, rotation: 0 }, blend).x;
  world.advance(2.25 / 60);
  expectNear(world.blend, 0.25, 1e-9, "the blend");
  [
    [undefined, 1.25],
    [0, 1],
    [1, 2],
  ].forEach(([blend, x]) => expectNear(xAt(blend), x, 1e-6, "x"));
});

test("sprites that follow add and remove match the bodies through edits and restores", () => {
  const world = weightless();
  const sprites = new Set();
  const tags = [];
  world.on("add", ({ body }) => expect(sprites.size + 1).toBe(sprites.add(body).size));
  world.on("remove", ({ body }) => expect(sprites.delete(body)).toBe(true));
  world.on("remove", "coin", ({ body }) => tags.push(body.tag));
  const expectMatch = () => expect(sprites).toEqual(new Set(world.bodies));
  const first = crateOn(world);
  const early = world.snapshot();
  crateOn(world, 2, { tag: "coin" });
  first.destroy();
  expectMatch();
  const late = world.snapshot();
  world.restore(early);
  expectMatch();
  world.on("step", () => {
    crateOn(world, 4).destroy();
    crateOn(world, 6);
    world.restore(late);
    crateOn(world, 8);
  });
  run(world, 3, expectMatch);
  expect(tags).toEqual(["coin"]);
});
