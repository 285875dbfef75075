import type { Point } from "../../physics/point.ts";

/**
 * A point of the centre line, with the road's width to either side. Left is the side that a
 * positive angle turns to: the driver's left when y is up, and the driver's right when y is down.
 */
export interface TrackPoint extends Point {
  left: number;
  right: number;
}

export interface TrackOptions {
  /** The centre line, in driving order. */
  points: readonly (Point & { left?: number; right?: number })[];
  /** The full width of the road at points that have no `left` and `right`. */
  width?: number;
  /** Whether the last point leads back to the first. Default: true. */
  closed?: boolean;
}

/** The centre line at some distance from the start. */
export interface TrackSample extends TrackPoint {
  distance: number;
  /** The driving direction, of length 1. Left is `{ x: -direction.y, y: direction.x }`. */
  direction: Point;
  /** One over the radius, positive in a bend to the left. */
  curvature: number;
}

/** Where a point lies on a track: the nearest place on the centre line, and how far from that. */
export interface TrackLocation extends TrackSample {
  /** From the centre line, positive to the left. */
  offset: number;
  onRoad: boolean;
}
