import { measurePair } from "../contacts/measure";
import { isOnSurface } from "../contacts/verdict";
import { ContactPoint, Manifold, localManifold } from "../geometry/manifold";
import { Contact } from "../records/contact";
import { world } from "../records/world";
import { TOUCHING_GAP } from "../tuning";
import { Query, addResult } from "./result";

/** Lists the points at which bodies touch now, as two results each: one for A and one for B. */
export function listContacts(query: Query): i32 {
  const manifold = localManifold();

  for (let index = 0; index < world.bodies.length; index++) {
    for (let piece = world.bodies.at(index).firstPiece; piece; piece = piece!.next) {
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
        if (contact.pieceA == piece && !contact.isSensor && !contact.isExcluded)
          addContact(contact, manifold, query);
      }
    }
  }
  return query.results.length;
}

function addContact(contact: Contact, manifold: Manifold, query: Query): void {
  measurePair(contact, contact.bodyA.path.delta, contact.bodyB.path.delta, manifold);
  if (manifold.gap > TOUCHING_GAP * contact.size || !isOnSurface(contact, manifold)) return;
  addPoint(contact, manifold.first, manifold, query);
  if (manifold.count == 2) addPoint(contact, manifold.second, manifold, query);
}

function addPoint(contact: Contact, point: ContactPoint, manifold: Manifold, query: Query): void {
  if (point.separation > TOUCHING_GAP * contact.size) return;
  addResult(
    contact.pieceA,
    point.x,
    point.y,
    manifold.normalX,
    manifold.normalY,
    point.separation,
    query,
  );
  addResult(
    contact.pieceB,
    point.x,
    point.y,
    manifold.normalX,
    manifold.normalY,
    point.separation,
    query,
  );
}

export function awakeCount(): i32 {
  return world.awake.length;
}
