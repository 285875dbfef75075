// A small piece on a far larger circle.
import { along } from "../math/motion";
import { greater, lengthOf } from "../math/scalar";
import { abs } from "../math/wide";
import { Corner, Piece } from "../records/shape";
import { world } from "../records/world";
import { SPECULATIVE_GAP, TOUCHING_GAP } from "../tuning";
import { Frame } from "./frame";
import { ContactPoint, Manifold } from "./manifold";

/** Whether a circle curves away across a loose piece by less than a gap that counts, or than it falls in a step or two. @inline */
export function isFlatUnder(piece: Piece, radius: f64): bool {
  if (radius < 4 * piece.reach || !piece.body.isDynamic) return false;
  const fall = along(abs(piece.body.plan.acceleration), 1, 1) * world.timeStep * world.timeStep;
  return piece.reach * piece.reach < 2 * radius * greater(TOUCHING_GAP * piece.size, fall);
}

/**
 * A face that lies level on such a circle gets both its ends, against the tangent under its middle. One point would
 * jump from end to end with the least tilt, and rattle the body for ever. The ball's place is in the
 * piece's frame. Returns whether the face is level.
 */
export function restOnBall(
  piece: Piece,
  frame: Frame,
  from: Corner,
  to: Corner,
  radius: f64,
  ballX: f64,
  ballY: f64,
  manifold: Manifold,
): bool {
  const x = ballX - (from.x + to.x) / 2;
  const y = ballY - (from.y + to.y) / 2;
  const distance = lengthOf(x, y);
  const tilt = ((to.x - from.x) * x + (to.y - from.y) * y) / distance / 2;
  if (!(Math.abs(tilt) < SPECULATIVE_GAP * piece.size && distance > radius / 2)) return false;
  const gap = distance - radius - piece.radius;
  manifold.normalX = frame.turnX(x, y) / distance;
  manifold.normalY = frame.turnY(x, y) / distance;
  manifold.gap = gap - Math.abs(tilt);
  manifold.flipped = true;
  manifold.count = 2;
  placeAtCorner(manifold.first, piece, frame, from, gap + tilt, manifold);
  placeAtCorner(manifold.second, piece, frame, to, gap - tilt, manifold);
  return true;
}

function placeAtCorner(
  point: ContactPoint,
  piece: Piece,
  frame: Frame,
  corner: Corner,
  gap: f64,
  manifold: Manifold,
): void {
  point.x = frame.x + frame.turnX(corner.x, corner.y) + manifold.normalX * (piece.radius + gap / 2);
  point.y = frame.y + frame.turnY(corner.x, corner.y) + manifold.normalY * (piece.radius + gap / 2);
  point.separation = gap;
}
