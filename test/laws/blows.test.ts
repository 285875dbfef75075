// A hit tells the speed of the fall and the momentum that it took away, whatever the two bodies are made of.
import { expect } from "vitest";
import { expectWithin, runFor, sum } from "../support/measure.ts";
import { pick, spread, trials } from "../support/trials.ts";
import { cells } from "./figures.ts";
import { G, add, addFloor, addStatic, at, box, capsule, circle, createWorld } from "./parts.ts";
import { polygon } from "./parts.ts";

const TABLE_SIDE = [at(0.4, 0.1), at(0.4, -0.3), at(0.6, -0.3), at(0.6, 0.3)];

/** Each reaches 0.3 below its origin. */
const FALLERS = [
  circle(0.3),
  box(1, 0.6),
  capsule(1, 0.3),
  cells(1.2, 0.6, 3),
  polygon([...TABLE_SIDE, ...TABLE_SIDE.map(({ x, y }) => at(-x, y)).reverse()]),
];

/** The top of each is at y = 0. */
const TARGETS = {
  "a heavy block": (world) => add(world, box(4, 1), { y: -0.5, density: 50 }),
  "a block of cells": (world) => add(world, cells(4, 1, 8), { y: -0.5, density: 50 }),
  "a plank on the floor": (world) => {
    addStatic(world, box(5, 0.9), { y: -0.55 });
    add(world, box(4, 0.1), { y: -0.05 });
  },
  "a welded plank": (world) => world.weld(addStatic(world), add(world, box(4, 0.1), { y: -0.05 })),
};

for (const [name, addTarget] of Object.entries(TARGETS)) {
  trials(
    `the hit of a dead landing on ${name} tells its speed and impulse`,
    [30, 226, 346],
    (random) => {
      const world = createWorld();
      addFloor(world, 1, { y: -1 });
      addTarget(world);
      const fall = spread(random, 0.5, 10);
      const body = add(world, pick(random, FALLERS), at(random(-0.2, 0.2), fall + 0.3));
      const hits = [];
      body.on("hit", ({ speed, impulse }) => hits.push({ speed, impulse }));
      const speed = Math.sqrt(2 * G * fall);
      runFor(world, speed / G + 0.1);
      expect(hits).not.toHaveLength(0);
      expectWithin(hits[0].speed, speed, 0.03, "its speed");
      // A slight rebound adds to it, and a light plank may jump away and be hit again.
      const impulse = sum(hits, (hit) => hit.impulse);
      expectWithin(impulse, body.mass * speed, 0.3, "the impulse");
    },
  );
}
