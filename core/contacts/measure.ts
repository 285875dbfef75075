// The narrow phase for a contact's two pieces.
import { collide } from "../geometry/collide";
import { Manifold } from "../geometry/manifold";
import { Contact } from "../records/contact";
import { SPECULATIVE_GAP } from "../tuning";

/** Places the pair where these displacements since the start of the step take it. @inline */
export function placePair(
  contact: Contact,
  offsetA: v128,
  offsetB: v128,
  manifold: Manifold,
): void {
  manifold.frameA.place(contact.pieceA, offsetA);
  manifold.frameB.place(contact.pieceB, offsetB);
}

/** Fills in the manifold of a pair that has been placed. Only a pair that is near gets points. @inline */
export function collidePair(contact: Contact, manifold: Manifold): void {
  const size = contact.size as f64;
  collide(
    contact.pieceA,
    manifold.frameA,
    contact.pieceB,
    manifold.frameB,
    size,
    SPECULATIVE_GAP * size,
    manifold,
  );
}
