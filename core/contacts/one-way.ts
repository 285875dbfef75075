import { Manifold } from "../geometry/manifold";
import { furthestAlong } from "../geometry/support";
import { along, motion, xOf, yOf } from "../math/motion";
import { lengthOf } from "../math/scalar";
import { Contact, Overlap } from "../records/contact";
import { Piece, Shape } from "../records/shape";
import { world } from "../records/world";
import { ONE_WAY_COSINE, SWEEP_TOLERANCE } from "../tuning";

/** Two bodies that both stray from their paths get no deeper unseen, so a deeper one did not land here. @inline */
export function deepestLanding(size: f64): f64 {
  return 2 * SWEEP_TOLERANCE * size;
}

/** The direction in which a one-way shape's solid side faces. */
function solidSideOf(shape: Shape): v128 {
  const body = shape.body;
  let x = body.sim.cos * shape.solidSideX - body.sim.sin * shape.solidSideY;
  let y = body.sim.sin * shape.solidSideX + body.sim.cos * shape.solidSideY;
  if (shape.solidFromAbove) {
    // With no gravity, up is the top of a canvas.
    const weightless = world.gravityX == 0 && world.gravityY == 0;
    x = -world.gravityX;
    y = weightless ? -1 : -world.gravityY;
  }
  const length = lengthOf(x, y);
  return motion(x / length, y / length, 0);
}

/** Whether a shape is open on the side that a normal leads out of. */
export function letsIn(shape: Shape, normalX: f64, normalY: f64): bool {
  return shape.isOneWay && along(solidSideOf(shape), normalX, normalY) < ONE_WAY_COSINE;
}

/** Whether a mover is now wholly on the solid side of a one-way piece, wherever its plans may lead. */
export function liesAbove(piece: Piece, mover: Piece): bool {
  if (!piece.shape.isOneWay) return false;
  const up = solidSideOf(piece.shape);
  const top = furthestAlong(piece, xOf(up), yOf(up));
  return top + furthestAlong(mover, -xOf(up), -yOf(up)) < SWEEP_TOLERANCE * mover.size;
}

/** Whether a one-way shape lets the pair through. */
export function letsThrough(contact: Contact, manifold: Manifold): bool {
  if (contact.overlap == Overlap.Passing) return true;
  const isOpen =
    letsIn(contact.pieceA.shape, manifold.normalX, manifold.normalY) ||
    letsIn(contact.pieceB.shape, -manifold.normalX, -manifold.normalY);
  if (isOpen && manifold.count > 0) manifold.isLetIn = true;
  return isOpen;
}

/** A body that has entered stays a ghost until it is wholly out, so that it is not popped up. */
export function trackPassing(contact: Contact, gap: f64): void {
  const wasLetIn = contact.overlap == Overlap.Entering || contact.overlap == Overlap.Passing;
  const unheld = contact.overlap == Overlap.Placed || (!contact.isSolved && !contact.hasSavedForce);
  const depth = wasLetIn ? 0 : deepestLanding(contact.size);
  if (unheld && gap < -depth) contact.overlap = Overlap.Passing;
  else if (wasLetIn) contact.overlap = Overlap.Unexplained;
}
