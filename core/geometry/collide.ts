// Finds the manifold of two convex pieces. A has at least as many corners as B.
import { lengthOf, within } from "../math/scalar";
import { dot, min, splat, sub } from "../math/wide";
import { localRecord } from "../memory/locals";
import { CornerGroup, Piece } from "../records/shape";
import { HAIR, PRECISION } from "../tuning";
import { clipToFace } from "./clip";
import { Frame } from "./frame";
import { Manifold } from "./manifold";
import { isFlatUnder, restOnBall } from "./planet";
import { FaceSearch, faceBefore } from "./support";

/** Fills in the manifold of two pieces. Beyond `range` it may give a gap but no points. */
export function collide(
  a: Piece,
  frameA: Frame,
  b: Piece,
  frameB: Frame,
  size: f64,
  range: f64,
  manifold: Manifold,
): void {
  manifold.flipped = false;
  if (a.count == 1)
    collideRound(frameA.x, frameA.y, a.radius, frameB.x, frameB.y, b.radius, manifold);
  else if (b.count == 1) collideWithCircle(a, frameA, b.radius, frameB, manifold);
  else collidePolygons(a, frameA, b, frameB, size, range, manifold);
}

/** @inline */
function collideRound(
  xA: f64,
  yA: f64,
  radiusA: f64,
  xB: f64,
  yB: f64,
  radiusB: f64,
  manifold: Manifold,
): void {
  const distance = lengthOf(xB - xA, yB - yA);
  // Any direction will part two circles on one spot.
  const normalX = distance > 0 ? (xB - xA) / distance : 1;
  const normalY = distance > 0 ? (yB - yA) / distance : 0;
  const gap = distance - radiusA - radiusB;
  const toPoint = radiusA + gap / 2;
  manifold.normalX = normalX;
  manifold.normalY = normalY;
  manifold.gap = gap;
  manifold.setSingle(xA + normalX * toPoint, yA + normalY * toPoint, gap);
}

function collideWithCircle(
  a: Piece,
  frameA: Frame,
  radius: f64,
  frameB: Frame,
  manifold: Manifold,
): void {
  const x = frameA.unturnX(frameB.x - frameA.x, frameB.y - frameA.y);
  const y = frameA.unturnY(frameB.x - frameA.x, frameB.y - frameA.y);
  const face = faceBefore(a, x, y);
  const from = a.corner(face);
  const to = a.corner(a.after(face));
  if (isFlatUnder(a, radius) && restOnBall(a, frameA, from, to, radius, x, y, manifold)) return;
  const height = (x - from.x) * from.normalX + (y - from.y) * from.normalY;
  const run = (y - from.y) * from.normalX - (x - from.x) * from.normalY;
  const length = (to.y - from.y) * from.normalX - (to.x - from.x) * from.normalY;
  if (run != within(run, 0, length) && (height > 0 || a.count == 2)) {
    const corner = run < 0 ? from : to;
    const cornerX = frameA.x + frameA.turnX(corner.x, corner.y);
    const cornerY = frameA.y + frameA.turnY(corner.x, corner.y);
    collideRound(cornerX, cornerY, a.radius, frameB.x, frameB.y, radius, manifold);
    return;
  }
  const normalX = frameA.turnX(from.normalX, from.normalY);
  const normalY = frameA.turnY(from.normalX, from.normalY);
  const gap = height - a.radius - radius;
  const toPoint = radius + gap / 2;
  manifold.normalX = normalX;
  manifold.normalY = normalY;
  manifold.gap = gap;
  manifold.setSingle(frameB.x - normalX * toPoint, frameB.y - normalY * toPoint, gap);
}

/** The separating axis test, four faces at a time: the face of `own` that `other` clears most. @inline */
function findSeparatingFace(
  own: Piece,
  frame: Frame,
  other: Piece,
  otherFrame: Frame,
  search: FaceSearch,
): void {
  // The faces go to the other's frame, so that its corners need no transform.
  const cos = splat(otherFrame.unturnX(frame.cos, frame.sin) as f32);
  const sin = splat(otherFrame.unturnY(frame.cos, frame.sin) as f32);
  const x = splat(frame.unturnX(otherFrame.x - frame.x, otherFrame.y - frame.y) as f32);
  const y = splat(frame.unturnY(otherFrame.x - frame.x, otherFrame.y - frame.y) as f32);
  const otherGroups = other.groupCount;
  let index = 0;
  do {
    const group = own.group(index);
    const normalX = sub(f32x4.mul(cos, group.normalX), f32x4.mul(sin, group.normalY));
    const normalY = dot(sin, cos, group.normalX, group.normalY);
    let deepest = leastAlong(other.group(0), normalX, normalY);
    for (let lanes = 1; lanes < otherGroups; lanes++)
      deepest = min(deepest, leastAlong(other.group(lanes), normalX, normalY));
    const offset = dot(group.normalX, group.normalY, sub(group.x, x), sub(group.y, y));
    search.offer(index, sub(deepest, offset));
  } while (++index < own.groupCount);
}

/** For each of four directions, the least that any of four corners reaches along it. @inline */
function leastAlong(corners: CornerGroup, x: v128, y: v128): v128 {
  const xs = corners.x;
  const ys = corners.y;
  const first = dot(f32x4.shuffle(xs, xs, 0, 0, 0, 0), f32x4.shuffle(ys, ys, 0, 0, 0, 0), x, y);
  const second = dot(f32x4.shuffle(xs, xs, 1, 1, 1, 1), f32x4.shuffle(ys, ys, 1, 1, 1, 1), x, y);
  const third = dot(f32x4.shuffle(xs, xs, 2, 2, 2, 2), f32x4.shuffle(ys, ys, 2, 2, 2, 2), x, y);
  const fourth = dot(f32x4.shuffle(xs, xs, 3, 3, 3, 3), f32x4.shuffle(ys, ys, 3, 3, 3, 3), x, y);
  return min(min(first, second), min(third, fourth));
}

function collidePolygons(
  a: Piece,
  frameA: Frame,
  b: Piece,
  frameB: Frame,
  size: f64,
  range: f64,
  manifold: Manifold,
): void {
  const searchA = localRecord<FaceSearch>();
  const searchB = localRecord<FaceSearch>();
  findSeparatingFace(a, frameA, b, frameB, searchA);
  findSeparatingFace(b, frameB, a, frameA, searchB);
  const flipped = searchB.score > searchA.score + HAIR * size;
  manifold.flipped = flipped;
  const own = select<Piece>(b, a, flipped);
  const search = select<FaceSearch>(searchB, searchA, flipped);
  const frame = select<Frame>(frameB, frameA, flipped);
  const gap = search.score - a.radius - b.radius;
  if (gap <= range) {
    const other = select<Piece>(a, b, flipped);
    const otherFrame = select<Frame>(frameA, frameB, flipped);
    const coresApart = search.score > -PRECISION * size;
    clipToFace(own, frame, search.face, other, otherFrame, flipped, size, coresApart, manifold);
    return;
  }
  const face = own.corner(search.face);

  const sign: f64 = flipped ? -1 : 1;
  manifold.normalX = sign * frame.turnX(face.normalX, face.normalY);
  manifold.normalY = sign * frame.turnY(face.normalX, face.normalY);
  manifold.gap = gap;
  manifold.count = 0;
}
