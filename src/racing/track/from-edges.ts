// Lays rungs between two edges, as on a ladder. The centre line runs through their middles.
import { check, distance, turn } from "../../physics/helpers.ts";
import { type Point, PrallError } from "../../physics/index.ts";
import {
  between,
  checkCount,
  checkLine,
  describePoint,
  distinct,
  evenSteps,
  pathLength,
} from "./points.ts";
import { SegmentTree, shareAlong, squaredGapToSegment } from "./polyline.ts";
import type { TrackEdgeOptions, TrackOptions, TrackPoint } from "./types.ts";

/** Steps along an edge for each width of the road. Each step makes a rung. */
const STEPS_A_WIDTH = 16;
/** Rungs from one centre point to the next: a quarter of a width, since both edges take steps. */
const RUNGS_A_POINT = 8;
/** Places along the left edge at which the two are compared. */
const PROBES = 101;
/** A rung this many times the usual width joins lines that do not belong together. */
const LONGEST_RUNG = 20;

/** An index into each edge. */
type Rung = readonly [number, number];

/** The usual gap between the edges, and whether they run the same way. */
export function compareEdges(left: Point[], right: Point[]): { width: number; agree: boolean } {
  const tree = new SegmentTree(right);
  const probes = evenSteps(left, PROBES);
  let agreement = 0;
  const gaps = probes.slice(1).map((to, i) => {
    const middle = between(probes[i], to, 0.5);
    const segment = tree.nearest(middle);
    const [a, b] = [right[segment], right[segment + 1]];
    agreement += Math.sign((to.x - probes[i].x) * (b.x - a.x) + (to.y - probes[i].y) * (b.y - a.y));
    return Math.sqrt(tree.squaredGap(to, tree.nearest(to)));
  });
  return { width: gaps.toSorted((a, b) => a - b)[PROBES >> 1], agree: agreement >= 0 };
}

/** The same ring, starting opposite the start of `other`. */
function startOpposite(ring: Point[], other: Point[], width: number): Point[] {
  const tree = new SegmentTree(ring);
  const [from, to] = other;
  const runsAlong = (i: number): boolean =>
    (ring[i + 1].x - ring[i].x) * (to.x - from.x) + (ring[i + 1].y - ring[i].y) * (to.y - from.y) >
    0;
  // The far side of a hairpin can be nearer than the other edge, but it runs the other way.
  const [segment = tree.nearest(from)] = tree
    .within(from, LONGEST_RUNG * width)
    .filter(runsAlong)
    .toSorted((a, b) => tree.squaredGap(from, a) - tree.squaredGap(from, b));
  const [a, b] = [ring[segment], ring[segment + 1]];
  const start = between(a, b, shareAlong(from, a, b));
  return [start, ...ring.slice(segment + 1, -1), ...ring.slice(0, segment + 1), start];
}

/** Always steps along the edge that gives the shorter rung. */
function layRungs(left: Point[], right: Point[], width: number): Rung[] {
  const rungs: Rung[] = [[0, 0]];
  for (let i = 0, j = 0; i + j < left.length + right.length - 2;) {
    const byLeft = i + 1 < left.length ? distance(left[i + 1], right[j]) : Infinity;
    const byRight = j + 1 < right.length ? distance(left[i], right[j + 1]) : Infinity;
    if (Math.min(byLeft, byRight) > LONGEST_RUNG * width) {
      const message = `fromEdges: left and right part company at ${describePoint(left[i])}`;
      throw new PrallError("invalid-argument", message);
    }
    rungs.push(byLeft <= byRight ? [++i, j] : [i, ++j]);
  }
  return rungs;
}

/** Averaged over half a width, which rounds a corner of the edges into a bend. */
function middleOf(
  left: Point[],
  right: Point[],
  rungs: Rung[],
  at: number,
  closed: boolean,
): Point {
  const last = rungs.length - 1;
  const reach = closed ? RUNGS_A_POINT : Math.min(RUNGS_A_POINT, at, last - at);
  const sum = { x: 0, y: 0 };
  for (let k = at - reach; k <= at + reach; k++) {
    const [i, j] = rungs[closed ? (k + last) % last : k];
    sum.x += left[i].x + right[j].x;
    sum.y += left[i].y + right[j].y;
  }
  return { x: sum.x / (4 * reach + 2), y: sum.y / (4 * reach + 2) };
}

/** Only the edge near the rung counts, since the track may cross itself. */
function gapToEdge(point: Point, edge: Point[], index: number, closed: boolean): number {
  const segments = edge.length - 1;
  const reach = Math.min(2 * STEPS_A_WIDTH, segments);
  let least = Infinity;
  for (let k = index - reach; k < index + reach; k++) {
    const i = closed ? (k + segments) % segments : k;
    if (i < 0 || i >= segments) continue;
    least = Math.min(least, squaredGapToSegment(point, edge[i], edge[i + 1]));
  }
  return Math.sqrt(least);
}

function centreBetween(
  left: Point[],
  right: Point[],
  width: number,
  closed: boolean,
): TrackPoint[] {
  const rungs = layRungs(left, right, width);
  const spans = Math.ceil((rungs.length - 1) / RUNGS_A_POINT);
  const chosen = Array.from({ length: closed ? spans : spans + 1 }, (_, k) =>
    Math.round((k * (rungs.length - 1)) / spans),
  );
  const middles = chosen.map((at) => middleOf(left, right, rungs, at, closed));
  const sideAt = (k: number): number => {
    const from = Math.min(k, middles.length - 2);
    return Math.sign(turn(middles[from], middles[from + 1], left[rungs[chosen[k]][0]]));
  };
  // With y down, what the caller sees as left is the track's right.
  const side = Math.sign(middles.reduce((sum, _, k) => sum + sideAt(k), 0));
  return middles.map((middle, k) => {
    if (sideAt(k) === -side) {
      const message = `fromEdges: left and right cross near ${describePoint(middle)}`;
      throw new PrallError("invalid-argument", message);
    }
    const [i, j] = rungs[chosen[k]];
    const gaps = [gapToEdge(middle, left, i, closed), gapToEdge(middle, right, j, closed)];
    return { ...middle, left: gaps[side > 0 ? 0 : 1], right: gaps[side > 0 ? 1 : 0] };
  });
}

export function centreOfEdges(options: TrackEdgeOptions): TrackOptions {
  const given = check.options("fromEdges: ", options, ["left", "right", "closed", "yUp"]);
  const closed = check.boolean("fromEdges: closed", check.or(given.closed, true));
  const [left, other] = ["left", "right"].map((side) => {
    const name = `fromEdges: ${side}`;
    const points = distinct(name, checkLine(name, given[side]), closed);
    return closed ? [...points, points[0]] : points;
  });
  const { width, agree } = compareEdges(left, other);
  if (width < 1e-7 * pathLength(left)) {
    throw new PrallError("invalid-argument", "fromEdges: left and right are the same line");
  }
  const forwards = agree ? other : other.toReversed();
  const right = closed ? startOpposite(forwards, left, width) : forwards;
  const [evenLeft, evenRight] = [left, right].map((edge) => {
    const steps = Math.max(Math.ceil((STEPS_A_WIDTH * pathLength(edge)) / width), STEPS_A_WIDTH);
    checkCount("fromEdges: a track", (2 * steps) / RUNGS_A_POINT);
    return evenSteps(edge, steps);
  });
  return {
    points: centreBetween(evenLeft, evenRight, width, closed),
    closed,
    yUp: options.yUp,
  };
}
