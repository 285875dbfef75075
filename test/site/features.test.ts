import { expect, test } from "vitest";
import { features } from "../../site/features/index.ts";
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
