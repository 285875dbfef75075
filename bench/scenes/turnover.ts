// Scenes that destroy and create bodies as they run.
import { seededRandom } from "prall";
import {
  addBody,
  addPyramid,
  addRandomBodies,
  bin,
  bounds,
  circle,
  emptyScene,
  gridCells,
  room,
} from "./parts.ts";
import type { Launch, Scene } from "./types.ts";

/** A volley, and then six shots a second, each in place of the oldest. */
export function projectiles(): Scene {
  const random = seededRandom(10);
  const scene = emptyScene({ bounds: bounds(-60, 0, 60, 120) });
  addBody(scene, room(120), { type: "static", y: 60 });
  for (const x of [-25, -2, 21, 44]) addPyramid(scene, 20, x, 0);
  const inlets = Array.from({ length: 30 }, (_, i): Launch => {
    const [x, y] = [-57, 15 + i];
    const aim = Math.atan2(random(5, 15) - y, random(-30, 50) - x);
    const speed = random(40, 80);
    return { x, y, vx: speed * Math.cos(aim), vy: speed * Math.sin(aim) };
  });
  const bodies = inlets.map((inlet) =>
    addBody(scene, [circle(0.25)], { ...inlet, density: 20, bullet: true }),
  );
  scene.turnover = { bodies, inlets, perStep: 0.1 };
  return scene;
}

/** The oldest bodies lie at the bottom, so the pile sinks as fast as the rain builds it up. */
export function spawning(): Scene {
  const random = seededRandom(11);
  const scene = emptyScene({ bounds: bounds(-64, 0, 64, 100) });
  addBody(scene, bin(128, 100), { type: "static" });
  const [count, columns, spacing] = [1800, 120, 1.05];
  addRandomBodies(scene, random, { count, columns, spacing, bottom: 1 });
  const row = gridCells({ count: columns, columns, spacing, bottom: 18 });
  scene.turnover = {
    bodies: [...scene.bodies.keys()].slice(-count),
    perStep: 10,
    // A body is well clear of its inlet when the next comes, 12 steps later.
    inlets: row.map((cell) => ({ ...cell, vx: 0, vy: -6 })),
  };
  return scene;
}
