// Makes polygons that a body accepts from any outlines: those that cross themselves, and those with holes.
import { Clipper, FillRule, type Path64 } from "clipper2-ts";
import type { TerrainOutline } from "../kit/index.ts";
import { cover } from "../kit/terrain/tiles.ts";
import { figureOf } from "../physics/helpers.ts";
import { type GeometryOptions, type Point, PrallError, limits } from "../physics/index.ts";

/** Grid units across the outlines. Products of two coordinates stay exact. */
const GRID = 1 << 22;

export interface Region {
  outlines: TerrainOutline[];
  shapes: GeometryOptions[];
}

export interface Filling {
  evenOdd: boolean;
  /** How far a point may lie from the result, if that lets it be left out. */
  tolerance: number;
  /** One metre. Crumbs that are too small for a world with that are left out. */
  metre: number;
}

export function isPolygon(points: readonly Point[], metre: number): boolean {
  try {
    return (
      points.length <= limits.points && figureOf("", { kind: "polygon", points }, metre).area > 0
    );
  } catch (error) {
    if (error instanceof PrallError) return false;
    throw error;
  }
}

/** Starts at its top left point, which is then a corner, and ends there again. */
function thinned(path: Path64, tolerance: number): Path64 {
  const first = path.reduce(
    (best, { x, y }, at) => (x + y < path[best].x + path[best].y ? at : best),
    0,
  );
  const [start, ring] = [path[first], [...path.slice(first), ...path.slice(0, first)]];
  const away = ({ x, y }: Point): number => Math.abs(x - start.x) + Math.abs(y - start.y);
  const far = ring.reduce((best, point, at) => (away(point) > away(ring[best]) ? at : best), 0);
  const halves = [ring.slice(0, far + 1), [...ring.slice(far), start]];
  return halves.flatMap((half) => Clipper.ramerDouglasPeucker(half, tolerance).slice(0, -1));
}

export function fill(
  rings: readonly (readonly Point[])[],
  { evenOdd, tolerance, metre }: Filling,
): Region {
  const reach = rings
    .flat()
    .reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  if (reach === 0) return { outlines: [], shapes: [] };
  // A power of two keeps whole pixels whole.
  let unit = 1;
  while (reach / unit > GRID) unit *= 2;
  while (reach / unit <= GRID / 2) unit /= 2;
  const paths = rings.map((ring) =>
    ring.map(({ x, y }) => ({ x: Math.round(x / unit), y: Math.round(y / unit) })),
  );
  let united = Clipper.union(paths, [], evenOdd ? FillRule.EvenOdd : FillRule.NonZero);
  if (tolerance > 0) {
    united = Clipper.union(
      united.map((path) => thinned(path, tolerance / unit)),
      [],
      FillRule.NonZero,
    );
  }
  const pointsOf = (path: Path64): Point[] =>
    path.map(({ x, y }) => ({ x: x * unit, y: y * unit }));
  const least = 10 * limits.smallest * metre;
  const plan = (path: Path64): GeometryOptions[] | undefined => {
    const points = pointsOf(path);
    if (isPolygon(points, metre)) return [{ kind: "polygon", points }];
    const { left, right, top, bottom } = Clipper.getBoundsPaths([path]);
    const isCrumb = Clipper.area(path) * unit < least * Math.max(right - left, bottom - top);
    return isCrumb ? [] : undefined;
  };
  return {
    outlines: united
      .toSorted((a, b) => Math.abs(Clipper.area(b)) - Math.abs(Clipper.area(a)))
      .map((path) => ({ points: pointsOf(path), hole: !Clipper.isPositive(path) })),
    shapes: cover(united, plan).flat(),
  };
}
