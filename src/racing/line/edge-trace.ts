import { turn } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { between } from "../track/points.ts";
import { beside } from "../track/road.ts";
import type { TrackSample } from "../track/types.ts";

/**
 * The points of one edge. Where a bend is tighter than the road is wide, the edge folds back and ties
 * a loop that lies on the road. Such loops are cut off.
 */
export class EdgeTrace {
  readonly xs: number[] = [];
  readonly ys: number[] = [];
  /** Along the centre line. */
  readonly alongs: number[] = [];
  /** How far along the centre line a loop may reach from each point. */
  private readonly reaches: number[] = [];
  private foldEnd = -Infinity;

  /** Goes on to the point at `offset` to the left of a place on the centre line. */
  add(sample: TrackSample, offset: number, along: number, reach: number): void {
    const next = beside(sample, offset);
    const last = this.xs.length - 1;
    const { x, y } = sample.direction;
    if (last >= 0 && (next.x - this.xs[last]) * x + (next.y - this.ys[last]) * y < 0) {
      this.foldEnd = along + reach;
    }
    if (along < this.foldEnd) this.cutLoop(next, along, reach);
    this.push(next, along, reach);
  }

  private push({ x, y }: Point, along: number, reach: number): void {
    this.xs.push(x);
    this.ys.push(y);
    this.alongs.push(along);
    this.reaches.push(reach);
  }

  private point(i: number): Point {
    return { x: this.xs[i], y: this.ys[i] };
  }

  /** If the step to `next` crosses the edge so far, close by, ends the edge at that crossing. */
  private cutLoop(next: Point, along: number, reach: number): void {
    const { xs, ys, alongs, reaches } = this;
    const last = this.point(xs.length - 1);
    for (let i = xs.length - 3; i >= 0 && alongs[i + 1] > along - 2 * reach; i--) {
      if (along - alongs[i + 1] > 2 * reaches[i + 1]) continue;
      const a = this.point(i);
      const b = this.point(i + 1);
      const sideA = turn(last, next, a);
      const sideB = turn(last, next, b);
      if (sideA * sideB >= 0 || turn(a, b, last) * turn(a, b, next) >= 0) continue;
      const crossing = between(a, b, sideA / (sideA - sideB));
      for (const list of [xs, ys, alongs, reaches]) list.length = i + 2;
      xs[i + 1] = crossing.x;
      ys[i + 1] = crossing.y;
    }
  }
}
