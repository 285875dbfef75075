// What the shapes of two lines tell about them.
import { sum } from "d3-array";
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
/** Radians. A smaller turn is rounding. */
const STRAIGHT = 0.01;
/** A road with hairpins may be angular too, but has this many times the bends of the fence round it. */
const FINER = 4;
/** In whole turns. An oval's bends add up to one. */
const WINDING = 1.25;
const BOUNDARY = /boundary|perimeter|fence|background/i;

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

/** The radians by which it turns at each of its bends. */
function bendsOf({ plane, length }: Piece): number[] {
  const points = thin(plane, CORNER_SPAN * length);
  return points
    .slice(2)
    .map((point, i) => Math.acos(Math.min(1, cosineOfTurn(points[i], points[i + 1], point))));
}

/** Whether it turns mostly at corners. */
function isAngular(piece: Piece): boolean {
  return sum(bendsOf(piece), (bend) => (bend > CORNER ? bend : -bend)) > 0;
}

/** Whether it turns both ways, as a circuit does and an oval does not. */
function winds(piece: Piece): boolean {
  return sum(bendsOf(piece)) > WINDING * 2 * Math.PI;
}

function encloses(outer: Piece, inner: Piece): boolean {
  if (!goesRound(outer) || inner.length < LEAST_ENCLOSED * outer.length) return false;
  const ring = outer.plane.map(({ x, y }): [number, number] => [x, y]);
  return evenSteps(inner.plane, PROBES).every(({ x, y }) => polygonContains(ring, [x, y]));
}

/** Whether `outer` is a site's boundary or a drawing's background, round the lap `inner`. */
export function isFrameOf(outer: Piece, inner: Piece): boolean {
  if ((inner.isArea && !outer.isArea) || !encloses(outer, inner)) return false;
  const isNamedSo = ({ name = "" }: Piece): boolean => BOUNDARY.test(name);
  const count = (piece: Piece): number => bendsOf(piece).filter((bend) => bend > STRAIGHT).length;
  if (goesRound(inner) && outer.isArea && !inner.isArea) return true;
  if (goesRound(inner) && isNamedSo(outer) && !isNamedSo(inner)) return true;
  return isAngular(outer) && (!isAngular(inner) || count(inner) > FINER * count(outer));
}

/** Whether `inner` could be the lap within a boundary `outer`, and not only a pond or a roundabout in a circuit. */
export function mayLieInFrame(outer: Piece, inner: Piece): boolean {
  if (!goesRound(inner) || (inner.isArea && !outer.isArea)) return false;
  return (winds(inner) || !winds(outer)) && encloses(outer, inner);
}
