import { fluidsOf } from "prall/fluid";
import { expect, test } from "vitest";
import { features } from "../../site/features/index.ts";
import { boats, damBreak, honey } from "../../site/features/liquids.ts";
import { catalog } from "../../site/scenes/catalog.ts";

test("every scene in the picker has an address of its own", () => {
  const names = catalog.flatMap(({ scenes }) => scenes.map(({ name }) => name));
  expect(new Set(names).size).toBe(names.length);
});

test.each(features.flatMap(({ scenes }) => scenes))(
  "the scene $name runs for ten seconds, and every body stays in view",
  ({ create, area }) => {
    const world = create();
    for (let step = 0; step < 600; step++) world.step();
    expect(world.bodies.length).toBeGreaterThan(1);
    for (const { x, y } of world.bodies) {
      expect(Math.abs(x - area.x)).toBeLessThan(area.width / 2);
      expect(Math.abs(y - area.y)).toBeLessThan(area.height / 2);
    }
  },
);

function after(seconds, create) {
  const world = create();
  while (world.time < seconds) world.step();
  return world;
}

test("the flood of the dam break reaches the far wall, and none of it leaves the room", () => {
  const [water] = fluidsOf(after(5, damBreak));
  expect(water.countIn({ x: 9, y: -5.5, width: 2, height: 11 })).toBeGreaterThan(200);
  expect(water.countIn({ x: 0, y: -5.5, width: 20, height: 11 })).toBe((6 * 7) / 0.01);
});

test("two boats float with their rims above the 3 m of water, and the one under the tap sinks", () => {
  const hulls = after(12, boats).bodies.filter(({ tag }) => tag === "boat");
  const [empty, laden, swamped] = hulls.map(({ y }) => 0.7 - y);
  expect(Math.min(empty, laden)).toBeGreaterThan(3.3);
  expect(swamped).toBeLessThan(2.5);
});

test("the thicker a liquid is, the less of it is off the upper slope after four seconds", () => {
  const below = { x: 0, y: -3, width: 20, height: 6 };
  const [water, oil, thickest] = fluidsOf(after(4, honey)).map((each) => each.countIn(below));
  expect(water).toBeGreaterThan(oil);
  expect(oil).toBeGreaterThan(thickest);
});
