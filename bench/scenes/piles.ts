// Scenes in motion, where contacts come and go.
import { seededRandom } from "prall";
import {
  addBody,
  addRandomBodies,
  bin,
  bounds,
  box,
  circle,
  emptyScene,
  gridCells,
  room,
  walls,
} from "./parts.ts";
import type { Geometry, Point, Scene } from "./types.ts";

export function balls(): Scene {
  const random = seededRandom(1);
  const scene = emptyScene({
    bounds: bounds(-45, 0, 45, 100),
    material: { friction: 0.3, restitution: 0 },
  });
  addBody(scene, bin(90, 100), { type: "static" });
  for (const { x, y } of gridCells({ count: 5000, columns: 125, spacing: 0.7, bottom: 1 })) {
    addBody(scene, [circle(random(0.2, 0.33))], { x: x + random(-0.02, 0.02), y });
  }
  return scene;
}

export function tumbler(): Scene {
  const scene = emptyScene({ bounds: bounds(-10, -10, 10, 10) });
  scene.boundsFrame = addBody(scene, room(20), { type: "kinematic", angularVelocity: 0.4 });
  for (const cell of gridCells({ count: 2000, columns: 50, spacing: 0.36, bottom: -9 })) {
    addBody(scene, [box(0.25, 0.25)], cell);
  }
  return scene;
}

function hills(halfWidth: number): Geometry[] {
  const top = (x: number): Point => ({ x, y: 2 + Math.sin(0.3 * x) + 0.5 * Math.sin(0.83 * x) });
  const pieces: Geometry[] = [];
  for (let x = -halfWidth; x < halfWidth; x += 2) {
    pieces.push({
      kind: "polygon",
      points: [{ x, y: -2 }, { x: x + 2, y: -2 }, top(x + 2), top(x)],
    });
  }
  return pieces;
}

/** 3,000 bodies times `scale`. The pile grows in width, so that each body has the same life. */
export function mixed(scale = 1): Scene {
  const halfWidth = 52 * scale;
  const scene = emptyScene({ bounds: bounds(-halfWidth, 0, halfWidth, 100) });
  addBody(scene, [...hills(halfWidth), ...walls(2 * halfWidth, 100)], { type: "static" });
  const grid = { count: 3000 * scale, columns: 100 * scale, spacing: 1.02, bottom: 4.5 };
  addRandomBodies(scene, seededRandom(2), grid);
  return scene;
}

export function tiny(): Scene {
  const scene = emptyScene({ bounds: bounds(-2.5, 0, 2.5, 10), timedSteps: 600 });
  addBody(scene, bin(5, 10), { type: "static" });
  addRandomBodies(scene, seededRandom(5), { count: 10, columns: 4, spacing: 1.1, bottom: 1 });
  return scene;
}
