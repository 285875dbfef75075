// A polygon with round corners is a smaller one with a radius round it. Outlines turn from +x towards +y.
import { PrallError } from "../error.ts";
import { atan2, cos, sin } from "../trigonometry.ts";
import { type Point, distance } from "../point.ts";
import { type Measures, triangleMeasures } from "./measures.ts";
import { extentOf, findCrossing, withoutNeedlessPoints } from "./outline.ts";

/** The share of an outline's extent by which a side may shrink past nothing, through rounding. */
const SLACK = 1e-9;
const SIDES_OF_CIRCLE = 64;

interface Corner {
  point: Point;
  /** The direction that leads out of the side before it, and how far that turns here. */
  heading: number;
  bend: number;
  /** The middle of its arc: a radius from both sides. */
  center: Point;
}

function stepFrom({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + length * cos(angle), y: y + length * sin(angle) };
}

export function roundCorners(points: readonly Point[], radius: number): Corner[] {
  return points.map((point, index) => {
    const [before, after] = [
      points.at(index - 1) as Point,
      points[(index + 1) % points.length] as Point,
    ];
    const [x, y, nextX, nextY] = [
      point.x - before.x,
      point.y - before.y,
      after.x - point.x,
      after.y - point.y,
    ];
    const heading = atan2(-x, y);
    const bend =
      points.length === 2 ? Math.PI : atan2(x * nextY - y * nextX, x * nextX + y * nextY);
    return {
      point,
      heading,
      bend,
      center: stepFrom(point, heading + bend / 2, -radius / cos(bend / 2)),
    };
  });
}

/** The corners of the smaller polygon. It may have shrunk to a line or a point. */
export function innerOutline(name: string, corners: readonly Corner[], radius: number): Point[] {
  const slack = SLACK * extentOf(corners.map(({ point }) => point));
  const lengths = corners.map(({ center, heading }, index) => {
    const before = (corners.at(index - 1) as Corner).center;
    return (center.y - before.y) * cos(heading) - (center.x - before.x) * sin(heading);
  });
  const inner = corners
    .filter((_, index) => (lengths[index] as number) > slack)
    .map(({ center }) => center);
  if (lengths.some((length) => length < -slack) || findCrossing(inner)) {
    throw new PrallError(
      "invalid-argument",
      `${name} must leave room for every corner, got ${radius}`,
    );
  }
  if (inner.length === 0) return [(corners[0] as Corner).center];
  const tidy = inner.length < 3 ? inner : withoutNeedlessPoints(inner);
  if (tidy.length >= 3) return tidy;
  const furthestFrom = (from: Point): Point =>
    inner.reduce((best, each) => (distance(from, each) > distance(from, best) ? each : best));
  const end = furthestFrom(inner[0] as Point);
  return [end, furthestFrom(end)];
}

/** What rounding does to the measures: it takes a kite off, and puts a sector of a circle back. */
export function cutOffBy({ point, heading, bend, center }: Corner, radius: number): Measures[] {
  if (bend <= 0) return [];
  const area = (radius * radius * bend) / 2;
  const arm = (4 * radius * sin(bend / 2)) / (3 * bend);
  const centroid = stepFrom(center, heading + bend / 2, arm);
  return [
    triangleMeasures(center, point, stepFrom(center, heading, radius)),
    triangleMeasures(center, stepFrom(center, heading + bend, radius), point),
    { area, centroid, moment: area * ((radius * radius) / 2 - arm * arm) },
  ];
}

/** Points on the outline of all that is within `radius` of a point, a line or a polygon. */
export function roundedOutline(inner: readonly Point[], radius: number): Point[] {
  const isPoint = inner.length === 1;
  return roundCorners(inner, 0).flatMap(({ point, heading, bend: turn }) => {
    const bend = isPoint ? 2 * Math.PI : turn;
    if (bend <= 0) return stepFrom(point, heading + bend / 2, radius / cos(bend / 2));
    const sides = Math.ceil((SIDES_OF_CIRCLE * bend) / (2 * Math.PI));
    const count = isPoint ? sides : sides + 1;
    return Array.from({ length: count }, (_, side) =>
      stepFrom(point, heading + (bend * side) / sides, radius),
    );
  });
}
