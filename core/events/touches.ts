// Reports when two bodies begin and cease to touch, once however many of their pieces do.
import { Contact } from "../records/contact";
import { world } from "../records/world";
import { Event, EventKind, Listens, report } from "./log";

/** The touch number of a sleeping pair that touched before anyone listened. */
export const INHERITED = -1;
/** That of a pair whose parting was heard, so that its next touch must be heard too. */
export const ENDED = -2;

/** @inline */
export function isHeard(contact: Contact): bool {
  const bit = contact.hasSensorShape ? Listens.Sensors : Listens.Contacts;
  return contact.isHeardFor(bit, world.listensToAll);
}

/** Another contact of the same kind that joins the same two bodies, and with `inBlow` one whose hit is yet to be told. */
export function touchingTwin(contact: Contact, inBlow: bool = false): Contact | null {
  const a = contact.bodyA;
  const b = contact.bodyB;
  if (a.pieceCount == 1 && b.pieceCount == 1) return null;
  const body = a.pieceCount < b.pieceCount ? a : b;
  const other = contact.otherBody(body);
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let twin = piece.firstContact; twin; twin = twin!.nextOf(piece)) {
      if (twin == contact || twin.touchNumber <= 0 || twin.hasSensorShape != contact.hasSensorShape)
        continue;
      if (twin.otherBody(body) == other && (!inBlow || twin.blowSteps > 0)) return twin;
    }
  }
  return null;
}

export function describePair(event: Event, contact: Contact): void {
  const a = contact.pieceA.shape;
  const b = contact.pieceB.shape;
  event.a = contact.bodyA.id;
  event.b = contact.bodyB.id;
  event.sensor = contact.hasSensorShape;
  event.sensorIsA = a.sensor && (!b.sensor || a.seesSensors);
  event.shapeA = changetype<usize>(a);
  event.shapeB = changetype<usize>(b);
  event.time = world.stepCount * world.timeStep;
}

export function reportPair(kind: EventKind, contact: Contact): Event {
  const event = report(kind, 0, 0);
  describePair(event, contact);
  return event;
}

/** Returns the event, if the two bodies did not touch already. */
export function beginTouch(contact: Contact): Event | null {
  listTouch(contact);
  return touchingTwin(contact) ? null : reportPair(EventKind.Touch, contact);
}

function mergeBlow(from: Contact, into: Contact): void {
  into.blowImpulse += from.blowImpulse;
  into.approachSpeed = max(into.approachSpeed, from.approachSpeed);
  from.blowSteps = 0;
}

/** Reports a hit that has gathered its impulse, with that of the other pieces of its two bodies. */
export function reportBlow(contact: Contact): void {
  for (let twin = touchingTwin(contact, true); twin; twin = touchingTwin(contact, true))
    mergeBlow(twin, contact);
  const event = reportPair(EventKind.Touch, contact);
  event.x = contact.pointX;
  event.y = contact.pointY;
  event.normalX = contact.blowNormalX;
  event.normalY = contact.blowNormalY;
  event.speed = contact.approachSpeed;
  event.impulse = contact.blowImpulse;
  contact.blowSteps = 0;
}

/** Takes on, with no event, a touch that began before anyone listened. */
export function adoptTouch(contact: Contact): void {
  if (contact.touchNumber == INHERITED && isHeard(contact)) listTouch(contact);
}

export function listTouch(contact: Contact): void {
  world.touches.push(contact);
  contact.touchNumber = world.touches.length;
}

/** Returns the event, if the two bodies touch no more. */
export function endTouch(contact: Contact): Event | null {
  if (contact.blowSteps > 0) {
    const twin = touchingTwin(contact, true);
    if (twin) mergeBlow(contact, twin);
    else reportBlow(contact);
  }
  world.touches.removeAt(contact.touchNumber - 1).touchNumber = contact.touchNumber;
  contact.touchNumber = ENDED;
  return touchingTwin(contact) ? null : reportPair(EventKind.Parting, contact);
}
