import { boxAround, boxOf, emptyBox } from "../math/box";
import { angleOf, xOf, yOf } from "../math/motion";
import { cosOf, sinOf, turnedBy } from "../math/rotation";
import { cross, dot, leastOfEach, min, neg, splat } from "../math/wide";
import { Piece } from "../records/shape";

/** Where a piece is at some moment of the step. */
@unmanaged
export class Frame {
  /** Its body's displacement since the step began. */
  offset: v128;
  /** The piece's middle. */
  x: f64;
  y: f64;
  cos: f64;
  sin: f64;
  /** Its body's centre of mass. */
  centerX: f64;
  centerY: f64;

  place(piece: Piece, offset: v128): void {
    this.placeInline(piece, offset);
  }

  /** For the hottest callers only, since each gets a copy of it. */
  @inline placeInline(piece: Piece, offset: v128): void {
    const body = piece.body;
    let cos = body.sim.cos;
    let sin = body.sim.sin;
    if (piece.reach > 0 && angleOf(offset) != 0) {
      const rotation = turnedBy(cos, sin, angleOf(offset));
      cos = cosOf(rotation);
      sin = sinOf(rotation);
    }
    const centerX = body.sim.x + xOf(offset);
    const centerY = body.sim.y + yOf(offset);
    this.offset = offset;
    this.cos = cos;
    this.sin = sin;
    this.centerX = centerX;
    this.centerY = centerY;
    this.x = centerX + cos * piece.x - sin * piece.y;
    this.y = centerY + sin * piece.x + cos * piece.y;
  }

  /** A direction from the piece's frame to the world's. */
  @inline turnX(x: f64, y: f64): f64 {
    return this.cos * x - this.sin * y;
  }

  @inline turnY(x: f64, y: f64): f64 {
    return this.sin * x + this.cos * y;
  }

  /** A direction from the world's frame to the piece's. */
  @inline unturnX(x: f64, y: f64): f64 {
    return this.cos * x + this.sin * y;
  }

  @inline unturnY(x: f64, y: f64): f64 {
    return this.cos * y - this.sin * x;
  }
}

export function boundsOf(piece: Piece, frame: Frame): v128 {
  const radius = piece.radius;
  if (piece.count == 1) return boxAround(frame.x, frame.y, radius);
  const cos = splat(frame.cos as f32);
  const sin = splat(frame.sin as f32);
  let box = emptyBox();
  let index = 0;
  do {
    const group = piece.group(index);
    const x = cross(group.x, group.y, sin, cos);
    const y = dot(group.x, group.y, sin, cos);
    box = min(box, leastOfEach(x, y, neg(x), neg(y)));
  } while (++index < piece.groupCount);
  return boxOf(
    frame.x + xOf(box) - radius,
    frame.y + yOf(box) - radius,
    frame.x - f32x4.extract_lane(box, 2) + radius,
    frame.y - f32x4.extract_lane(box, 3) + radius,
  );
}
