import { Manifold } from "../geometry/manifold";
import { lengthOf } from "../math/scalar";
import { Contact } from "../records/contact";
import { Shape } from "../records/shape";
import { world } from "../records/world";

/** The cosine of the steepest normal, 60°, at which a one-way shape still holds. */
const STEEPEST: f64 = 0.5;

/** A body that is found this share of its size inside did not land there. */
const ENTERED: f64 = 0.3;

function letsIn(shape: Shape, normalX: f64, normalY: f64): bool {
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
  return x * normalX + y * normalY < STEEPEST * lengthOf(x, y);
}

/** Whether the manifold meets a one-way shape from a side that lets it through. */
export function comesFromOpenSide(contact: Contact, manifold: Manifold): bool {
  return (
    contact.passing ||
    letsIn(contact.pieceA.shape, manifold.normalX, manifold.normalY) ||
    letsIn(contact.pieceB.shape, -manifold.normalX, -manifold.normalY)
  );
}

/** A body that has entered stays a ghost until it is wholly out, so that it is not popped up. */
export function trackPassing(contact: Contact, manifold: Manifold): void {
  const unheld = contact.placed || (!contact.isSolved && !contact.resting);
  const entered = unheld && manifold.gap < -ENTERED * contact.size;
  contact.passing = manifold.gap < 0 && (entered || comesFromOpenSide(contact, manifold));
}
