// Scenes with joints.
import { seededRandom } from "prall";
import {
  addBody,
  addPyramid,
  addRandomBodies,
  bin,
  bounds,
  box,
  capsule,
  circle,
  emptyScene,
  gridCells,
} from "./parts.ts";
import type { Geometry, Point, Scene } from "./types.ts";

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

/** Ten parts, upright, with the middle of the trunk at (x, y). */
function addRagdoll(scene: Scene, { x, y }: Point): void {
  const addLimb = (dx: number, dy: number, half: number, radius: number): number =>
    addBody(scene, [capsule({ x: 0, y: -half }, { x: 0, y: half }, radius)], {
      x: x + dx,
      y: y + dy,
    });
  const join = (a: number, b: number, dx: number, dy: number): void => {
    scene.hinges.push({ a, b, anchor: { x: x + dx, y: y + dy }, limits: { min: -0.8, max: 0.8 } });
  };
  const trunk = addLimb(0, 0, 0.2, 0.14);
  join(trunk, addBody(scene, [circle(0.13)], { x, y: y + 0.5 }), 0, 0.36);
  for (const side of [-1, 1]) {
    const [shoulder, hip] = [0.23 * side, 0.08 * side];
    const arm = addLimb(shoulder, 0.1, 0.1, 0.05);
    const thigh = addLimb(hip, -0.5, 0.13, 0.06);
    join(trunk, arm, shoulder, 0.25);
    join(arm, addLimb(shoulder, -0.2, 0.1, 0.05), shoulder, -0.05);
    join(trunk, thigh, hip, -0.32);
    join(thigh, addLimb(hip, -0.88, 0.13, 0.06), hip, -0.69);
  }
}

export function ragdolls(): Scene {
  const random = seededRandom(6);
  const scene = emptyScene({ bounds: bounds(-15, 0, 15, 100) });
  addBody(scene, bin(30, 100), { type: "static" });
  for (const { x, y } of gridCells({ count: 200, columns: 12, spacing: 2.2, bottom: 2 })) {
    addRagdoll(scene, { x: x + random(-0.2, 0.2), y });
  }
  return scene;
}
