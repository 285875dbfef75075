// Points from a map or a drawing were meant to be joined by straight lines, not by a spline.
import { between, checkCount, distinct, pathLength, thin } from "../track/points.ts";
import { squaredGapToSegment } from "../track/polyline.ts";
import { Spline } from "../track/spline.ts";
import type { TrackPoint } from "../track/types.ts";

/** In widths. Closer points add only the jitter of a GPS receiver, which would fold the edges. */
const SPACING = 0.5;
/** In widths: how far the spline may swing out from the file's straight line. */
const SWING = 0.25;
/** A short line keeps at least this many points, however wide its road. */
const FEWEST = 32;
/** Each round halves the steps that swing too far. */
const ROUNDS = 16;

/** Smoothing goes on while a pass takes more than this share off the length, which bends alone do not give. */
const JITTER = 1e-4;
const MOST_PASSES = 100;

/** Takes a sixteenth of the fourth difference off each point, which flattens a zigzag and keeps an arc. */
function smoothed(points: TrackPoint[], longestStep: number): TrackPoint[] {
  return points.map((point, i) => {
    const around = points.slice(Math.max(0, i - 2), i + 3);
    if (around.length < 5 || pathLength(around) > 4 * longestStep) return point;
    const [a, b, c, d, e] = around;
    const even = (axis: "x" | "y"): number =>
      (10 * c[axis] + 4 * (b[axis] + d[axis]) - a[axis] - e[axis]) / 16;
    return { ...point, x: even("x"), y: even("y") };
  });
}

/** A receiver's scatter would lengthen the lap, and put bends into its straights. */
export function withoutJitter(fixes: TrackPoint[], width: number): TrackPoint[] {
  let points = thin(fixes, Math.min(SPACING * width, pathLength(fixes) / FEWEST));
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const next = smoothed(points, width);
    if (pathLength(next) > (1 - JITTER) * pathLength(points)) return pass > 0 ? points : fixes;
    points = next;
  }
  return points;
}

function midway(a: TrackPoint, b: TrackPoint): TrackPoint {
  return { ...between(a, b, 0.5), left: (a.left + b.left) / 2, right: (a.right + b.right) / 2 };
}

/** Points whose spline keeps close to the traced line, on long straights and at corners too. */
export function followTrace(trace: TrackPoint[], width: number, closed: boolean): TrackPoint[] {
  const spacing = Math.min(SPACING * width, pathLength(trace) / FEWEST);
  let points = distinct("a track", thin(closed ? [...trace, trace[0]] : trace, spacing), closed);
  const swing = SWING * width;
  for (let round = 0; round < ROUNDS; round++) {
    const spline = new Spline(points, closed);
    const finer = points.flatMap((from, span, all) => {
      const to = all[(span + 1) % all.length];
      const swingsOut = (share: number): boolean =>
        squaredGapToSegment(spline.at(span, share), from, to) > swing * swing;
      return span < spline.spans && [0.25, 0.5, 0.75].some(swingsOut)
        ? [from, midway(from, to)]
        : [from];
    });
    if (finer.length === points.length) break;
    checkCount("a track", finer.length);
    points = finer;
  }
  return points;
}
