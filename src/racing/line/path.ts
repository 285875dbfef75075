import { lengthOf } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { Spline } from "../track/spline.ts";

/** Points in driving order, with the chord after each and the curvature at each. */
export class Path {
  readonly points: readonly Point[];
  readonly closed: boolean;
  readonly chords: number;
  readonly lengths: Float64Array;
  /** Of the circle through a point and its neighbours. An open end takes its neighbour's. */
  readonly curvatures: Float64Array;

  constructor(points: readonly Point[], closed: boolean) {
    const count = points.length;
    this.points = points;
    this.closed = closed;
    this.chords = closed ? count : count - 1;
    const lengths = (this.lengths = new Float64Array(this.chords));
    const curvatures = (this.curvatures = new Float64Array(count));
    for (let i = 0; i < this.chords; i++) {
      const next = points[this.after(i)];
      lengths[i] = lengthOf(next.x - points[i].x, next.y - points[i].y);
    }
    for (let i = closed ? 0 : 1; i < this.chords; i++) {
      const before = this.before(i);
      const a = points[before];
      const b = points[i];
      const c = points[this.after(i)];
      const cross = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
      const sides = lengths[before] * lengths[i] * lengthOf(c.x - a.x, c.y - a.y);
      curvatures[i] = sides > 0 ? (2 * cross) / sides : 0;
    }
    if (closed) return;
    curvatures[0] = curvatures[1];
    curvatures[count - 1] = curvatures[count - 2];
  }

  /** The next point's index. An open end is its own neighbour. */
  after(i: number): number {
    if (i + 1 < this.points.length) return i + 1;
    return this.closed ? 0 : i;
  }

  before(i: number): number {
    if (i > 0) return i - 1;
    return this.closed ? this.points.length - 1 : 0;
  }
}

/** The spline through `knots`, with `parts` chords from each knot to the next. */
export function refine(knots: readonly Point[], closed: boolean, parts: number): Path {
  const spline = new Spline(knots, closed);
  const points: Point[] = [];
  for (let span = 0; span < spline.spans; span++) {
    for (let part = 0; part < parts; part++) {
      const { x, y } = spline.at(span, part / parts);
      points.push({ x, y });
    }
  }
  if (!closed) points.push(knots[knots.length - 1]);
  return new Path(points, closed);
}
