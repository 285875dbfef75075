import { distance, lengthOf } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { Spline } from "../track/spline.ts";
import type { Corridor } from "./corridor.ts";
import type { Place, Probe } from "./edge.ts";
import { Path, refine } from "./path.ts";

/** Chords of the finished line from one spoke to the next. */
const PARTS = 3;
/** In a tight bend, the line turns by about this many radians from one spoke to the next. */
const TURN = 0.2;
/** Spokes crowd in a bend to no more than this many times their number on a straight. */
const MOST_CROWDING = 24;
/** How fast the gaps between spokes may grow, per length of line. */
const GRADING = 0.12;
/** Spokes meet at the centre of a bend. The line may go this share of the way there. */
const MOST_INWARD = 0.7;
/** A line within this share of a spoke's length from its end presses against it. */
const PRESSED = 0.05;
/** The solver aims this share of the road's width beyond the clearance, and may miss by as much. */
const MARGIN = 1 / 1000;
/** A chord that moves beside a slanting edge loses more room than it moves. */
const MOVE_RESERVE = 3;

/**
 * Spokes across the road, square to a guide line. A line is one offset along each spoke, positive
 * to the left, between the bounds that keep it clear of the edges.
 */
export class Mesh {
  readonly closed: boolean;
  readonly spokes: Probe[];
  /** The gap between spokes on a straight. */
  readonly spacing: number;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  private readonly corridor: Corridor;
  private readonly widths: Float64Array;
  private readonly margins: Float64Array;
  /** The side (1 or -1) on which a spoke ends short of the edge, to keep off its neighbours. */
  private readonly shortened: Int8Array;
  /** The last line that was measured, and the least room that each of its chords has to the right and to the left. */
  private measured: readonly Point[] = [];
  private readonly spare: Float64Array;

  constructor(corridor: Corridor, guide: readonly Place[], spacing: number) {
    this.corridor = corridor;
    this.closed = corridor.track.closed;
    this.spacing = spacing;
    this.spokes = placeSpokes(corridor, guide, spacing);
    const count = this.spokes.length;
    this.lower = new Float64Array(count);
    this.upper = new Float64Array(count);
    this.widths = new Float64Array(count);
    this.margins = new Float64Array(count);
    this.shortened = new Int8Array(count);
    this.spare = new Float64Array(2 * PARTS * count);
    for (let i = 0; i < count; i++) {
      const spoke = this.spokes[i];
      const width = (this.widths[i] = corridor.widthAt(spoke.along));
      const margin = Math.min(MARGIN * width, (width - 2 * corridor.clearance) / 8);
      this.margins[i] = margin;
      this.lower[i] = -corridor.room(spoke, -1, margin, width);
      this.upper[i] = corridor.room(spoke, 1, margin, width);
      this.keepOpen(i);
    }
    for (let i = 0; i < (this.closed ? count : count - 1); i++) this.keepApart(i, (i + 1) % count);
  }

  knots(offsets: Float64Array): Place[] {
    return this.spokes.map(({ x, y, dx, dy, along }, i) => ({
      x: x - offsets[i] * dy,
      y: y + offsets[i] * dx,
      along,
    }));
  }

  path(offsets: Float64Array): Path {
    return refine(this.knots(offsets), this.closed, PARTS);
  }

  /** Roughly how far along the track a point of `path` lies. */
  alongOf(point: number): number {
    return this.spokes[Math.round(point / PARTS) % this.spokes.length].along;
  }

  /** False if a mesh laid along this line would let it do better. */
  suits(offsets: Float64Array): boolean {
    const { lengths, curvatures } = new Path(this.knots(offsets), this.closed);
    return lengths.every((length, i) => {
      const side = this.shortened[i];
      const left = side > 0 ? this.upper[i] - offsets[i] : offsets[i] - this.lower[i];
      if (side !== 0 && left < PRESSED * (this.upper[i] - this.lower[i])) return false;
      const isCoarse = Math.abs(curvatures[i]) * length > 2 * TURN;
      return !isCoarse || length < (2 * this.spacing) / MOST_CROWDING;
    });
  }

  /**
   * Bounds hold only on the spokes. This measures the line between them too, and draws the bounds
   * in wherever it comes too near an edge. It returns the worst place that lacks the clearance.
   */
  tighten(offsets: Float64Array, { points, lengths, chords }: Path): Place | undefined {
    const { corridor, lower, upper } = this;
    const probe = { x: 0, y: 0, along: 0, dx: 0, dy: 0, half: 0 };
    const spare = this.spareAfterMoving(points);
    let worst: Place | undefined;
    let worstRoom = 0;
    for (let chord = 0; chord < chords; chord++) {
      if (Math.min(spare[2 * chord], spare[2 * chord + 1]) > 0) continue;
      const from = points[chord];
      const to = points[(chord + 1) % points.length];
      const i = Math.floor(chord / PARTS);
      const j = (i + 1) % offsets.length;
      const margin = Math.min(this.margins[i], this.margins[j]);
      probe.x = (from.x + to.x) / 2;
      probe.y = (from.y + to.y) / 2;
      probe.dx = (to.x - from.x) / lengths[chord];
      probe.dy = (to.y - from.y) / lengths[chord];
      probe.half = lengths[chord] / 2;
      probe.along = this.alongOf(chord);
      for (let side = -1; side <= 1; side += 2) {
        const at = 2 * chord + (side + 1) / 2;
        if (spare[at] > 0) continue;
        const room = (spare[at] = corridor.room(probe, side, margin, this.widths[i]));
        if (room >= 0) continue;
        if (room + margin < worstRoom) {
          worstRoom = room + margin;
          worst = { ...probe };
        }
        for (const k of [i, j]) {
          if (side > 0) upper[k] = Math.min(upper[k], offsets[k] + room);
          else lower[k] = Math.max(lower[k], offsets[k] - room);
          this.keepOpen(k);
        }
      }
    }
    return worst;
  }

  /** Takes the way that each chord has moved, with a reserve, off the room that it was known to have. */
  private spareAfterMoving(points: readonly Point[]): Float64Array {
    const { spare, measured } = this;
    this.measured = points;
    const moved = (i: number): number => distance(points[i], measured[i]);
    for (let chord = 0; chord < measured.length; chord++) {
      const loss = MOVE_RESERVE * Math.max(moved(chord), moved((chord + 1) % points.length));
      spare[2 * chord] -= loss;
      spare[2 * chord + 1] -= loss;
    }
    return spare;
  }

  /** The solver needs some room between the bounds. */
  private keepOpen(i: number): void {
    const lacking = this.margins[i] - (this.upper[i] - this.lower[i]);
    if (lacking <= 0) return;
    this.lower[i] -= lacking / 2;
    this.upper[i] += lacking / 2;
  }

  private keepApart(i: number, j: number): void {
    const { lower, upper } = this;
    const a = this.spokes[i];
    const b = this.spokes[j];
    const limit = (MOST_INWARD * lengthOf(b.x - a.x, b.y - a.y)) / (a.dx * b.dy - a.dy * b.dx);
    for (const k of [i, j]) {
      if (limit <= lower[k] && limit < 0) continue;
      if (limit >= upper[k] && limit > 0) continue;
      const least = (upper[k] - lower[k]) / 10;
      if (limit > 0) upper[k] = Math.max(limit, lower[k] + least);
      else lower[k] = Math.min(limit, upper[k] - least);
      this.shortened[k] = Math.sign(limit);
    }
  }
}

/** Spokes per length at each point of a guide: more in bends and narrows, and changing gently. */
function densities(path: Path, spacing: number, widths: readonly number[]): Float64Array {
  const { lengths, curvatures, chords } = path;
  const gaps = curvatures.map((curvature, i) => {
    const density = 1 / Math.min(spacing, widths[i]) + Math.abs(curvature) / TURN;
    return Math.max(1 / density, spacing / MOST_CROWDING);
  });
  for (let k = 0; k < 2 * chords; k++) {
    const i = k % chords;
    const j = chords - 1 - i;
    gaps[path.after(i)] = Math.min(gaps[path.after(i)], gaps[i] + GRADING * lengths[i]);
    gaps[j] = Math.min(gaps[j], gaps[path.after(j)] + GRADING * lengths[j]);
  }
  return gaps.map((gap) => 1 / gap);
}

function placeSpokes(corridor: Corridor, guide: readonly Place[], spacing: number): Probe[] {
  const { track } = corridor;
  const path = new Path(guide, track.closed);
  const spline = new Spline(guide, track.closed);
  const density = densities(
    path,
    spacing,
    guide.map(({ along }) => corridor.widthAt(along)),
  );
  const shares = path.lengths.map(
    (length, i) => (length * (density[i] + density[path.after(i)])) / 2,
  );
  const total = shares.reduce((sum, share) => sum + share);
  const count = Math.ceil(total);
  const spokes: Probe[] = [];
  let span = 0;
  let passed = 0;
  for (let i = track.closed ? 0 : 1; i < count; i++) {
    const wanted = (i * total) / count;
    while (passed + shares[span] < wanted) passed += shares[span++];
    const share = (wanted - passed) / shares[span];
    const { x, y, dx, dy } = spline.at(span, share);
    const speed = lengthOf(dx, dy);
    const near = guide[share < 0.5 ? span : path.after(span)].along;
    const along = track.locator.refine({ x, y }, near).distance;
    spokes.push({ x, y, along, dx: dx / speed, dy: dy / speed, half: 0 });
  }
  if (track.closed) return spokes;
  // The ends slide along the start and finish lines.
  const end = ({ x, y }: Point, along: number): Probe => {
    const { direction } = track.at(along);
    return { x, y, along, dx: direction.x, dy: direction.y, half: 0 };
  };
  return [end(guide[0], 0), ...spokes, end(guide[guide.length - 1], track.length)];
}
