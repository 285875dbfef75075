import { Manifold } from "../geometry/manifold";
import { lengthOf } from "../math/scalar";
import { Contact, Overlap } from "../records/contact";
import { Shape } from "../records/shape";
import { world } from "../records/world";
import { ONE_WAY_COSINE, ONE_WAY_DEPTH } from "../tuning";

/** Whether a shape is open on the side that a normal leads out of. */
export function letsIn(shape: Shape, normalX: f64, normalY: f64): bool {
  if (!shape.isOneWay) return false;
  const body = shape.body;
  let x = body.sim.cos * shape.solidSideX - body.sim.sin * shape.solidSideY;
  let y = body.sim.sin * shape.solidSideX + body.sim.cos * shape.solidSideY;
  if (shape.solidFromAbove) {
    // With no gravity, up is the top of a canvas.
    const weightless = world.gravityX == 0 && world.gravityY == 0;
    x = -world.gravityX;
    y = weightless ? -1 : -world.gravityY;
  }
  return x * normalX + y * normalY < ONE_WAY_COSINE * lengthOf(x, y);
}

/** Whether the manifold meets a one-way shape from a side that lets it through. */
export function comesFromOpenSide(contact: Contact, manifold: Manifold): bool {
  return (
    contact.overlap == Overlap.Passing ||
    letsIn(contact.pieceA.shape, manifold.normalX, manifold.normalY) ||
    letsIn(contact.pieceB.shape, -manifold.normalX, -manifold.normalY)
  );
}

/** A body that has entered stays a ghost until it is wholly out, so that it is not popped up. */
export function trackPassing(contact: Contact, manifold: Manifold): void {
  const unheld = contact.overlap == Overlap.Placed || (!contact.isSolved && !contact.hasSavedForce);
  const entered = unheld && manifold.gap < -ONE_WAY_DEPTH * contact.size;
  if (manifold.gap < 0 && (entered || comesFromOpenSide(contact, manifold)))
    contact.overlap = Overlap.Passing;
  else if (contact.overlap == Overlap.Passing) contact.overlap = Overlap.Unexplained;
}
