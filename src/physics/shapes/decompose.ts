// Cuts a polygon into convex pieces: triangles first, then Hertel and Mehlhorn's method of dropping
// every cut that convexity does not need.
import earcut, { refine } from "earcut";
import { type Point, turn } from "../point.ts";
import { signedArea, withoutNeedlessPoints } from "./outline.ts";

/** The most corners that the core takes in one piece. */
const MOST_CORNERS = 64;

/** A directed side of a piece, from its corner to that of the next. */
class Side {
  readonly corner: Point;
  previous: Side = this;
  next: Side = this;
  done = false;

  constructor(corner: Point) {
    this.corner = corner;
  }

  join(next: Side): void {
    this.next = next;
    next.previous = this;
  }

  ring(): Side[] {
    const sides: Side[] = [this];
    for (let side = this.next; side !== this; side = side.next) sides.push(side);
    return sides;
  }
}

function isConvex(points: readonly Point[]): boolean {
  return points.every(
    (each, index) => turn(points.at(index - 2) as Point, points.at(index - 1) as Point, each) > 0,
  );
}

function mergeAcross(side: Side, twin: Side): void {
  const staysConvex =
    turn(side.previous.corner, side.corner, twin.next.next.corner) >= 0 &&
    turn(twin.previous.corner, twin.corner, side.next.next.corner) >= 0;
  if (!staysConvex || side.ring().length + twin.ring().length - 2 > MOST_CORNERS) return;
  side.previous.join(twin.next);
  twin.previous.join(side.next);
  side.done = true;
  twin.done = true;
}

export function decompose(points: readonly Point[]): (readonly Point[])[] {
  if (points.length <= MOST_CORNERS && isConvex(points)) return [points];
  const coordinates = points.flatMap(({ x, y }) => [x, y]);
  const indices = earcut(coordinates);
  // Delaunay's triangles leave no slivers along a nearly straight outline, on which bodies catch.
  refine(indices, coordinates);
  const sides = new Map<number, Side>();
  const cuts: [Side, Side][] = [];
  for (let start = 0; start < indices.length; start += 3) {
    const triangle = indices.slice(start, start + 3);
    if (signedArea(triangle.map((index) => points[index] as Point)) < 0) triangle.reverse();
    const ring = triangle.map((index) => new Side(points[index] as Point));
    for (const [place, side] of ring.entries()) {
      const [from, to] = [triangle[place] as number, triangle[(place + 1) % 3] as number];
      side.join(ring[(place + 1) % 3] as Side);
      sides.set(from * points.length + to, side);
      const twin = sides.get(to * points.length + from);
      if (twin) cuts.push([side, twin]);
    }
  }
  for (const [side, twin] of cuts) mergeAcross(side, twin);

  const pieces: Point[][] = [];
  for (const side of sides.values()) {
    if (side.done) continue;
    const ring = side.ring();
    for (const each of ring) each.done = true;
    pieces.push(withoutNeedlessPoints(ring.map(({ corner }) => corner)));
  }
  return pieces.filter((piece) => piece.length >= 3);
}
