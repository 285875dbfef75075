// An overhead can be compared only if every engine does the work.
import { describe, expect, test } from "vitest";
import { engines } from "../../bench/engines/index.ts";
import { measures } from "../../bench/overheads/measures.ts";
import { addBody, bounds, box, circle, emptyScene } from "../../bench/scenes/parts.ts";
import { Simulation } from "../../bench/simulation.ts";

function ballOverFloor() {
  const scene = emptyScene({ bounds: bounds(-10, -10, 10, 10) });
  addBody(scene, [box(10, 2)], { type: "static", y: -1 });
  addBody(scene, [circle(1)], { y: 5 });
  return scene;
}

describe.each(Object.keys(engines))("%s", (engine) => {
  test("drops its ball 5 m in the program whose size is measured", async () => {
    const { fall } = await import(`../../bench/overheads/ball/${engine}.ts`);
    expect(Math.abs(fall - 5)).toBeLessThan(0.1);
  });
});

test.each(["prall", "box2d", "rapier", "planck"])(
  "a ray of %s stops at the nearest surface",
  async (engine) => {
    // They meet the ball after 4 m of 20 and the floor after 10, and the last meets nothing.
    const rays = [0, 3, 8].map((x) => ({ from: { x, y: 10 }, to: { x, y: -10 } }));
    const { checks } = await measures.rays({ engine, scene: ballOverFloor(), rays, durationMs: 0 });
    expect(checks).toEqual(["2", "0.350"]);
  },
);

test.each(["prall", "rapier", "planck"])("a restore of %s puts every body back", async (engine) => {
  const scene = ballOverFloor();
  const simulation = new Simulation((await engines[engine]())(scene), scene);
  simulation.world.save();
  for (let i = 0; i < 20; i++) simulation.step();
  simulation.bodies = simulation.world.restore(simulation.bodies);
  expect(simulation.poses().map(({ y }) => y)).toEqual([-1, 5]);
});
