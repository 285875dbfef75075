// Which pieces may collide, or sense each other.
import { Body, BodyType } from "../records/body";
import { Contact } from "../records/contact";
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
  if ((a.body.filtered || b.body.filtered) && shunEachOther(a.body, b.body)) return false;
  if (shapeA.sensor && shapeB.sensor) return shapeA.seesSensors || shapeB.seesSensors;
  if (shapeA.sensor || shapeB.sensor || a.body.isDynamic || b.body.isDynamic) return true;
  return sees(a.body, b.body) || sees(b.body, a.body);
}

/** Whether the pair can only be reported, and never pushes. @inline */
export function isOnlySensed(a: Piece, b: Piece): bool {
  return a.shape.sensor || b.shape.sensor || !(a.body.isDynamic || b.body.isDynamic);
}

/** @inline */
function sees(body: Body, other: Body): bool {
  return (
    body.type == BodyType.Kinematic && other.type == BodyType.Static && body.options.seesStatic
  );
}

/** Whether their options keep two bodies apart, whatever their shapes. */
export function shunEachOther(a: Body, b: Body): bool {
  if (a.disabled || b.disabled) return true;
  return (a.options.group != 0 && a.options.group == b.options.group) || ignores(a, b);
}

/** Searches the shorter list. */
export function ignores(a: Body, b: Body): bool {
  const ofA = a.options.ignored;
  const ofB = b.options.ignored;
  if (!ofA || !ofB) return false;
  return (ofA.length < ofB.length ? ofA.indexOf(b) : ofB.indexOf(a)) >= 0;
}

/** Walks both lists together, so that the shorter one sets the cost. */
export function jointForbids(a: Body, b: Body): bool {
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

export function isWithinAssembly(contact: Contact): bool {
  const assembly = contact.bodyA.settings.assembly;
  return assembly != null && assembly == contact.bodyB.settings.assembly;
}
