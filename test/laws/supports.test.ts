// A body that has been still must not fall asleep just as what holds it goes.
import { expectBelow, run, runFor } from "../support/measure.ts";
import { range } from "../support/trials.ts";
import { test } from "vitest";
import { add, addStatic, at, box, createWorld } from "./parts.ts";

const WAYS = {
  "is destroyed": (shelf) => shelf.destroy(),
  "is put elsewhere": (shelf) => (shelf.x = 50),
  "is switched off": (shelf) => (shelf.enabled = false),
  "becomes a sensor": (shelf) => (shelf.shapes[0].sensor = true),
  "drops away": (shelf) => (shelf.vy = -60),
  "slides out": (shelf) => (shelf.vx = 8),
  "is whipped out": (shelf) => (shelf.vx = 300),
};

test.each(Object.keys(WAYS))("a crate falls when its shelf %s, at whatever step", (way) => {
  for (const steps of range(20, (index) => 20 + index)) {
    const world = createWorld();
    const shelf = add(world, box(1, 1), { type: "kinematic", y: -0.5, friction: 0 });
    const crate = add(world, box(0.5, 0.5), { y: 0.25, friction: 0 });
    run(world, steps);
    WAYS[way](shelf);
    runFor(world, 1);
    expectBelow(crate.y, -3, `its height, after ${steps} steps on the shelf,`);
  }
});

test("a crate slides when its slope turns to ice, at whatever step", () => {
  for (const steps of range(20, (index) => 20 + index)) {
    const world = createWorld({ gravity: at(-3, -10) });
    const slope = addStatic(world, box(20, 1), { y: -0.5 });
    const crate = add(world, box(0.5, 0.5), { y: 0.25 });
    run(world, steps);
    slope.shapes[0].friction = 0;
    runFor(world, 1);
    expectBelow(crate.x, -1.4, `its place, after ${steps} steps at rest,`);
  }
});
