import { minIndex, sum } from "d3-array";
import { nearestTurn, spare } from "../car/motion.ts";
import { distance } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { corneringSquare, gripAt } from "../line/speeds.ts";
import type { LinePoint } from "../line/types.ts";

export type RoutePoint = Pick<LinePoint, "x" | "y" | "trackDistance" | "heading" | "curvature">;

/** Where a point lies beside a route. */
export interface Fix {
  /** The stretch that it is beside, and how far past that stretch's start. */
  index: number;
  past: number;
  /** Positive on the side that a positive angle turns to. */
  offset: number;
  heading: number;
}

export interface Outlook {
  /** The last point before that place. */
  point: RoutePoint;
  curvature: number;
  speed: number;
  /** What keeps to the route's speeds. */
  acceleration: number;
}

export interface RouteOptions {
  points: readonly RoutePoint[];
  closed: boolean;
  /** For cornering and braking together. */
  grip: number;
  topSpeed: number;
  /** Older saves lack these two. */
  downforce?: number;
  brakes?: number;
}

/** A line, with the most speed at each point from which one driver makes every bend ahead. */
export class Route {
  static readonly kind = "prall/route";
  readonly points: readonly RoutePoint[];
  readonly closed: boolean;
  /** The mean of its speeds, by which drivers tell who is quicker. */
  readonly pace: number;
  readonly #lengths: number[];
  readonly #speeds: number[];
  readonly #options: RouteOptions;

  constructor(options: RouteOptions) {
    const { points: given, closed, grip, topSpeed, downforce = 0, brakes = Infinity } = options;
    const tyres = { grip, downforce };
    const points = given.map(({ x, y, trackDistance, heading, curvature }) => ({
      x,
      y,
      trackDistance,
      heading,
      curvature,
    }));
    this.#options = { ...options, points };
    this.points = points;
    this.closed = closed;
    const count = points.length;
    this.#lengths = points.map((point, index) => distance(point, this.#point(index + 1)));
    const speeds = points.map(({ curvature }) =>
      Math.min(topSpeed, Math.sqrt(corneringSquare(tyres, curvature))),
    );
    // Twice round, since the braking for the first bend may begin before the finish.
    for (let at = this.closed ? 2 * count - 1 : count - 2; at >= 0; at--) {
      const index = at % count;
      const next = speeds[(at + 1) % count] as number;
      const bend = Math.abs(this.#point(index).curvature + this.#point(index + 1).curvature) / 2;
      const braking = Math.min(brakes, spare(gripAt(tyres, next * next), next * next * bend));
      const most = Math.sqrt(next * next + 2 * braking * this.#length(index));
      speeds[index] = Math.min(speeds[index] as number, most);
    }
    this.#speeds = speeds;
    this.pace = sum(this.#lengths) / sum(this.#lengths, (length, index) => length / speeds[index]);
  }

  toOptions(): RouteOptions {
    return this.#options;
  }

  #wrap(index: number): number {
    const count = this.points.length;
    return this.closed ? (index + count) % count : Math.max(0, Math.min(count - 1, index));
  }

  #point(index: number): RoutePoint {
    return this.points[this.#wrap(index)] as RoutePoint;
  }

  #length(index: number): number {
    return this.#lengths[index] as number;
  }

  /** The point that is nearest to a distance along the track's centre line. */
  indexAt(along: number): number {
    return minIndex(this.points, ({ trackDistance }) => Math.abs(trackDistance - along));
  }

  /** Follows the route from a point of it, so it keeps to the right stretch at a crossing. */
  fix(point: Point, near: number): Fix {
    let index = near;
    for (const way of [1, -1]) {
      while (distance(point, this.#point(index + way)) < distance(point, this.#point(index))) {
        index = this.#wrap(index + way);
      }
    }
    if (!this.closed) index = Math.min(index, this.points.length - 2);
    const fix = this.#beside(point, index);
    return fix.past < 0 ? this.#beside(point, this.#wrap(index - 1)) : fix;
  }

  #beside(point: Point, index: number): Fix {
    const from = this.#point(index);
    const to = this.#point(index + 1);
    const length = this.#length(index);
    const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const past = (point.x - from.x) * alongX + (point.y - from.y) * alongY;
    const share = Math.max(0, Math.min(1, past / length));
    const turn = nearestTurn(to.heading - from.heading, 2 * Math.PI);
    // The line is an arc, which bulges out from the chord.
    const bulge = (turn * length * share * (1 - share)) / 2;
    const offset = (point.y - from.y) * alongX - (point.x - from.x) * alongY + bulge;
    return { index, past, offset, heading: from.heading + share * turn };
  }

  /** The route some way on from a fix. */
  ahead(fix: Fix, way: number): Outlook {
    let { index } = fix;
    let past = Math.max(0, fix.past + way);
    while (past > this.#length(index) && this.#length(index) > 0) {
      past -= this.#length(index);
      index = this.#wrap(index + 1);
    }
    const length = this.#length(index);
    const from = this.#speeds[index] as number;
    const point = this.#point(index);
    if (length === 0) return { point, curvature: 0, speed: from, acceleration: 0 };
    const to = this.#speeds[this.#wrap(index + 1)] as number;
    const acceleration = (to * to - from * from) / (2 * length);
    const { curvature } = point;
    return {
      point,
      curvature: curvature + (past / length) * (this.#point(index + 1).curvature - curvature),
      speed: Math.sqrt(from * from + 2 * acceleration * past),
      acceleration,
    };
  }
}
