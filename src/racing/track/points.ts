import * as check from "../../physics/check.ts";
import { PrallError } from "../../physics/error.ts";
import { type Point, lengthOf } from "../../physics/point.ts";
import { trackLimits } from "./limits.ts";
import type { TrackPoint } from "./types.ts";

/** Points closer than this are one point. Far above the rounding of map coordinates. */
const SAME_PLACE = 1e-4;

export function gap(a: Point, b: Point): number {
  return lengthOf(b.x - a.x, b.y - a.y);
}

export function checkCount(name: string, count: number): void {
  if (count <= trackLimits.points) return;
  throw new PrallError("limit", `${name} may have at most ${trackLimits.points} points`);
}

/** Without points that repeat the one before, or on a closed line the first. */
export function distinct<T extends Point>(
  name: string,
  points: readonly T[],
  closed: boolean,
): T[] {
  const kept: T[] = [];
  for (const point of points) {
    if (kept.length === 0 || gap(kept[kept.length - 1], point) > SAME_PLACE) kept.push(point);
  }
  if (closed) {
    while (kept.length > 1 && gap(kept[0], kept[kept.length - 1]) <= SAME_PLACE) kept.pop();
  }
  const least = closed ? 3 : 2;
  if (kept.length >= least) return kept;
  const message = `${name} must have at least ${least} different points, got ${kept.length}`;
  throw new PrallError("invalid-argument", message);
}

export function checkLine(name: string, value: unknown): Point[] {
  const given = check.list(name, value);
  checkCount(name, given.length);
  return Array.from(given, (point, i) =>
    check.point(`${name}[${i}]`, point, trackLimits.coordinate),
  );
}

export function checkWidth(name: string, value: unknown): number {
  return check.positive(name, value, trackLimits.coordinate);
}

export function checkCentreLine(options: check.Unchecked, closed: boolean): TrackPoint[] {
  const half =
    options.width === undefined ? undefined : checkWidth("Track: width", options.width) / 2;
  const points = checkLine("Track: points", options.points).map(({ x, y }, i) => {
    const given = (options.points as check.Unchecked[])[i];
    const side = (key: "left" | "right"): number => {
      const name = `Track: points[${i}].${key}`;
      const value = check.or(given[key], half);
      if (value !== undefined) return check.nonNegative(name, value, trackLimits.coordinate);
      throw new PrallError("invalid-argument", `${name} is missing: give it, or the option width`);
    };
    return { x, y, left: side("left"), right: side("right") };
  });
  return distinct("Track: points", points, closed);
}
