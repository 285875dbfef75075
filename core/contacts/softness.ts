// How far a solved contact gives under its load.
import { stiffnessWith } from "../graph/graph";
import { greater, lesser } from "../math/scalar";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { PointBlock } from "../records/contact-blocks";
import { SOFTNESS } from "../tuning";

/** Whether two dynamic bodies can have more than one contact. @inline */
export function mayTouchTwice(a: Body, b: Body): bool {
  return a.pieceCount + b.pieceCount > 2 && a.isDynamic && b.isDynamic;
}

/** The solved contacts between the same two bodies, with this one. It stops once more would change nothing. */
function countAlongside(contact: Contact): i32 {
  const body = contact.bodyA.pieceCount < contact.bodyB.pieceCount ? contact.bodyA : contact.bodyB;
  let count = 0;
  for (let piece = body.firstPiece; piece && f32(count) * SOFTNESS < 1; piece = piece!.next) {
    for (let other = piece.firstContact; other; other = other!.nextOf(piece))
      count += i32(other.isSolved && other.otherBody(body) == contact.otherBody(body));
  }
  return count;
}

/**
 * What its bodies do not need of the stiffness that its level allows, it gives back. The contacts of two
 * bodies share one stiffness, or a stack of bodies with many pieces would ring. Returns how many do so.
 */
export function writeSoftness(contact: Contact): i32 {
  const level = contact.lanes!.level;
  const needed = greater(contact.bodyA.path.stiffness, contact.bodyB.path.stiffness);
  const spare = level == 0 ? 1 : stiffnessWith((1 as i32) << level) / needed;
  const count = mayTouchTwice(contact.bodyA, contact.bodyB) ? countAlongside(contact) : 1;
  // It cannot forget more than its whole load.
  contact.lane.write(offsetof<PointBlock>("softness"), lesser(1, SOFTNESS * spare * count));
  return count;
}
