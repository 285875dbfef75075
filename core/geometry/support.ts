// Questions about one piece, asked and answered in its own frame.
import { xOf } from "../math/motion";
import { lengthOf, within } from "../math/scalar";
import { abs, cross, dot, greatestLane, max, scale, splat, sub } from "../math/wide";
import { localRecord } from "../memory/locals";
import { Piece } from "../records/shape";
import { FLUSH_SLOPE } from "../tuning";
import { Frame } from "./frame";

/** The best face so far in a search. */
@unmanaged
export class FaceSearch {
  face: i32;
  score: f32;

  @inline offer(group: i32, scores: v128): void {
    const best = greatestLane(scores);
    const score = f32x4.extract_lane(best, 0);
    if (group > 0 && score <= this.score) return;
    this.score = score;
    this.face = group * 4 + (ctz(i32x4.bitmask(f32x4.eq(scores, best))) & 3);
  }
}

/** The face that a point is furthest in front of. @inline */
export function faceBefore(piece: Piece, x: f64, y: f64): i32 {
  const search = localRecord<FaceSearch>();
  const pointX = splat(x as f32);
  const pointY = splat(y as f32);
  let index = 0;
  do {
    const group = piece.group(index);
    const toX = sub(pointX, group.x);
    const toY = sub(pointY, group.y);
    search.offer(index, dot(group.normalX, group.normalY, toX, toY));
  } while (++index < piece.groupCount);
  return search.face;
}

/** The face whose normal is nearest to a direction. @inline */
export function faceTowards(piece: Piece, x: f64, y: f64): i32 {
  const search = localRecord<FaceSearch>();
  let index = 0;
  do {
    const group = piece.group(index);
    search.offer(index, dot(group.normalX, group.normalY, splat(x as f32), splat(y as f32)));
  } while (++index < piece.groupCount);
  return search.face;
}

/** A face whose normal is all but this direction, or −1. @inline */
export function faceNear(piece: Piece, x: f64, y: f64): i32 {
  const wideX = splat(x as f32);
  const wideY = splat(y as f32);
  let index = 0;
  do {
    const group = piece.group(index);
    const aside = abs(cross(group.normalX, group.normalY, wideX, wideY));
    const allowed = scale(dot(group.normalX, group.normalY, wideX, wideY), FLUSH_SLOPE);
    const near = i32x4.bitmask(f32x4.lt(aside, allowed));
    if (near) return index * 4 + ctz(near);
  } while (++index < piece.groupCount);
  return -1;
}

/** How far its corners reach from its middle in a direction. All lanes are alike. @inline */
export function furthestCorner(piece: Piece, x: v128, y: v128): v128 {
  let furthest = dot(piece.group(0).x, piece.group(0).y, x, y);
  for (let index = 1; index < piece.groupCount; index++)
    furthest = max(furthest, dot(piece.group(index).x, piece.group(index).y, x, y));
  return greatestLane(furthest);
}

/** How far its surface does. */
export function extentAlong(piece: Piece, x: f64, y: f64): f64 {
  return xOf(furthestCorner(piece, splat(x as f32), splat(y as f32))) + piece.radius;
}

/** How far it reaches from the world's origin in a direction, where it is now. */
export function furthestAlong(piece: Piece, x: f64, y: f64): f64 {
  const frame = localRecord<Frame>();
  frame.place(piece, piece.body.path.delta);
  return frame.x * x + frame.y * y + extentAlong(piece, frame.unturnX(x, y), frame.unturnY(x, y));
}

/** The distance from the piece's surface to a point, negative inside. */
export function distanceTo(piece: Piece, x: f64, y: f64): f64 {
  if (piece.count == 1) return lengthOf(x, y) - piece.radius;
  const face = faceBefore(piece, x, y);
  const from = piece.corner(face);
  const to = piece.corner(piece.after(face));
  const height = (x - from.x) * from.normalX + (y - from.y) * from.normalY;
  if (height <= 0 && piece.count > 2) return height - piece.radius;
  const run = (y - from.y) * from.normalX - (x - from.x) * from.normalY;
  const length = (to.y - from.y) * from.normalX - (to.x - from.x) * from.normalY;
  return lengthOf(run - within(run, 0, length), height) - piece.radius;
}

/** Of the angle between two faces of a piece. */
export function cosineBetween(piece: Piece, face: i32, other: i32): f64 {
  const a = piece.corner(face);
  const b = piece.corner(other);
  return a.normalX * b.normalX + a.normalY * b.normalY;
}
