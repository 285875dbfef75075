import { describe, expect, test } from "vitest";
import { liquidEngines } from "../../bench/engines/index.ts";
import { volumeLost } from "../../bench/quality/volume.ts";
import { liquidScenes } from "../../bench/scenes/liquids.ts";
import { addBody, bounds, box, emptyScene } from "../../bench/scenes/parts.ts";
import { Simulation } from "../../bench/simulation.ts";

test.each(liquidScenes)("$name has the particles that it says", ({ description, create }) => {
  expect(description).toContain((create().liquid.positions.length / 2).toLocaleString("en"));
});

test("a lattice that is squeezed to three quarters of its height has lost a quarter", () => {
  const { spacing, positions } = liquidScenes[1].create().liquid;
  const squeezed = (share) =>
    Float32Array.from(positions, (value, at) => (at % 2 ? share * value : value));
  expect(volumeLost(squeezed(1), spacing)).toBe(0);
  expect(volumeLost(squeezed(0.75), spacing)).toBeCloseTo(0.25, 1);
});

describe.each(Object.entries(liquidEngines))("%s", (_name, load) => {
  test("lets a drop and a box fall at g", async () => {
    const scene = emptyScene({
      bounds: bounds(-9, -9, 9, 9),
      liquid: { spacing: 0.05, positions: [3, 0] },
    });
    addBody(scene, [box(1, 1)], {});
    const simulation = new Simulation((await load())(scene), scene);
    for (let step = 0; step < 60; step++) simulation.step();
    expect([...simulation.world.particles()]).toEqual([
      expect.closeTo(3, 3),
      expect.closeTo(-5, 0),
    ]);
    expect(simulation.poses()[0].y).toBeCloseTo(-5, 0);
  });
});
