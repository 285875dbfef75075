import type { Point } from "../../physics/index.ts";

/** Segments in a leaf of the tree of boxes. */
const LEAF = 8;

/** How far from `a` (0) to `b` (1) the place nearest to `point` lies. */
export function shareAlong(point: Point, a: Point, b: Point): number {
  const x = b.x - a.x;
  const y = b.y - a.y;
  const share = ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y);
  return share > 0 ? Math.min(share, 1) : 0;
}

/** From (x, y) to the segment that runs from the origin to (runX, runY). */
function squaredGapToRun(x: number, y: number, runX: number, runY: number): number {
  const along = (x * runX + y * runY) / (runX * runX + runY * runY);
  const share = along > 0 ? (along < 1 ? along : 1) : 0;
  const gapX = x - share * runX;
  const gapY = y - share * runY;
  return gapX * gapX + gapY * gapY;
}

export function squaredGapToSegment(point: Point, a: Point, b: Point): number {
  return squaredGapToRun(point.x - a.x, point.y - a.y, b.x - a.x, b.y - a.y);
}

/**
 * Finds the segments of a line that are near a point. Neighbours along a line are neighbours in
 * space, so halving the list is all the sorting that a tree of boxes needs.
 */
export class SegmentTree {
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  /** Least x, least y, most x and most y of each node. Node n has the children 2n and 2n + 1. */
  private readonly boxes: Float64Array;
  private readonly firstLeaf: number;

  constructor(points: readonly Point[]) {
    let leaves = 1;
    while (leaves * LEAF < points.length - 1) leaves *= 2;
    const xs = (this.xs = new Float64Array(points.length));
    const ys = (this.ys = new Float64Array(points.length));
    for (let i = 0; i < points.length; i++) {
      xs[i] = points[i].x;
      ys[i] = points[i].y;
    }
    this.firstLeaf = leaves;
    this.boxes = new Float64Array(8 * leaves).map((_, i) => (i & 2 ? -Infinity : Infinity));
    for (let i = 0; i + 1 < points.length; i++) {
      const leaf = leaves + Math.floor(i / LEAF);
      this.include(leaf, xs[i], ys[i]);
      this.include(leaf, xs[i + 1], ys[i + 1]);
    }
    for (let node = 2 * leaves - 1; node > 1; node--) {
      const at = 4 * node;
      if (this.boxes[at] === Infinity) continue;
      this.include(node >> 1, this.boxes[at], this.boxes[at + 1]);
      this.include(node >> 1, this.boxes[at + 2], this.boxes[at + 3]);
    }
  }

  squaredGap(point: Point, segment: number): number {
    const { xs, ys } = this;
    const x = xs[segment];
    const y = ys[segment];
    return squaredGapToRun(point.x - x, point.y - y, xs[segment + 1] - x, ys[segment + 1] - y);
  }

  nearest(point: Point): number {
    let best = 0;
    this.search(point, 1, Infinity, (segment, squaredGap) => {
      best = segment;
      return squaredGap;
    });
    return best;
  }

  within(point: Point, reach: number): number[] {
    const found: number[] = [];
    this.search(point, 1, reach * reach, (segment) => {
      found.push(segment);
      return reach * reach;
    });
    return found;
  }

  /** Visits segments whose squared gap is under `limit`. Each visit returns the next limit. */
  private search(
    point: Point,
    node: number,
    limit: number,
    visit: (segment: number, squaredGap: number) => number,
  ): number {
    if (node >= this.firstLeaf) {
      const first = (node - this.firstLeaf) * LEAF;
      const end = Math.min(first + LEAF, this.xs.length - 1);
      for (let segment = first; segment < end; segment++) {
        const squaredGap = this.squaredGap(point, segment);
        if (squaredGap < limit) limit = visit(segment, squaredGap);
      }
      return limit;
    }
    const even = this.squaredGapToBox(point, 2 * node);
    const odd = this.squaredGapToBox(point, 2 * node + 1);
    const nearer = even <= odd ? 2 * node : 2 * node + 1;
    if (Math.min(even, odd) < limit) limit = this.search(point, nearer, limit, visit);
    if (Math.max(even, odd) < limit) limit = this.search(point, nearer ^ 1, limit, visit);
    return limit;
  }

  private squaredGapToBox(point: Point, node: number): number {
    const { boxes } = this;
    const x = Math.max(boxes[4 * node] - point.x, 0, point.x - boxes[4 * node + 2]);
    const y = Math.max(boxes[4 * node + 1] - point.y, 0, point.y - boxes[4 * node + 3]);
    return x * x + y * y;
  }

  private include(node: number, x: number, y: number): void {
    const { boxes } = this;
    boxes[4 * node] = Math.min(boxes[4 * node], x);
    boxes[4 * node + 1] = Math.min(boxes[4 * node + 1], y);
    boxes[4 * node + 2] = Math.max(boxes[4 * node + 2], x);
    boxes[4 * node + 3] = Math.max(boxes[4 * node + 3], y);
  }
}
