// Tidies a polygon's outline as drawing tools export it, and refuses one that encloses nothing.
import { PrallError } from "../error.ts";
import { type Point, distance, turn } from "../point.ts";

/** Points closer than this share of the outline's extent are one point. The core keeps f32. */
const SAME = 1e-6;

export function extentOf(points: readonly Point[]): number {
  return points.reduce((most, each) => Math.max(most, distance(points[0] as Point, each)), 0);
}

export function signedArea(points: readonly Point[]): number {
  let sum = 0;
  for (let index = 2; index < points.length; index++) {
    sum += turn(points[0] as Point, points[index - 1] as Point, points[index] as Point);
  }
  return sum / 2;
}

/** The outline without repeated points, and without points that lie on a straight side. */
export function withoutNeedlessPoints(points: readonly Point[]): Point[] {
  const tolerance = SAME * extentOf(points);
  const needless = (a: Point, b: Point, c: Point): boolean =>
    distance(b, c) <= tolerance ||
    Math.abs(turn(a, b, c)) <= 1e-9 * distance(a, b) * distance(b, c);
  const kept: Point[] = [];
  for (const next of points) {
    while (kept.length >= 2 && needless(kept.at(-2) as Point, kept.at(-1) as Point, next))
      kept.pop();
    if (kept.length !== 1 || distance(kept[0] as Point, next) > tolerance) kept.push(next);
  }
  let start = 0;
  while (kept.length - start >= 3) {
    const [last, first] = [kept.at(-1) as Point, kept[start] as Point];
    if (needless(kept.at(-2) as Point, last, first)) kept.pop();
    else if (needless(last, first, kept[start + 1] as Point)) start++;
    else break;
  }
  return kept.slice(start);
}

interface Side {
  from: Point;
  to: Point;
  left: number;
  right: number;
}

function straddles(side: Side, other: Side): boolean {
  return turn(side.from, side.to, other.from) * turn(side.from, side.to, other.to) < 0;
}

/** The start of a side that crosses another. Only sides that overlap in x are compared. */
export function findCrossing(points: readonly Point[]): Point | undefined {
  const sides = points
    .map((from, index): Side => {
      const to = points[(index + 1) % points.length] as Point;
      return { from, to, left: Math.min(from.x, to.x), right: Math.max(from.x, to.x) };
    })
    .toSorted((a, b) => a.left - b.left);
  for (const [index, side] of sides.entries()) {
    for (let later = index + 1; later < sides.length; later++) {
      const other = sides[later] as Side;
      if (other.left > side.right) break;
      if (straddles(side, other) && straddles(other, side)) return side.from;
    }
  }
  return undefined;
}

/** The tidy outline, turning from +x towards +y. */
export function checkOutline(name: string, given: readonly Point[]): Point[] {
  const points = withoutNeedlessPoints(given);
  if (points.length < 3) {
    const message = `${name} must be at least 3 points that are not on one line`;
    throw new PrallError("invalid-argument", message);
  }
  const crossing = findCrossing(points);
  if (crossing) {
    const message = `${name} must not cross itself, but does at the side that starts at (${crossing.x}, ${crossing.y})`;
    throw new PrallError("invalid-argument", message);
  }
  return signedArea(points) < 0 ? points.toReversed() : points;
}
