import type { Random } from "prall";
import type { Bounds, Geometry, Point, Scene, SceneBody } from "./types.ts";

export function bounds(minX: number, minY: number, maxX: number, maxY: number): Bounds {
  return { minX, minY, maxX, maxY };
}

export function emptyScene(options: Partial<Scene> & Pick<Scene, "bounds">): Scene {
  return {
    gravity: { x: 0, y: -10 },
    material: { friction: 0.6, restitution: 0 },
    sleep: false,
    bodies: [],
    hinges: [],
    settleSteps: 1,
    timedSteps: 300,
    still: [],
    ...options,
  };
}

/** Adds a body, dynamic unless said otherwise, and gives its index. */
export function addBody(scene: Scene, shapes: Geometry[], state: Partial<SceneBody>): number {
  const atRest = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, angularVelocity: 0 };
  return (
    scene.bodies.push({ type: "dynamic", density: 1, bullet: false, ...atRest, ...state, shapes }) -
    1
  );
}

export function circle(radius: number): Geometry {
  return { kind: "circle", radius, x: 0, y: 0 };
}

export function box(width: number, height: number, x = 0, y = 0): Geometry {
  return { kind: "box", width, height, x, y };
}

export function capsule(from: Point, to: Point, radius: number): Geometry {
  return { kind: "capsule", from, to, radius };
}

function regularPolygon(sides: number, radius: number): Geometry {
  const points = Array.from({ length: sides }, (_, i) => {
    const angle = (2 * Math.PI * i) / sides;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  return { kind: "polygon", points };
}

/** A circle, capsule, box or polygon that reaches no further than `most` from its origin. */
export function randomShape(random: Random, most: number = 0.5): Geometry {
  const reach = random(0.6 * most, most);
  const half = reach / 2;
  switch (Math.floor(random(0, 4))) {
    case 0:
      return circle(reach);
    case 1:
      return capsule({ x: -half, y: 0 }, { x: half, y: 0 }, half);
    case 2:
      return box(1.6 * reach, 1.2 * reach);
    default:
      return regularPolygon(Math.floor(random(3, 9)), reach);
  }
}

/** Two walls, 2 m thick, that stand on y = 0 and are `width` apart. */
export function walls(width: number, height: number): Geometry[] {
  return [-1, 1].map((side) => box(2, height + 2, side * (width / 2 + 1), height / 2 - 1));
}

/** An open bin whose floor is at y = 0. */
export function bin(width: number, height: number): Geometry[] {
  return [box(width, 2, 0, -1), ...walls(width, height)];
}

/** A closed square room around the origin. */
export function room(size: number): Geometry[] {
  return [-1, 1].flatMap((side) => [
    box(size + 4, 2, 0, side * (size / 2 + 1)),
    box(2, size, side * (size / 2 + 1), 0),
  ]);
}

interface Grid {
  count: number;
  columns: number;
  spacing: number;
  bottom: number;
}

/** The cells of a grid centred on x = 0, from the bottom row up. */
export function gridCells({ count, columns, spacing, bottom }: Grid): Point[] {
  return Array.from({ length: count }, (_, i) => ({
    x: ((i % columns) - (columns - 1) / 2) * spacing,
    y: bottom + Math.floor(i / columns) * spacing,
  }));
}

export function addRandomBodies(scene: Scene, random: Random, grid: Grid): void {
  for (const cell of gridCells(grid)) {
    addBody(scene, [randomShape(random)], { ...cell, angle: random(-Math.PI, Math.PI) });
  }
}

/** Stacks 1 m boxes on the point (x, y), and gives the index of the top one. */
export function addPyramid(scene: Scene, base: number, x: number, y: number): number {
  for (let row = 0; row < base; row++) {
    const count = base - row;
    for (const cell of gridCells({ count, columns: count, spacing: 1, bottom: y + row + 0.5 })) {
      addBody(scene, [box(1, 1)], { x: x + cell.x, y: cell.y });
    }
  }
  return scene.bodies.length - 1;
}
