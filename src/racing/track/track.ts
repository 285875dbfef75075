import { check } from "../../physics/helpers.ts";
import type { Body, Point, World } from "../../physics/index.ts";
import { addBarriers } from "./barriers.ts";
import { type EdgePoint, edgeLine } from "./borders.ts";
import { edgeDistance } from "./edge-distance.ts";
import { centreOfEdges } from "./from-edges.ts";
import { centreOfPieces } from "./from-pieces.ts";
import { trackLimits } from "./limits.ts";
import { Locator } from "./locator.ts";
import { checkCentreLine } from "./points.ts";
import { Road, beside } from "./road.ts";
import type {
  BarrierOptions,
  TrackEdgeOptions,
  TrackEdges,
  TrackPieceOptions,
  TrackLocation,
  TrackOptions,
  TrackPoint,
  TrackSample,
} from "./types.ts";

/** A road: the cubic spline through its centre points, with a width to either side. Immutable. */
export class Track {
  /** The name that it is saved under. */
  static readonly kind = "prall/track";
  /** Whether the last point leads back to the first. */
  readonly closed: boolean;
  /** Whether it looks right with y up, as a map does and an SVG file does not. It fits a camera's `yUp`. */
  readonly yUp: boolean;
  /** Along the centre line. */
  readonly length: number;
  /** The centre points as they were given, without repeats. */
  readonly points: readonly Readonly<TrackPoint>[];
  readonly #road: Road;
  readonly #locator: Locator;
  /** Found when first needed, since that takes longer than all the rest. */
  #edges: EdgePoint[][] | undefined;

  /** The track along a centre line. */
  constructor(options: TrackOptions) {
    const given = check.options("Track: ", options, ["points", "width", "closed", "yUp"]);
    this.yUp = check.boolean("Track: yUp", check.or(given.yUp, true));
    this.closed = check.boolean("Track: closed", check.or(given.closed, true));
    const points = checkCentreLine(given, this.closed);
    this.points = Object.freeze(points.map((point) => Object.freeze(point)));
    this.#road = new Road(points, this.closed);
    this.#locator = new Locator(this.#road);
    this.length = this.#road.length;
  }

  /** The track between two edges. */
  static fromEdges(options: TrackEdgeOptions): Track {
    return new Track(centreOfEdges(options));
  }

  /** A track of straights and arcs, each starting where the one before ends. */
  static fromPieces(options: TrackPieceOptions): Track {
    return new Track(centreOfPieces(options));
  }

  /** @internal */
  get road(): Road {
    return this.#road;
  }

  /** @internal */
  get locator(): Locator {
    return this.#locator;
  }

  /** The options that would make it again. */
  toOptions(): TrackOptions {
    return { points: this.points, closed: this.closed, yUp: this.yUp };
  }

  /** The centre line at a distance from the start. Laps wrap, and an open track stops at its ends. */
  at(distance: number): TrackSample {
    return this.#road.at(check.finite("at: distance", distance));
  }

  /** The point at a distance from the start, and `offset` to the left of the centre line. */
  pointAt(distance: number, offset = 0): Point {
    const sample = this.#road.at(check.finite("pointAt: distance", distance));
    return beside(sample, check.finite("pointAt: offset", offset));
  }

  /**
   * Where a point lies. With `near`, the distance at which it was last seen, the answer follows the
   * road from there, and so keeps to the right stretch where the track crosses itself.
   */
  locate(point: Point, near?: number): TrackLocation {
    return this.#locate("locate", point, near);
  }

  /** Whether a point is between the edges. `near` is as in `locate`. */
  onRoad(point: Point, near?: number): boolean {
    return this.#locate("onRoad", point, near).onRoad;
  }

  /** How far a point is from the nearer edge: positive on the road, and negative off it. */
  edgeDistance(point: Point, near?: number): number {
    const location = this.#locate("edgeDistance", point, near);
    return edgeDistance(point, location, this.#edgeLines(0), this.closed);
  }

  /** Both edges for drawing, `margin` outside the road. When closed, each ends where it starts. */
  edges(margin = 0): TrackEdges {
    check.nonNegative("edges: margin", margin, trackLimits.coordinate);
    const [left, right] = this.#edgeLines(margin).map((line) => line.map(({ x, y }) => ({ x, y })));
    return { left, right };
  }

  /** Adds one static body of walls along both edges. They leave crossings open. */
  addBarriers(world: World, options: BarrierOptions = {}): Body {
    return addBarriers(world, this.#road, this.#locator, options);
  }

  #edgeLines(margin: number): EdgePoint[][] {
    const border = { road: this.#road, locator: this.#locator, margin };
    const find = (): EdgePoint[][] => [edgeLine(border, "left"), edgeLine(border, "right")];
    return margin === 0 ? (this.#edges ??= find()) : find();
  }

  #locate(call: string, point: Point, near: number | undefined): TrackLocation {
    if (near !== undefined) check.finite(`${call}: near`, near);
    return this.#locator.locate(check.point(`${call}: point`, point), near);
  }
}
