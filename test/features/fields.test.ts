import { World } from "prall";
import { expect, test } from "vitest";
import { refusalOf } from "../api/support.ts";
import { expectWithin, runFor } from "../support/measure.ts";
import { G, weightless } from "./scene.ts";

const U = [
  [0, 0],
  [2, 0],
  [2, 4],
  [4, 4],
  [4, 0],
  [6, 0],
  [6, 6],
  [0, 6],
].map(([x, y]) => ({ x, y }));

test.each([
  [{ kind: "circle", x: 3, y: 3, radius: 3 }, [0.5, 3], [0.5, 0.5]],
  [{ kind: "polygon", points: U }, [5, 1], [3, 1]],
  [{ kind: "box", width: 9, height: 1, angle: Math.PI / 4 }, [2, 2], [2, -2]],
  [{ kind: "capsule", from: { x: 0, y: 0 }, to: { x: 5, y: 5 }, radius: 1 }, [5.6, 5.6], [5, 1]],
])("wind in a $kind blows only there", (area, ...places) => {
  const world = weightless();
  world.wind({ area, vx: 5 });
  const balls = places.map(([x, y]) => world.circle({ x, y, radius: 0.1 }));
  world.step();
  expect(balls.map(({ vx }) => vx > 0)).toEqual([true, false]);
});

test.each([
  ["a round pond", { kind: "circle", x: 3, y: 3, radius: 2 }, 4 * Math.PI],
  ["a U", { kind: "polygon", points: U }, 28],
])("%s within a large block lifts it by its own weight", (_, area, size) => {
  const world = new World();
  world.water({ area, density: 2, drag: 0 });
  const block = world.box({ x: 3, y: 3, width: 10, height: 10 });
  world.step();
  expectWithin(G - 60 * block.vy, (2 * size * G) / 100, 0.002, "the lift");
});

test("a field's shape can be changed and read, rewinds, and must enclose an area", () => {
  const world = weightless();
  const floor = world.groundFriction({ x: 0, y: 0, width: 2, height: 2 });
  const saved = world.snapshot();
  floor.area = { kind: "circle", radius: 10 };
  const puck = world.box({ vx: 3, width: 1, height: 1 });
  runFor(world, 2);
  expectWithin(puck.x, 9 / (2 * 0.3 * G), 0.01, "the way that it slides");
  expect(floor.shape).toEqual({ kind: "circle", radius: 10, x: 0, y: 0 });
  expect(refusalOf(() => (floor.area = { kind: "chain", points: U })).message).toContain(
    "encloses",
  );
  world.restore(saved);
  expect([floor.shape, floor.area.width]).toEqual([null, 2]);
});
