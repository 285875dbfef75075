import { lengthOf } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { Spline } from "./spline.ts";
import type { TrackPoint, TrackSample } from "./types.ts";

/** How far a chord between stations may stray from the curve, as a share of the road's width. */
const STRAY = 1 / 4000;
/** Radians between stations, at most, so that the outer edge of a hairpin stays round. */
const TURN = 0.05;
/** Bounds the work for a span that doubles back on itself. */
const MOST_PARTS = 64;

/** A place on the spline. Between two stations the road is as good as straight. */
export interface Station extends Point {
  distance: number;
  span: number;
  share: number;
}

/** The smooth road through a track's points, measured by distance along its centre line. */
export class Road {
  /** On a closed road the last station repeats the first. */
  readonly stations: Station[] = [];
  readonly segments: number;
  readonly length: number;
  readonly closed: boolean;
  /** The most that the road reaches to one side of its centre line. */
  readonly reach: number;
  private readonly points: readonly TrackPoint[];
  private readonly spline: Spline;
  /** Those of the stations, side by side for searching. */
  private readonly distances: number[] = [];

  constructor(points: readonly TrackPoint[], closed: boolean) {
    this.points = points;
    this.closed = closed;
    this.spline = new Spline(points, closed);
    this.reach = points.reduce((most, { left, right }) => Math.max(most, left, right), 0);
    let distance = 0;
    for (let span = 0; span < this.spline.spans; span++) {
      const parts = this.partsOf(span);
      for (let part = 0; part < parts; part++) {
        this.addStation(span, part / parts, distance);
        distance += this.spline.lengthBetween(span, part / parts, (part + 1) / parts);
      }
    }
    this.addStation(this.spline.spans - 1, 1, distance);
    this.segments = this.stations.length - 1;
    this.length = distance;
  }

  /** Into the range from 0 to the length: by whole laps when closed, to the nearer end when open. */
  wrap(distance: number): number {
    if (distance > 0 && distance < this.length) return distance;
    if (!this.closed) return Math.max(0, Math.min(distance, this.length));
    const rest = distance % this.length;
    return rest < 0 ? (rest + this.length) % this.length : rest;
  }

  /** The segment after (`step` 1) or before (-1) another, or -1 past an end. */
  neighbour(segment: number, step: number): number {
    const next = segment + step;
    if (next >= 0 && next < this.segments) return next;
    return this.closed ? next - step * this.segments : -1;
  }

  lengthOf(segment: number): number {
    return this.distances[segment + 1] - this.distances[segment];
  }

  segmentAt(distance: number): number {
    let low = 0;
    let high = this.segments - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.distances[middle] <= distance) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  at(distance: number): TrackSample {
    const wrapped = this.wrap(distance);
    const segment = this.segmentAt(wrapped);
    const sample = this.within(
      segment,
      (wrapped - this.stations[segment].distance) / this.lengthOf(segment),
    );
    sample.distance = wrapped;
    return sample;
  }

  widthAt(distance: number): number {
    const wrapped = this.wrap(distance);
    const segment = this.segmentAt(wrapped);
    const { span, distance: start } = this.stations[segment];
    const share = this.shareAt(segment, (wrapped - start) / this.lengthOf(segment));
    const from = this.points[span];
    const to = this.points[(span + 1) % this.points.length];
    return (1 - share) * (from.left + from.right) + share * (to.left + to.right);
  }

  /** The road at `part` (0 to 1) of the way through a segment. */
  within(segment: number, part: number): TrackSample {
    const { span, distance } = this.stations[segment];
    const share = this.shareAt(segment, part);
    const { x, y, dx, dy, ddx, ddy } = this.spline.at(span, share);
    const from = this.points[span];
    const to = this.points[(span + 1) % this.points.length];
    const speed = lengthOf(dx, dy);
    return {
      x,
      y,
      left: from.left + share * (to.left - from.left),
      right: from.right + share * (to.right - from.right),
      distance: this.wrap(distance + part * this.lengthOf(segment)),
      // A line that doubles back stands still for an instant, and has no direction there.
      direction: speed > 0 ? { x: dx / speed, y: dy / speed } : { x: 1, y: 0 },
      curvature: speed > 0 ? (dx * ddy - dy * ddx) / (speed * speed * speed) : 0,
    };
  }

  private shareAt(segment: number, part: number): number {
    const { share } = this.stations[segment];
    return share + part * ((this.stations[segment + 1].share || 1) - share);
  }

  private addStation(span: number, share: number, distance: number): void {
    const { x, y } = this.spline.at(span, share);
    this.stations.push({ x, y, distance, span, share });
    this.distances.push(distance);
  }

  private partsOf(span: number): number {
    const from = this.spline.at(span, 0);
    const to = this.spline.at(span, 1);
    const bend = Math.max(lengthOf(from.ddx, from.ddy), lengthOf(to.ddx, to.ddy));
    if (bend === 0) return 1;
    const chord = this.spline.chords[span];
    const stray = STRAY * (this.points[span].left + this.points[span].right);
    const parts = Math.max((chord * bend) / TURN, chord * Math.sqrt(bend / (8 * stray)));
    return Math.min(Math.ceil(parts), MOST_PARTS);
  }
}

/** The point at `offset` to the left of a place on the centre line. */
export function beside({ x, y, direction }: TrackSample, offset: number): Point {
  return { x: x - offset * direction.y, y: y + offset * direction.x };
}
