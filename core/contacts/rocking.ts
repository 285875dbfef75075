// A round body with a low centre of mass rights itself, by a torque that grows with its tilt. With a point
// that lags behind, that torque would come late, and pump the swing up.
import { Frame } from "../geometry/frame";
import { Manifold } from "../geometry/manifold";
import { scale, zero } from "../math/wide";
import { Contact } from "../records/contact";
import { Piece } from "../records/shape";
import { LINEAR_SLOP } from "../tuning";
import { measurePair } from "./measure";
import { isSolid, verdictOn } from "./verdict";

/** Whether its centre of mass is nearer to the surface that it touches than the middle of its arc is. @inline */
function hangsLow(piece: Piece, frame: Frame, manifold: Manifold): bool {
  const depth =
    (manifold.first.x - frame.centerX) * manifold.normalX +
    (manifold.first.y - frame.centerY) * manifold.normalY;
  const radius = (1 - LINEAR_SLOP) * piece.radius + manifold.first.separation / 2;
  return piece.reach > 0 && Math.abs(depth) < radius && piece.body.isDynamic;
}

/** @inline */
export function rocks(contact: Contact, manifold: Manifold): bool {
  return (
    manifold.count == 1 &&
    (hangsLow(contact.pieceA, manifold.frameA, manifold) ||
      hangsLow(contact.pieceB, manifold.frameB, manifold))
  );
}

/** For a pair that meets now. Replaces the manifold with that of the middle of the step, if it still meets then. */
export function lookHalfAStepAhead(contact: Contact, manifold: Manifold): void {
  const halfA = scale(contact.bodyA.plan.travel, 0.5);
  const halfB = scale(contact.bodyB.plan.travel, 0.5);
  measurePair(contact, halfA, halfB, manifold);
  if (isSolid(contact, manifold)) return;
  measurePair(contact, zero(), zero(), manifold);
  verdictOn(contact, manifold);
}
