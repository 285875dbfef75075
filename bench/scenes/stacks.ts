// Scenes at rest, where contacts last.
import { seededRandom } from "prall";
import { addBody, addPyramid, addRandomBodies, bounds, box, emptyScene, room } from "./parts.ts";
import type { Scene } from "./types.ts";

export function pyramid(): Scene {
  const scene = emptyScene({ bounds: bounds(-100, 0, 100, 100) });
  addBody(scene, [box(200, 2)], { type: "static", y: -1 });
  scene.still.push(addPyramid(scene, 60, 0, 0));
  return scene;
}

export function manyPyramids(): Scene {
  const scene = emptyScene({ bounds: bounds(-50, 0, 50, 120), timedSteps: 200 });
  for (let shelf = 0; shelf < 8; shelf++) {
    addBody(scene, [box(100, 2)], { type: "static", y: 14 * shelf - 1 });
    for (let i = 0; i < 8; i++) scene.still.push(addPyramid(scene, 10, 12 * (i - 3.5), 14 * shelf));
  }
  return scene;
}

export function sleepers(): Scene {
  const scene = emptyScene({ bounds: bounds(-200, -30, 200, 100), sleep: true, settleSteps: 120 });
  for (let shelf = 0; shelf < 11; shelf++) {
    addBody(scene, [box(400, 2)], { type: "static", y: 8 * shelf - 1 });
    for (let i = 0; i < 60; i++)
      scene.still.push(addPyramid(scene, 5, 6.5 * (i - 29.5), 8 * shelf));
  }
  addBody(scene, room(12), { type: "kinematic", y: -16, angularVelocity: 0.8 });
  addRandomBodies(scene, seededRandom(4), { count: 100, columns: 10, spacing: 1.05, bottom: -21 });
  return scene;
}
