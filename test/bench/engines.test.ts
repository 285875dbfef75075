// A comparison means something only if every engine is given the same scene.
import { describe, expect, test } from "vitest";
import { engines } from "../../bench/engines/index.ts";
import { distance, toWorld } from "../../bench/scenes/geometry.ts";
import { smallGame } from "../../bench/scenes/hinged.ts";
import { addBody, bounds, box, circle, emptyScene } from "../../bench/scenes/parts.ts";

describe.each(Object.entries(engines))("%s", (_name, load) => {
  async function posesAfter(scene, steps) {
    const simulation = (await load())(scene);
    for (let i = 0; i < steps; i++) simulation.step();
    const poses = simulation.poses();
    simulation.dispose();
    return poses;
  }

  test("puts every body where the scene says", async () => {
    const scene = smallGame();
    const poses = await posesAfter(scene, 0);
    const tip = { x: 1, y: 0 };
    const errors = scene.bodies.map((body, i) =>
      distance(toWorld(body, tip), toWorld(poses[i], tip)),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-4);
  });

  test("drops a ball 5 m, holds a hinge and turns a paddle 1 rad in a second", async () => {
    const scene = emptyScene({ bounds: bounds(-50, -50, 50, 50) });
    const ball = addBody(scene, [circle(0.5)], { x: -10 });
    const paddle = addBody(scene, [box(2, 0.2)], { type: "kinematic", x: 10, angularVelocity: 1 });
    const a = addBody(scene, [circle(0.1)], { type: "static" });
    const b = addBody(scene, [box(1, 1)], { y: -1 });
    scene.hinges.push({ a, b, anchor: { x: 0, y: -0.5 } });
    const poses = await posesAfter(scene, 60);
    expect(Math.abs(poses[ball].y + 5)).toBeLessThan(0.1);
    expect(poses[paddle].angle).toBeCloseTo(1, 2);
    expect(poses[b].y).toBeCloseTo(-1, 1);
  });
});
