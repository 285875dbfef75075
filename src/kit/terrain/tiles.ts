// Terrain is kept in square tiles, so that a crater costs the same in any size of landscape.
// Coordinates here are whole numbers, on which Clipper's cuts do not fail by rounding.
import { Clipper, FillRule, type Path64, type Paths64 } from "clipper2-ts";
import { PrallError } from "../../physics/index.ts";

/** Grid units along the side of a tile. */
export const TILE = 16_384;
/** Tiles from the origin. Within this, the product of two coordinates is exact. */
export const FURTHEST = 4096;
/** Tiles in the rectangle round one region. */
const MOST_TILES = 65_536;

export function areaOf(paths: Paths64): number {
  return Clipper.areaPaths(paths);
}

export function unite(paths: Paths64, more: Paths64 = []): Paths64 {
  return Clipper.union(paths, more, FillRule.NonZero);
}

export function subtract(paths: Paths64, cut: Paths64): Paths64 {
  return Clipper.difference(paths, cut, FillRule.NonZero);
}

/** The parts on the two sides of the line on which the coordinate `axis` is `at`. */
export function split(paths: Paths64, axis: "x" | "y", at: number): Paths64[] {
  const { left, top, right, bottom } = Clipper.getBoundsPaths(paths);
  return [-1, 1].map((side) => {
    const low = { x: left - 1, y: top - 1 };
    const high = { x: right + 1, y: bottom + 1 };
    (side < 0 ? high : low)[axis] = at;
    const half = [low, { x: high.x, y: low.y }, high, { x: low.x, y: high.y }];
    return Clipper.intersect(paths, [half], FillRule.NonZero);
  });
}

interface Span {
  axis: "x" | "y";
  first: number;
  count: number;
}

/** The columns and the rows that the paths reach into, in cells of this side. */
function spansOf(paths: Paths64, side: number): [Span, Span] {
  const { left, top, right, bottom } = Clipper.getBoundsPaths(paths);
  const span = (axis: Span["axis"], low: number, high: number): Span => {
    const first = Math.floor(low / side);
    return { axis, first, count: Math.ceil(high / side) - first };
  };
  return [span("x", left, right), span("y", top, bottom)];
}

function halve(paths: Paths64, [columns, rows]: [Span, Span], side: number): Paths64[] {
  const { axis, first, count } = columns.count >= rows.count ? columns : rows;
  return split(paths, axis, (first + Math.floor(count / 2)) * side);
}

export function checkReach(call: string, outline: Path64, tileSize: number): void {
  const spans = spansOf([outline], TILE);
  const advice = "give the terrain a larger tileSize";
  if (spans.some(({ first, count }) => first < -FURTHEST || first + count > FURTHEST)) {
    const message = `${call}: terrain must lie within ±${FURTHEST * tileSize} of the origin; ${advice}`;
    throw new PrallError("limit", message);
  }
  if (spans[0].count * spans[1].count > MOST_TILES) {
    throw new PrallError("limit", `${call}: a region can span ${MOST_TILES} tiles; ${advice}`);
  }
}

/** The parts of the paths that lie in one tile each. */
export function byTile(paths: Paths64): Paths64[] {
  if (paths.length === 0) return [];
  const spans = spansOf(paths, TILE);
  const [columns, rows] = spans;
  if (columns.count <= 1 && rows.count <= 1) return [paths];
  return halve(paths, spans, TILE).flatMap(byTile);
}

/** Crumbs and slivers that are thinner than this many grid units are left out of the shapes. */
const THINNEST = 2;

function isSubstantial(path: Path64): boolean {
  const [columns, rows] = spansOf([path], 1);
  return Math.abs(Clipper.area(path)) >= THINNEST * Math.max(columns.count, rows.count);
}

/**
 * Covers the paths with polygons that have no holes, by cutting through each hole. An outline that
 * `plan` refuses, as one that rounding has made to cross itself, is halved until its parts pass.
 */
export function cover<T>(all: Paths64, plan: (outline: Path64) => T | undefined): T[] {
  const paths = all.filter(isSubstantial);
  const hole = paths.find((path) => !Clipper.isPositive(path));
  if (hole) return halve(paths, spansOf([hole], 1), 1).flatMap((half) => cover(half, plan));
  return paths.flatMap((path) => {
    const planned = plan(path);
    if (planned) return [planned];
    return halve([path], spansOf([path], 1), 1).flatMap((half) => cover(half, plan));
  });
}
