import { turn } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { checkPoints } from "./points.ts";

const MOST_POINTS = 100_000;

/** One side of the hull of sorted points, without its last corner. */
function sideOf(sorted: readonly Point[]): Point[] {
  const side: Point[] = [];
  for (const next of sorted) {
    while (side.length >= 2 && turn(side.at(-2) as Point, side.at(-1) as Point, next) <= 0) {
      side.pop();
    }
    side.push(next);
  }
  return side.slice(0, -1);
}

/** Andrew's monotone chain. */
export function hullOf(points: readonly Point[]): Point[] {
  const sorted = points
    .toSorted((a, b) => a.x - b.x || a.y - b.y)
    .filter(({ x, y }, index, all) => x !== all[index - 1]?.x || y !== all[index - 1]?.y);
  return sorted.length < 3 ? sorted : [...sideOf(sorted), ...sideOf(sorted.toReversed())];
}

/**
 * The corners of the smallest convex outline round the points. They start at the least x and turn
 * from +x towards +y. Points that lie on one line give its two ends.
 */
export function convexHull(points: readonly Point[]): Point[] {
  return hullOf(checkPoints("convexHull: points", points, MOST_POINTS));
}
