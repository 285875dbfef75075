// How far two pieces can surely move on before they are a given gap apart. Seen from the piece that
// gave the normal, each corner of the other approaches that plane at a known speed, and with a bounded
// acceleration. Few rounds are needed, even for long bodies that spin, since the speeds are exact.
import { along, angleOf, xOf, yOf } from "../math/motion";
import { add, cross, div, dot, greatestLane, max, mul, neg, scale, splat, sub } from "../math/wide";
import { zero } from "../math/wide";
import { Piece } from "../records/shape";
import { Frame } from "./frame";
import { Manifold } from "./manifold";
import { furthestCorner } from "./support";

/** The share of the two paths, from the manifold's moment on, in which its gap shrinks by at most `spare`. */
export function safeAdvance(
  a: Piece,
  pathA: v128,
  b: Piece,
  pathB: v128,
  spare: f64,
  manifold: Manifold,
): f64 {
  const flipped = manifold.flipped;
  const own = select<Piece>(b, a, flipped);
  const other = select<Piece>(a, b, flipped);
  const ownFrame = select<Frame>(manifold.frameB, manifold.frameA, flipped);
  const frame = select<Frame>(manifold.frameA, manifold.frameB, flipped);
  const sign: f64 = flipped ? -1 : 1;
  const normalX = sign * manifold.normalX;
  const normalY = sign * manifold.normalY;
  const path = scale(sub(pathB, pathA), sign);
  const ownTurn = own.reach > 0 ? angleOf(flipped ? pathB : pathA) : 0;
  const turn = angleOf(flipped ? pathA : pathB) - ownTurn;

  const toX = frame.centerX - ownFrame.centerX;
  const toY = frame.centerY - ownFrame.centerY;
  const middleArm = (frame.x - frame.centerX) * normalY - (frame.y - frame.centerY) * normalX;
  const opening =
    along(path, normalX, normalY) - ownTurn * (toX * normalY - toY * normalX) + turn * middleArm;
  const shift = Math.abs(xOf(path)) + Math.abs(yOf(path));
  const distance = Math.abs(toX) + Math.abs(toY) + shift;
  const bend =
    Math.abs(ownTurn) * (Math.abs(ownTurn) * distance + 2 * shift) + turn * turn * other.reach;
  if (other.count == 1)
    return (2 * spare) / (Math.sqrt(opening * opening + 2 * bend * spare) - opening);

  const x = splat(frame.unturnX(normalX, normalY) as f32);
  const y = splat(frame.unturnY(normalX, normalY) as f32);
  const lowest = furthestCorner(other, neg(x), neg(y));
  // The inverse of the time, which stays finite for a corner that moves away.
  let urgency = zero();
  let index = 0;
  do {
    const group = other.group(index);
    const height = add(add(dot(group.x, group.y, x, y), lowest), splat(spare as f32));
    const speed = add(splat(opening as f32), scale(cross(group.x, group.y, x, y), turn));
    const root = f32x4.sqrt(add(mul(speed, speed), scale(height, 2 * bend)));
    urgency = max(urgency, div(sub(root, speed), height));
  } while (++index < other.groupCount);
  return 2 / xOf(greatestLane(urgency));
}
