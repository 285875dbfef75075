// Which pieces may collide, or sense each other.
import { Body } from "../records/body";
import { Piece } from "../records/shape";

export function mayMeet(a: Piece, b: Piece): bool {
  return mayPair(a, b) && !isJoined(a, b);
}

/** A joint keeps such a pair from colliding. It still gets a contact, so that this is asked once. */
export function isJoined(a: Piece, b: Piece): bool {
  return !a.shape.sensor && !b.shape.sensor && jointForbids(a.body, b.body);
}

export function mayPair(a: Piece, b: Piece): bool {
  const shapeA = a.shape;
  const shapeB = b.shape;
  if (a.body == b.body) return false;
  if (!(shapeA.layer & shapeB.collidesWith) || !(shapeB.layer & shapeA.collidesWith)) return false;
  if (shapeA.sensor || shapeB.sensor) return shapeA.sensor != shapeB.sensor;
  return a.body.isDynamic || b.body.isDynamic;
}

/** Walks both lists together, so that the shorter one sets the cost. */
function jointForbids(a: Body, b: Body): bool {
  let ofA = a.firstJoint;
  let ofB = b.firstJoint;
  while (ofA && ofB) {
    if (ofA.otherBody(a) == b && !ofA.collide) return true;
    if (ofB.otherBody(b) == a && !ofB.collide) return true;
    ofA = ofA.nextOf(a);
    ofB = ofB.nextOf(b);
  }
  return false;
}
