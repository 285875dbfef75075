// Scenes with joints.
import { seededRandom } from "prall";
import {
  addBody,
  addPyramid,
  addRandomBodies,
  bin,
  bounds,
  box,
  circle,
  emptyScene,
} from "./parts.ts";
import type { Geometry, Scene } from "./types.ts";

export function jointGrid(): Scene {
  const size = 50;
  const scene = emptyScene({ bounds: bounds(-100, -150, 150, 100) });
  for (let row = 0; row < size; row++) {
    for (let x = 0; x < size; x++) {
      const y = -row;
      const pinned = row === 0 && x >= 20 && x < 30;
      const b = addBody(scene, [circle(0.4)], { type: pinned ? "static" : "dynamic", x, y });
      if (row > 0) scene.hinges.push({ a: b - size, b, anchor: { x, y: y + 0.5 } });
      if (x > 0) scene.hinges.push({ a: b - 1, b, anchor: { x: x - 0.5, y } });
    }
  }
  const moves = (index: number): boolean => scene.bodies[index].type === "dynamic";
  scene.hinges = scene.hinges.filter(({ a, b }) => moves(a) || moves(b));
  return scene;
}

function addBridge(scene: Scene, level: number): void {
  let previous = level;
  for (let x = -5; x < 5; x++) {
    const plank = addBody(scene, [box(1, 0.3)], { x: x + 0.5, y: 6, density: 4 });
    scene.hinges.push({ a: previous, b: plank, anchor: { x, y: 6 } });
    previous = plank;
  }
  scene.hinges.push({ a: previous, b: level, anchor: { x: 5, y: 6 } });
}

export function smallGame(): Scene {
  const scene = emptyScene({
    bounds: bounds(-15, 0, 15, 60),
    material: { friction: 0.6, restitution: 0.1 },
    timedSteps: 600,
  });
  const ramps = [-1, 1].map((side): Geometry => ({
    kind: "segment",
    from: { x: 15 * side, y: 9 },
    to: { x: 9 * side, y: 7 },
  }));
  const level = addBody(scene, [...bin(30, 60), ...ramps], { type: "static" });
  addBody(scene, [box(3, 0.4)], { type: "kinematic", x: 9, y: 3, angularVelocity: 1 });
  addBridge(scene, level);
  addPyramid(scene, 4, -11, 0);
  addRandomBodies(scene, seededRandom(3), { count: 180, columns: 24, spacing: 1.15, bottom: 10 });
  return scene;
}
