// Scenes for the engines that have liquids.
import { seededRandom } from "prall";
import { addBody, bin, bounds, box, circle, emptyScene, gridCells, room } from "./parts.ts";
import type { Bounds, Liquid, Scene, SceneEntry } from "./types.ts";

const SPACING = 0.05;

function pool({ minX, minY, maxX, maxY }: Bounds): Liquid {
  const [columns, rows] = [maxX - minX, maxY - minY].map((length) => Math.round(length / SPACING));
  const cells = gridCells({
    count: columns * rows,
    columns,
    spacing: SPACING,
    bottom: minY + SPACING / 2,
  });
  return { spacing: SPACING, positions: cells.flatMap(({ x, y }) => [x + (minX + maxX) / 2, y]) };
}

/** A closed tank with water against its left wall. */
function tank(width: number, height: number, [length, depth]: number[], timedSteps: number): Scene {
  const inside = bounds(-width / 2, 0, width / 2, height);
  const liquid = pool({ ...inside, maxX: inside.minX + length, maxY: depth });
  const scene = emptyScene({ bounds: inside, liquid, timedSteps });
  addBody(scene, [...bin(width, height), box(width + 4, 2, 0, height + 1)], { type: "static" });
  return scene;
}

function flotsam(): Scene {
  const random = seededRandom(21);
  const scene = tank(12, 8, [12, 2], 300);
  for (const [i, cell] of gridCells({
    count: 100,
    columns: 20,
    spacing: 0.58,
    bottom: 2.5,
  }).entries()) {
    const shape = i % 2 ? circle(random(0.12, 0.22)) : box(random(0.25, 0.45), random(0.2, 0.35));
    addBody(scene, [shape], { ...cell, density: random(0.3, 1.5) });
  }
  return scene;
}

function drum(): Scene {
  const inside = bounds(-2.5, -2.5, 2.5, 2.5);
  const scene = emptyScene({ bounds: inside, liquid: pool({ ...inside, maxY: 0 }) });
  scene.boundsFrame = addBody(scene, room(5), { type: "kinematic", angularVelocity: 1 });
  return scene;
}

/** It has 1,200 particles for each metre of its length. */
export function lake(length: number): Scene {
  return tank(1.25 * length, 8, [length, 3], 120);
}

export const puddle = (): Scene => tank(4, 4, [1.5, 2.5], 600);

export const liquidScenes: readonly SceneEntry[] = [
  {
    name: "puddle",
    title: "Liquid: puddle",
    description: "1,500 particles of water spread in a small tank.",
    view: bounds(-2.3, -0.3, 2.3, 4.3),
    create: puddle,
  },
  {
    name: "dam",
    title: "Liquid: dam break",
    description: "A column of water, 5 m high and of 10,000 particles, falls into a tank.",
    view: bounds(-6.5, -0.5, 6.5, 7),
    create: () => tank(12, 10, [5, 5], 300),
  },
  {
    name: "flotsam",
    title: "Liquid: flotsam",
    description: "100 bodies, light and heavy, fall into 9,600 particles of water.",
    view: bounds(-6.5, -0.5, 6.5, 5.5),
    create: flotsam,
  },
  {
    name: "drum",
    title: "Liquid: drum",
    description: "5,000 particles of water in a square drum that turns.",
    view: bounds(-3.8, -3.8, 3.8, 3.8),
    create: drum,
  },
  {
    name: "lake",
    title: "Liquid: lake",
    description: "A lake of 48,000 particles breaks out at one end.",
    view: bounds(-26, -1, 26, 8),
    create: () => lake(40),
  },
];
