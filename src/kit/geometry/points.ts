import { check } from "../../physics/helpers.ts";
import { type Point, PrallError } from "../../physics/index.ts";

/** Copies of at most `most` points, each within `reach` of the origin in x and y. */
export function checkPoints(name: string, value: unknown, most: number, reach?: number): Point[] {
  const given = check.list(name, value);
  if (given.length > most) {
    throw new PrallError("limit", `${name} can have ${most} points, got ${given.length}`);
  }
  return Array.from(given, (each, index) => check.point(`${name}[${index}]`, each, reach));
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boundsOf(points: readonly Point[], margin = 0): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x - margin);
    bounds.top = Math.min(bounds.top, y - margin);
    bounds.right = Math.max(bounds.right, x + margin);
    bounds.bottom = Math.max(bounds.bottom, y + margin);
  }
  return bounds;
}

export function longerSideOf({ left, top, right, bottom }: Bounds): number {
  return Math.max(right - left, bottom - top);
}

/** The point at this share of the way. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}
