// What the shapes of two lines tell about them.
import { polygonContains } from "d3-polygon";
import type { Point } from "../../../physics/index.ts";
import { evenSteps, thin } from "../../track/points.ts";
import { SegmentTree } from "../../track/polyline.ts";
import { cosineOfTurn } from "../closure.ts";
import { type Piece, goesRound } from "./piece.ts";

const PROBES = 64;
/** A line inside another may be the track if it has at least this share of the other's length. */
const LEAST_ENCLOSED = 0.08;
/** Radians. A fence turns by more than this at a post, and a road that is drawn as a curve does not. */
const CORNER = 0.5;
/** A lap's corners are looked for between points that are this share of its length apart. */
const CORNER_SPAN = 1 / 2000;

/** Shares of the length by which two lines may differ, in length and in place, and be one. */
export const COPY = [1e-3, 3e-4] as const;

/** How far places all along a line are from the line of a tree. */
export function gapsTo(tree: SegmentTree, line: readonly Point[]): number[] {
  return evenSteps(line, PROBES).map((probe) =>
    Math.sqrt(tree.squaredGap(probe, tree.nearest(probe))),
  );
}

/** Whether the lengths differ, and the lines part, by less than these shares of the length. */
export function areAlike(a: Piece, b: Piece, inLength: number, inPlace: number): boolean {
  if (Math.abs(a.length - b.length) > inLength * a.length) return false;
  return Math.max(...gapsTo(new SegmentTree(a.plane), b.plane)) < inPlace * a.length;
}

/** Whether it turns mostly at corners. */
function isAngular({ plane, length }: Piece): boolean {
  const points = thin(plane, CORNER_SPAN * length);
  const turns = points
    .slice(2)
    .map((point, i) => Math.acos(Math.min(1, cosineOfTurn(points[i], points[i + 1], point))));
  return turns.reduce((lead, turn) => lead + (turn > CORNER ? turn : -turn), 0) > 0;
}

/** Whether `outer` is a site's boundary or a drawing's background, round the lap `inner`. */
export function isFrameOf(outer: Piece, inner: Piece): boolean {
  if (!goesRound(outer) || inner.length < LEAST_ENCLOSED * outer.length) return false;
  const ring = outer.plane.map(({ x, y }): [number, number] => [x, y]);
  const isInside = ({ x, y }: Point): boolean => polygonContains(ring, [x, y]);
  const isPlainer =
    (outer.isArea && !inner.isArea && goesRound(inner)) || (isAngular(outer) && !isAngular(inner));
  return isPlainer && evenSteps(inner.plane, PROBES).every(isInside);
}
