// A plank on a log, a hook on a peg and a round body with a low centre of mass right themselves, by a torque
// that grows with their tilt. With a point that lags behind, that torque would come late, and pump the swing up.
import { Frame } from "../geometry/frame";
import { Manifold } from "../geometry/manifold";
import { greater } from "../math/scalar";
import { scale, zero } from "../math/wide";
import { Contact, ContactTrait } from "../records/contact";
import { Piece } from "../records/shape";
import { FLUSH_SLOPE, LINEAR_SLOP, SPECULATIVE_GAP } from "../tuning";
import { liesFlat, measurePair } from "./measure";
import { Verdict, verdictAlong } from "./verdict";

/** Whether its centre of mass is less than `radius` behind its surface, which lies along `sign` times the normal. @inline */
function hangsLow(frame: Frame, sign: f64, radius: f64, manifold: Manifold): bool {
  const point = manifold.closerPoint;
  const depth =
    (point.x - frame.centerX) * manifold.normalX + (point.y - frame.centerY) * manifold.normalY;
  return sign * depth - point.separation / 2 < (1 - LINEAR_SLOP) * radius;
}

/** In a heap, a body with three contacts or more is wedged. On a firm support, they may be its riders. @inline */
function mayRock(piece: Piece, isFirm: bool): bool {
  const isFree = i32(popcnt(piece.body.colours) <= 2) | i32(isFirm);
  const turns = i32(piece.body.isDynamic) & i32(!piece.body.fixedRotation);
  return (isFree & i32(piece.reach > 0) & turns) != 0;
}

/** @inline */
export function rocks(contact: Contact, manifold: Manifold): bool {
  // With no friction to hold it, a body of any shape slides to and fro between two supports.
  const isSmooth = contact.has(ContactTrait.Smooth);
  const radius = isSmooth ? Infinity : greater(contact.pieceA.radius, contact.pieceB.radius);
  const isFirm = !contact.isBetweenDynamic;
  const either =
    (mayRock(contact.pieceA, isFirm) && hangsLow(manifold.frameA, 1, radius, manifold)) ||
    (mayRock(contact.pieceB, isFirm) && hangsLow(manifold.frameB, -1, radius, manifold));
  return either && !liesFlat(contact, manifold);
}

/** For a pair that meets now. Replaces the manifold with that of the middle of the step, if it rolls on until then. */
export function lookHalfAStepAhead(contact: Contact, way: v128, manifold: Manifold): void {
  const halfA = scale(contact.bodyA.plan.travel, 0.5);
  const halfB = scale(contact.bodyB.plan.travel, 0.5);
  const normalX = manifold.normalX;
  const normalY = manifold.normalY;
  const gap = manifold.gap;
  measurePair(contact, halfA, halfB, manifold);
  const isSolid = verdictAlong(contact, way, manifold) == Verdict.Solid;
  // Otherwise the pair is leaving by a corner, or crashing, and not rolling.
  const turn = Math.abs(manifold.normalX - normalX) + Math.abs(manifold.normalY - normalY);
  const sinking = Math.abs(manifold.gap - gap);
  if (isSolid && turn < FLUSH_SLOPE && sinking < SPECULATIVE_GAP * contact.size) return;
  measurePair(contact, zero(), zero(), manifold);
  verdictAlong(contact, way, manifold);
}
