import { World } from "prall";
import { expect, test } from "vitest";
import { range } from "../support/trials.ts";

const bytesOf = (world) => Buffer.from(world.snapshot().contents.image.bytes);
const spot = { x: 3.3, y: 0 };

const QUERIES = {
  bodiesAt: (world) => world.bodiesAt(spot),
  bodiesIn: (world) => world.bodiesIn({ ...spot, width: 2, height: 2 }),
  shapecast: (world) => world.shapecast({ kind: "circle", radius: 1 }, { x: 3, y: -5 }, spot),
  "explode in empty space": (world) => world.explode({ x: 0, y: 50, radius: 1, impulse: 1 }),
};

test.each(Object.keys(QUERIES))("%s leaves a world of 600 bodies as it was", (name) => {
  const world = new World();
  range(600, (x) => world.circle({ x, radius: 0.4 }));
  const [twin, before] = [world.clone(), bytesOf(world)];
  QUERIES[name](world);
  expect(bytesOf(world).equals(before)).toBe(true);
  world.step();
  twin.step();
  expect(world.hash()).toBe(twin.hash());
});
