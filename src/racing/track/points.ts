import { check, distance } from "../../physics/helpers.ts";
import { type Point, PrallError } from "../../physics/index.ts";
import { trackLimits } from "./limits.ts";
import type { TrackPoint } from "./types.ts";

/** Points closer than this are one point. Far above the rounding of map coordinates. */
const SAME_PLACE = 1e-4;

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

/** The length of the straight steps from the first point to the last. */
export function pathLength(points: readonly Point[]): number {
  return points.reduce((sum, point, i) => sum + distance(points[Math.max(i - 1, 0)], point), 0);
}

/** `steps` + 1 points, equally far apart along a line. */
export function evenSteps(line: readonly Point[], steps: number): Point[] {
  const step = pathLength(line) / steps;
  const points: Point[] = [];
  let walked = 0;
  for (let i = 1; i < line.length; i++) {
    const length = distance(line[i - 1], line[i]);
    while (points.length < steps && points.length * step < walked + length) {
      points.push(between(line[i - 1], line[i], (points.length * step - walked) / length));
    }
    walked += length;
  }
  return [...points, line[line.length - 1]];
}

export function describePoint({ x, y }: Point): string {
  return `x ${x.toFixed(2)}, y ${y.toFixed(2)}`;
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
    if (kept.length === 0 || distance(kept[kept.length - 1], point) > SAME_PLACE) kept.push(point);
  }
  if (closed) {
    while (kept.length > 1 && distance(kept[0], kept[kept.length - 1]) <= SAME_PLACE) kept.pop();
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
  if (points.length > 0 && points.every(({ left, right }) => left + right === 0)) {
    throw new PrallError("invalid-argument", "Track: left and right are 0 at every point");
  }
  return distinct("Track: points", points, closed);
}

/** Without the points that are within `spacing` of the one before. Both ends stay. */
export function thin<T extends Point>(points: readonly T[], spacing: number): T[] {
  const last = points[points.length - 1];
  const kept = [points[0]];
  for (const point of points) {
    if (distance(kept[kept.length - 1], point) >= spacing) kept.push(point);
  }
  while (kept.length > 1 && distance(kept[kept.length - 1], last) < spacing) kept.pop();
  return [...kept, last];
}
