import { collide } from "../contacts/collide";
import { Contact } from "../contacts/contact";
import { ContactPoint, first, frameA, frameB, manifold, second } from "../contacts/manifold";
import { isSolid } from "../contacts/update";
import { NEAR, TOUCHING } from "../tuning";
import { world } from "../world";
import { addResult, results } from "./result";

/** Lists the points at which bodies touch now, as two results each: one for A and one for B. */
export function listContacts(): i32 {
  results.clear();
  for (let index = 0; index < world.bodies.length; index++) {
    for (let piece = world.bodies.at(index).firstPiece; piece; piece = piece!.next) {
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
        if (contact.pieceA == piece && !contact.sensor && !contact.joined) addContact(contact);
      }
    }
  }
  return results.length;
}

function addContact(contact: Contact): void {
  frameA.place(contact.pieceA, contact.bodyA.path.delta);
  frameB.place(contact.pieceB, contact.bodyB.path.delta);
  collide(contact.pieceA, contact.pieceB, contact.size, NEAR * contact.size);
  if (manifold.gap > TOUCHING * contact.size || !isSolid(contact)) return;
  addPoint(contact, first);
  if (manifold.count == 2) addPoint(contact, second);
}

function addPoint(contact: Contact, point: ContactPoint): void {
  if (point.separation > TOUCHING * contact.size) return;
  addResult(contact.pieceA, point.x, point.y, manifold.normalX, manifold.normalY, point.separation);
  addResult(contact.pieceB, point.x, point.y, manifold.normalX, manifold.normalY, point.separation);
}
