import type { Point, SurfaceOptions } from "../../physics/index.ts";

/**
 * A point of the centre line, with the road's width to either side. Left is the side that a
 * positive angle turns to: the driver's left when y is up, and the driver's right when y is down.
 */
export interface TrackPoint extends Point {
  /** From here to the left edge. */
  left: number;
  /** From here to the right edge. */
  right: number;
}

/** The options of `new Track`. */
export interface TrackOptions {
  /** The centre line, in driving order. */
  points: readonly (Point & { left?: number; right?: number })[];
  /** The full width of the road at points that have no `left` and `right`. */
  width?: number | undefined;
  /** Whether the last point leads back to the first. Default: true. */
  closed?: boolean | undefined;
  /** A note for whoever draws the track: it looks right with y up. Default: true. */
  yUp?: boolean | undefined;
}

/** The two edges of a road, in driving order. */
export interface TrackEdges {
  /** The left edge. */
  left: Point[];
  /** The right edge. */
  right: Point[];
}

/** The options of `Track.fromEdges`. */
export interface TrackEdgeOptions extends Pick<TrackOptions, "closed" | "yUp"> {
  /** Its order is the driving order. */
  left: readonly Point[];
  /** It may have other points, run the other way and, on a closed track, start elsewhere. */
  right: readonly Point[];
}

/** A straight, or an arc that turns left by a positive `angle`. `width` is reached at its end. */
export type TrackPiece = ({ length: number } | { radius: number; angle: number }) & {
  width?: number | undefined;
};

/** The options of `Track.fromPieces`. */
export interface TrackPieceOptions extends Pick<TrackOptions, "yUp"> {
  /** In driving order. */
  pieces: readonly TrackPiece[];
  /** The full width at the start. */
  width: number;
  /** Where the first piece starts. Default: the origin. */
  start?: Point | undefined;
  /** The driving direction at the start. Default: 0, along +x. */
  heading?: number | undefined;
  /** Whether it is a circuit. Default: whether the last piece ends at the start. */
  closed?: boolean | undefined;
}

/** The options of `track.addBarriers`. */
export interface BarrierOptions extends SurfaceOptions {
  /** The run-off between the road's edge and the barrier. Default: 0. */
  margin?: number | undefined;
  /** The tag of the barriers' body. */
  tag?: string | undefined;
}

/** The centre line at some distance from the start. */
export interface TrackSample extends TrackPoint {
  /** Along the centre line, from the start. */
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
  /** Whether the point is between the edges. */
  onRoad: boolean;
}
