// What holds a loose body that is struck. A contact that is less bouncy than the strike braces the body, so
// a ball rebounds from a crate as from the floor under it. The others hand the blow on, one impact at a time.
import { closingSpeedOf, gapOf } from "../contacts/readings";
import { List } from "../memory/list";
import { Body } from "../records/body";
import { Contact, ContactTrait, Decision } from "../records/contact";
import { world } from "../records/world";
import { LINEAR_SLOP, MOST_BRACES } from "../tuning";

/** By the usual rule no contact of a shape is less bouncy than the shape, so two that are alike have no braces. @inline */
export function mayBeBraced(strike: Contact): bool {
  return strike.has(ContactTrait.Unlike) || strike.decision != Decision.None;
}

/** Lists the nearest braces of a pair, and the bodies that they join. */
export function findBraces(strike: Contact, braces: List<Contact>, bodies: List<Body>): void {
  if (strike.pieceA.shape.restitution < strike.restitution) bodies.push(strike.bodyA);
  if (strike.pieceB.shape.restitution < strike.restitution) bodies.push(strike.bodyB);
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies.at(index);
    for (let piece = body.isDynamic ? body.firstPiece : null; piece; piece = piece!.next) {
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
        if (!isBrace(contact, strike) || braces.indexOf(contact) >= 0) continue;
        if (braces.length == MOST_BRACES) return;
        braces.push(contact);
        if (bodies.indexOf(contact.otherBody(body)) < 0) bodies.push(contact.otherBody(body));
      }
    }
  }
}

function isBrace(contact: Contact, strike: Contact): bool {
  if (!contact.isSolved || contact.restitution >= strike.restitution) return false;
  const nextGap = gapOf(contact) - closingSpeedOf(contact) * world.substepTime;
  return nextGap < LINEAR_SLOP * contact.size && !contact.hasLink;
}
