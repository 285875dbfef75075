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
  randomShape,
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

export function bouncing(): Scene {
  const random = seededRandom(7);
  const scene = emptyScene({
    bounds: bounds(-60, 0, 60, 120),
    material: { friction: 0.1, restitution: 0.9 },
  });
  addBody(scene, room(120), { type: "static", y: 60 });
  for (const cell of gridCells({ count: 3000, columns: 100, spacing: 1.15, bottom: 1 })) {
    addBody(scene, [circle(random(0.2, 0.33))], { ...cell, vx: random(-4, 4), vy: random(-4, 4) });
  }
  return scene;
}

/** Every engine gets the same convex parts, since most cannot split a concave outline. */
export function concave(): Scene {
  const random = seededRandom(8);
  const scene = emptyScene({ bounds: bounds(-30, 0, 30, 100) });
  addBody(scene, bin(60, 100), { type: "static" });
  const bar = box(1, 0.25, 0, -0.375);
  const upright = (x: number): Geometry => box(0.25, 0.75, x, 0.125);
  const letters = [
    [bar, upright(-0.375)],
    [bar, upright(0)],
    [bar, upright(-0.375), upright(0.375)],
  ];
  for (const cell of gridCells({ count: 1000, columns: 40, spacing: 1.45, bottom: 1 })) {
    const letter = letters[Math.floor(random(0, letters.length))];
    addBody(scene, letter, { ...cell, angle: random(-Math.PI, Math.PI) });
  }
  return scene;
}

/** Each tile is a body of its own, as a map loader makes them. */
export function tileMap(): Scene {
  const random = seededRandom(9);
  const [halfWidth, depth] = [250, 20];
  const scene = emptyScene({
    bounds: bounds(-halfWidth, 0, halfWidth, 100),
    material: { friction: 0.2, restitution: 0 },
  });
  addBody(scene, walls(2 * halfWidth, 100), { type: "static" });
  for (let x = 0.5 - halfWidth; x < halfWidth; x++) {
    const surface = Math.round(2 + 1.4 * Math.sin(0.11 * x) + 0.6 * Math.sin(0.31 * x));
    for (let row = 0; row < depth; row++)
      addBody(scene, [box(1, 1)], { type: "static", x, y: surface - row - 0.5 });
  }
  for (const cell of gridCells({ count: 600, columns: 300, spacing: 1.6, bottom: 5 })) {
    addBody(scene, [randomShape(random)], { ...cell, vx: random(-6, 6) });
  }
  return scene;
}
