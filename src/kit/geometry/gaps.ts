// Distances between fragments, measured on their convex pieces.
import { greatest, pairs } from "d3-array";
import { distance, lengthOf, turn } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import type { Fragment } from "./fragments.ts";
import { type Bounds, between, boundsOf } from "./points.ts";

/** The strip along a piece's longest side that holds all its corners. */
interface Band {
  from: Point;
  to: Point;
  /** Its width times the side's length. */
  depth: number;
}

/** All within `radius` of a point, a segment or a convex polygon. */
export interface Convex {
  corners: readonly Point[];
  radius: number;
  bounds: Bounds;
  band: Band;
  fragment: Fragment;
}

function bandOf(corners: readonly Point[]): Band {
  const sides = pairs([...corners, corners[0] as Point]);
  const [from, to] = greatest(sides, (ends) => distance(ends[0], ends[1])) as [Point, Point];
  return { from, to, depth: Math.max(...corners.map((corner) => turn(from, to, corner))) };
}

export function convexesOf(fragment: Fragment): Convex[] {
  return fragment.drafts.flatMap(({ blueprint: { figure } }) =>
    figure.pieces.map((corners) => {
      const { radius } = figure;
      const bounds = boundsOf(corners, radius);
      return { corners, radius, bounds, band: bandOf(corners), fragment };
    }),
  );
}

/** No two things within these bounds are nearer. */
export function leastGap(a: Bounds, b: Bounds): number {
  return lengthOf(
    Math.max(0, a.left - b.right, b.left - a.right),
    Math.max(0, a.top - b.bottom, b.top - a.bottom),
  );
}

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const along = (point.x - from.x) * x + (point.y - from.y) * y;
  const share = along <= 0 ? 0 : Math.min(1, along / (x * x + y * y));
  return distance(point, between(from, to, share));
}

function distanceToCorners(point: Point, corners: readonly Point[]): number {
  let inside = corners.length > 2;
  let least = Infinity;
  let from = corners.at(-1) as Point;
  for (const to of corners) {
    inside &&= turn(from, to, point) >= 0;
    least = Math.min(least, distanceToSegment(point, from, to));
    from = to;
  }
  return inside ? 0 : least;
}

function sidesCross(a: readonly Point[], b: readonly Point[]): boolean {
  return a.some((to, index) => {
    const from = a.at(index - 1) as Point;
    return b.some((end, other) => {
      const start = b.at(other - 1) as Point;
      return (
        turn(from, to, start) * turn(from, to, end) < 0 &&
        turn(start, end, from) * turn(start, end, to) < 0
      );
    });
  });
}

/** A quick test that settles most pairs of long, slanting pieces, whose bounds say little. */
function liesBeyond({ band: { from, to, depth } }: Convex, other: Convex, reach: number): boolean {
  const margin = reach * distance(from, to);
  return (
    other.corners.every((corner) => turn(from, to, corner) < -margin) ||
    other.corners.every((corner) => turn(from, to, corner) > depth + margin)
  );
}

/** Whether they overlap, or are at most `gap` apart. */
export function touch(a: Convex, b: Convex, gap: number): boolean {
  const reach = a.radius + b.radius + gap;
  if (liesBeyond(a, b, reach) || liesBeyond(b, a, reach)) return false;
  return (
    a.corners.some((corner) => distanceToCorners(corner, b.corners) <= reach) ||
    b.corners.some((corner) => distanceToCorners(corner, a.corners) <= reach) ||
    sidesCross(a.corners, b.corners)
  );
}

/** The fragment that is nearest to a point. Of equally near ones, the first. */
export function nearestTo(point: Point, convexes: readonly Convex[]): Fragment {
  const spot = boundsOf([point]);
  let best = { gap: Infinity, fragment: (convexes[0] as Convex).fragment };
  for (const { corners, radius, bounds, fragment } of convexes) {
    if (leastGap(spot, bounds) >= best.gap) continue;
    const gap = Math.max(0, distanceToCorners(point, corners) - radius);
    if (gap < best.gap) best = { gap, fragment };
  }
  return best.fragment;
}
