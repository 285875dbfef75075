// A comparison means something only if every engine is given the same scene.
import { describe, expect, test } from "vitest";
import { engines } from "../../bench/engines/index.ts";
import { distance, toWorld } from "../../bench/scenes/geometry.ts";
import { smallGame } from "../../bench/scenes/hinged.ts";
import { addBody, bounds, box, circle, emptyScene } from "../../bench/scenes/parts.ts";
import { Simulation } from "../../bench/simulation.ts";

describe.each(Object.entries(engines))("%s", (name, load) => {
  async function posesAfter(scene, steps) {
    const simulation = new Simulation((await load())(scene), scene);
    for (let i = 0; i < steps; i++) simulation.step();
    const poses = simulation.poses();
    simulation.world.dispose();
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

  const weightless = (options?) =>
    emptyScene({ bounds: bounds(-50, -50, 50, 50), gravity: { x: 0, y: 0 }, ...options });

  test("launches a new body from the inlet, and the old one is in nobody's way", async () => {
    const scene = weightless();
    const old = addBody(scene, [box(1, 1)], {});
    const passer = addBody(scene, [circle(0.2)], { x: -5, vx: 6 });
    scene.turnover = { bodies: [old], perStep: 1 / 32, inlets: [{ x: 0, y: 10, vx: 0, vy: 3 }] };
    const poses = await posesAfter(scene, 62);
    expect(poses[old].y).toBeCloseTo(10 + (3 * 30) / 60, 2);
    expect(poses[passer].x).toBeCloseTo(-5 + (6 * 62) / 60, 2);
  });

  test("keeps two hinged assemblies apart", async () => {
    const scene = emptyScene({ bounds: bounds(-50, -50, 50, 50) });
    addBody(scene, [box(10, 1)], { type: "static", y: -0.5 });
    for (const y of [0.5, 1.6]) {
      const [a, b] = [-0.5, 0.5].map((x) => addBody(scene, [box(1, 1)], { x, y }));
      scene.hinges.push({ a, b, anchor: { x: 0, y } });
    }
    expect((await posesAfter(scene, 60)).at(-1).y).toBeCloseTo(1.5, 1);
  });

  // matter-js has neither limits nor continuous collision.
  if (name === "matter") return;

  test("stops a hinge at its limit", async () => {
    const scene = emptyScene({ bounds: bounds(-50, -50, 50, 50) });
    const a = addBody(scene, [circle(0.1)], { type: "static" });
    const b = addBody(scene, [box(2, 0.2)], { x: 1 });
    scene.hinges.push({ a, b, anchor: { x: 0, y: 0 }, limits: { min: -0.5, max: 1 } });
    expect((await posesAfter(scene, 60))[b].angle).toBeCloseTo(-0.5, 1);
  });

  test("lets no bullet through a thin, loose plank", async () => {
    const scene = weightless();
    const plank = addBody(scene, [box(0.1, 4)], { density: 100 });
    const bullet = addBody(scene, [circle(0.1)], { x: -3.7, vx: 90, bullet: true });
    const poses = await posesAfter(scene, 10);
    expect(poses[bullet].x).toBeLessThan(poses[plank].x);
  });
});
