// Questions about one body: what it touches, how far it reaches, and how far it is from another.
import { hasSolidShape } from "../bodies/mass";
import { liesFlat, measurePair } from "../contacts/measure";
import { forcesOf, loadOf, savedForcesOf, stepImpulseOf } from "../contacts/readings";
import { isOnSurface } from "../contacts/verdict";
import { collide } from "../geometry/collide";
import { Frame } from "../geometry/frame";
import { Manifold, localManifold } from "../geometry/manifold";
import { distanceTo, furthestAlong } from "../geometry/support";
import { angleOf } from "../math/motion";
import { greater, inverse, lengthOf, lesser } from "../math/scalar";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { Piece } from "../records/shape";
import { world } from "../records/world";
import { HAIR, TOUCHING_GAP } from "../tuning";
import { Query, addResult } from "./result";

/**
 * Lists the pairs in which a body touches, or with the query's `sensors` those in which it overlaps.
 * Each is two results: its own piece, with the normal out of it and the forces, and the other's.
 */
export function listPairsOf(body: Body, query: Query): i32 {
  const manifold = localManifold();
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
      if (contact.isExcluded || contact.hasSensorShape != query.sensors) continue;
      measurePair(contact, contact.bodyA.path.delta, contact.bodyB.path.delta, manifold);
      if (touches(contact, manifold)) addPair(piece, contact, manifold, query);
    }
  }
  return query.results.length;
}

function touches(contact: Contact, manifold: Manifold): bool {
  if (contact.hasSensorShape) return manifold.gap <= -HAIR * contact.size;
  return manifold.gap <= TOUCHING_GAP * contact.size && isOnSurface(contact, manifold);
}

function addPair(piece: Piece, contact: Contact, manifold: Manifold, query: Query): void {
  const both = liesFlat(contact, manifold);
  const x = both ? (manifold.first.x + manifold.second.x) / 2 : manifold.closerPoint.x;
  const y = both ? (manifold.first.y + manifold.second.y) / 2 : manifold.closerPoint.y;
  const sign: f64 = contact.pieceA == piece ? 1 : -1;
  const own = addResult(piece, x, y, sign * manifold.normalX, sign * manifold.normalY, 0, query);
  const forces = contact.isSolved ? forcesOf(contact) : savedForcesOf(contact);
  own.force = stepImpulseOf(contact) / world.timeStep;
  // No sum of friction is kept, so it is taken to have stood to the load as it did in the end.
  own.frictionForce = own.force * angleOf(forces) * inverse(loadOf(contact));
  addResult(contact.otherPiece(piece), x, y, 0, 0, 0, query);
}

/** How far its outline reaches from the world's origin in a direction. */
export function reachAlong(body: Body, x: f64, y: f64): f64 {
  let furthest = body.firstPiece ? -Infinity : body.pose.originX * x + body.pose.originY * y;
  for (let piece = body.firstPiece; piece; piece = piece!.next)
    furthest = greater(furthest, furthestAlong(piece, x, y));
  return furthest;
}

/** The gap between two outlines, or 0. Sensors count only for a body that has nothing else. */
export function distanceBetween(a: Body, b: Body): f64 {
  const manifold = localManifold();
  const solidA = hasSolidShape(a);
  const solidB = hasSolidShape(b);
  let least: f64 = Infinity;
  for (let one = a.firstPiece; one; one = one!.next) {
    if (solidA && one.shape.sensor) continue;
    for (let other = b.firstPiece; other; other = other!.next) {
      if (solidB && other.shape.sensor) continue;
      const leads = one.count >= other.count;
      least = gapBetween(leads ? one : other, leads ? other : one, least, manifold);
    }
  }
  return least;
}

/** Or `most`, if that is less. Of two pieces that are apart, one is nearest at a corner. */
function gapBetween(a: Piece, b: Piece, most: f64, manifold: Manifold): f64 {
  const frameA = manifold.frameA;
  const frameB = manifold.frameB;
  frameA.place(a, a.body.path.delta);
  frameB.place(b, b.body.path.delta);
  const radii = a.extent + a.radius + b.extent + b.radius;
  if (lengthOf(frameB.x - frameA.x, frameB.y - frameA.y) - radii >= most) return most;
  collide(a, frameA, b, frameB, lesser(a.size, b.size), 0, manifold);
  if (manifold.gap < 0) return 0;
  const gap = lesser(fromCorners(a, frameA, b, frameB), fromCorners(b, frameB, a, frameA));
  return lesser(most, greater(0, gap));
}

function fromCorners(piece: Piece, frame: Frame, other: Piece, otherFrame: Frame): f64 {
  let least: f64 = Infinity;
  for (let index = 0; index < piece.count; index++) {
    const corner = piece.corner(index);
    const x = frame.x + frame.turnX(corner.x, corner.y) - otherFrame.x;
    const y = frame.y + frame.turnY(corner.x, corner.y) - otherFrame.y;
    least = lesser(least, distanceTo(other, otherFrame.unturnX(x, y), otherFrame.unturnY(x, y)));
  }
  return least - piece.radius;
}
