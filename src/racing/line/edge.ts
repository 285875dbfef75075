import { lengthOf } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import type { EdgeTrace } from "./edge-trace.ts";

/** A point with the distance along the centre line at which it lies. */
export interface Place extends Point {
  along: number;
}

/** A piece of line: its middle, its direction and half its length. */
export interface Probe extends Place {
  dx: number;
  dy: number;
  half: number;
}

/** One edge of the road, as something that a line must keep clear of. */
export class Edge {
  private readonly side: number;
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  private readonly alongs: Float64Array;
  /** Distances along the edge itself, which stands still while the road rounds a hairpin. */
  private readonly arcs: Float64Array;
  /** Questions come in driving order, so the last answer is the place to start looking. */
  private cursor = 0;
  private first = 0;

  /** `side` is 1 for the left edge and -1 for the right. */
  constructor({ xs, ys, alongs }: EdgeTrace, side: number) {
    this.side = side;
    this.xs = new Float64Array(xs);
    this.ys = new Float64Array(ys);
    this.alongs = new Float64Array(alongs);
    this.arcs = new Float64Array(xs.length);
    for (let i = 1; i < xs.length; i++) {
      this.arcs[i] = this.arcs[i - 1] + lengthOf(xs[i] - xs[i - 1], ys[i] - ys[i - 1]);
    }
  }

  /**
   * How far the probe can move sideways towards this edge until it is `clearance` away: negative if
   * it is too near already. Only the edge within `window` counts, and not a road that crosses.
   */
  room(probe: Probe, clearance: number, window: number): number {
    const { xs, ys, arcs, side } = this;
    const { x, y, dx, dy, half } = probe;
    const here = this.segmentAt(probe.along);
    let { first } = this;
    while (first < here && arcs[here] - arcs[first + 1] >= window) first++;
    while (first > 0 && arcs[here] - arcs[first] < window) first--;
    this.first = first;
    const end = arcs[here + 1] + window;
    const reach = half + clearance;
    let least = Infinity;
    let to = (xs[first] - x) * dx + (ys[first] - y) * dy;
    for (let i = first; i + 1 < xs.length && arcs[i] <= end; i++) {
      const from = to;
      to = (xs[i + 1] - x) * dx + (ys[i + 1] - y) * dy;
      // A piece that runs backwards is the far side of a hairpin.
      if (to < -reach || from > reach || to <= from) continue;
      const aside = side * ((ys[i] - y) * dx - (xs[i] - x) * dy);
      const rise = side * ((ys[i + 1] - y) * dx - (xs[i + 1] - x) * dy) - aside;
      // The probe, swollen by the clearance, meets a straight edge with the end that it leans to.
      const touch = -Math.sign(rise) * half - (clearance * rise) / lengthOf(to - from, rise);
      const ahead = Math.max(from, Math.min(touch, to));
      const past = Math.max(Math.abs(ahead) - half, 0);
      const swelling = Math.sqrt(Math.max(clearance * clearance - past * past, 0));
      least = Math.min(least, aside + (rise * (ahead - from)) / (to - from) - swelling);
    }
    return least;
  }

  private segmentAt(along: number): number {
    const { alongs } = this;
    let i = this.cursor;
    while (i > 0 && alongs[i] > along) i--;
    while (i + 2 < alongs.length && alongs[i + 1] <= along) i++;
    return (this.cursor = i);
  }
}
