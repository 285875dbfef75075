// Bodies that the user has placed inside each other are moved apart without gaining any speed. The
// solver only keeps them from going deeper, since its own push would leave some of its speed behind.
import { Manifold } from "../geometry/manifold";
import { angleOf, project, xOf, yOf } from "../math/motion";
import { greater, lengthOf, lesser } from "../math/scalar";
import { add, mul, scale } from "../math/wide";
import { Body } from "../records/body";
import { Contact, Overlap } from "../records/contact";
import { world } from "../records/world";
import { EMERGE_STEP, LINEAR_SLOP, PLACED_INSIDE } from "../tuning";

/** For a pair that was placed or shoved. Moves it a little way out, and zeroes its overlap. */
export function emerge(contact: Contact, manifold: Manifold): void {
  const depth = -manifold.separation;
  contact.setOverlap(Overlap.Shoved, contact.overlapsAs(Overlap.Shoved) && shovedLately(contact));
  const least = contact.overlapsAs(Overlap.Shoved) ? LINEAR_SLOP : PLACED_INSIDE;
  contact.setOverlap(
    Overlap.Emerging,
    contact.overlapsAs(Overlap.Placed | Overlap.Shoved) && depth > least * contact.size,
  );
  contact.setOverlap(Overlap.Placed, false);
  if (!contact.overlapsAs(Overlap.Emerging)) return;

  // Two points count by their depth, so that a face comes out flat.
  const weight = manifold.count == 2 ? greater(0, -manifold.second.separation) : 0;
  const share = weight / (weight + greater(0, -manifold.first.separation));
  const pushA = add(
    scale(manifold.jacobianA(manifold.first), 1 - share),
    scale(manifold.jacobianA(manifold.second), share),
  );
  const pushB = add(
    scale(manifold.jacobianB(manifold.first), 1 - share),
    scale(manifold.jacobianB(manifold.second), share),
  );
  const moveA = mul(pushA, contact.bodyA.sim.inverseMass);
  const moveB = mul(pushB, contact.bodyB.sim.inverseMass);
  const amount =
    lesser(depth, 2 * EMERGE_STEP * contact.size) / (project(pushA, moveA) + project(pushB, moveB));
  if (contact.bodyA.isDynamic) shift(contact.bodyA, scale(moveA, -amount));
  if (contact.bodyB.isDynamic) shift(contact.bodyB, scale(moveB, amount));
  manifold.first.separation = greater(0, manifold.first.separation);
  manifold.second.separation = greater(0, manifold.second.separation);
}

/** @inline */
function shovedLately(contact: Contact): bool {
  return world.tick - contact.shoveStep <= 1;
}

function shift(body: Body, change: v128): void {
  const delta = add(body.path.delta, change);
  const length = lengthOf(xOf(delta), yOf(delta)) + Math.abs(angleOf(delta)) * body.reach;
  body.boxMargin = -body.size;
  body.path.delta = scale(delta, lesser(1, (EMERGE_STEP * body.size) / length));
  if (body.path.shiftedBefore == world.tick + 1) return;
  body.path.shiftedBefore = world.tick + 1;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
      contact.setOverlap(Overlap.Shoved, true);
      contact.shoveStep = world.tick;
    }
  }
}
