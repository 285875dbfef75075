import { Piece, Plane } from "./solids";
import { next } from "./table";

/** Where a row or a column of the grid enters a piece and leaves it, with the outward normals there. */
@unmanaged
export class Span {
  from: f64;
  to: f64;
  fromX: f32;
  fromY: f32;
  toX: f32;
  toY: f32;

  /** Tells whether the line meets the piece. `level` is a row's y, or a column's x. */
  @inline find(piece: Piece, isRow: bool, level: f64): bool {
    const frame = piece.now;
    const across = level - (isRow ? frame.y : frame.x);
    const isMet = piece.isCircle
      ? this.crossCircle(piece.radius, isRow, across)
      : this.crossPlanes(piece, isRow, across);
    const middle = isRow ? frame.x : frame.y;
    this.from += middle;
    this.to += middle;
    return isMet;
  }

  private crossCircle(radius: f64, isRow: bool, across: f64): bool {
    if (Math.abs(across) >= radius) return false;
    this.to = Math.sqrt(radius * radius - across * across);
    this.from = -this.to;
    const along = (this.to / radius) as f32;
    const aside = (across / radius) as f32;
    this.fromX = isRow ? -along : aside;
    this.fromY = isRow ? aside : -along;
    this.toX = isRow ? along : aside;
    this.toY = isRow ? aside : along;
    return true;
  }

  private crossPlanes(piece: Piece, isRow: bool, across: f64): bool {
    const frame = piece.now;
    this.from = -Infinity;
    this.to = Infinity;
    for (
      let plane: Plane = piece.firstPlane, end = piece.endOfPlanes;
      plane != end;
      plane = next(plane)
    ) {
      const x = frame.turnedX(plane.normalX, plane.normalY);
      const y = frame.turnedY(plane.normalX, plane.normalY);
      const slope = isRow ? x : y;
      const room = plane.offset - (isRow ? y : x) * across;
      if (slope == 0 && room < 0) return false;
      if (slope > 0 && room < this.to * slope) {
        this.to = room / slope;
        this.toX = x as f32;
        this.toY = y as f32;
      } else if (slope < 0 && room < this.from * slope) {
        this.from = room / slope;
        this.fromX = x as f32;
        this.fromY = y as f32;
      }
    }
    return this.from <= this.to;
  }
}
