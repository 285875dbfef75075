// The violent moments of a game, in which the slowest step matters more than the mean.
import { seededRandom, type Random } from "prall";
import {
  addBody,
  bin,
  bounds,
  box,
  circle,
  emptyScene,
  gridCells,
  randomShape,
  room,
} from "./parts.ts";
import type { Scene } from "./types.ts";

const anyAngle = (random: Random): number => random(-Math.PI, Math.PI);

/** A loose heap of 300 bodies. Its bin is tall and has a lid, since a shot throws some of them far. */
function heap(random: Random, restitution: number): Scene {
  const scene = emptyScene({
    bounds: bounds(-7, 0, 7, 400),
    material: { friction: 0.6, restitution },
    timedSteps: 150,
  });
  addBody(scene, [...bin(14, 400), box(14, 2, 0, 400)], { type: "static" });
  for (const cell of gridCells({ count: 300, columns: 26, spacing: 0.52, bottom: 0.3 })) {
    addBody(scene, [randomShape(random, 0.25)], { ...cell, angle: anyAngle(random) });
  }
  return scene;
}

/** The bullets start so high that the heap has a second to settle. */
export function shotgun(): Scene {
  const random = seededRandom(12);
  const scene = heap(random, 0);
  for (let i = 0; i < 50; i++) {
    const launch = { x: 0.26 * i - 6.4, y: random(300, 305), vy: -300 };
    addBody(scene, [circle(0.04)], { ...launch, density: 20, bullet: true });
  }
  return scene;
}

export function cannonball(): Scene {
  const scene = heap(seededRandom(13), 0.5);
  addBody(scene, [circle(1)], { y: 80, vy: -60, density: 8, bullet: true });
  return scene;
}

/** Inner bodies are the fastest, so they run into the outer ones. */
export function blast(): Scene {
  const random = seededRandom(14);
  const scene = emptyScene({
    bounds: bounds(-25, -25, 25, 25),
    material: { friction: 0.6, restitution: 0.3 },
    timedSteps: 150,
  });
  addBody(scene, room(50), { type: "static" });
  for (const { x, y } of gridCells({ count: 2000, columns: 50, spacing: 0.62, bottom: -12 })) {
    const push = 40 / Math.hypot(x, y, 1) / (1 + Math.hypot(x, y) / 5);
    const launch = { x, y, vx: push * x, vy: push * y };
    addBody(scene, [randomShape(random, 0.3)], { ...launch, angle: anyAngle(random) });
  }
  return scene;
}

export function ballPit(): Scene {
  const random = seededRandom(15);
  const scene = emptyScene({
    bounds: bounds(-15, 0, 15, 100),
    material: { friction: 0.6, restitution: 0.8 },
  });
  addBody(scene, bin(30, 100), { type: "static" });
  for (const { x, y } of gridCells({ count: 1500, columns: 40, spacing: 0.72, bottom: 2 })) {
    addBody(scene, [circle(random(0.2, 0.3))], { x: x + random(-0.03, 0.03), y });
  }
  return scene;
}

export function collapse(): Scene {
  const random = seededRandom(16);
  const scene = emptyScene({ bounds: bounds(-21, 0, 21, 100) });
  addBody(scene, bin(42, 100), { type: "static" });
  for (const cell of gridCells({ count: 480, columns: 24, spacing: 1.65, bottom: 1 })) {
    addBody(scene, [box(1.5, 0.12)], { ...cell, angle: anyAngle(random) });
  }
  return scene;
}
