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
  const listens = contact.bodyA.listens | contact.bodyB.listens | world.listensToAll;
  return (listens & (contact.isSensor ? Listens.Sensors : Listens.Contacts)) != 0;
}

/** Whether another contact of the same kind joins the same two bodies. */
export function hasTouchingTwin(contact: Contact): bool {
  const a = contact.bodyA;
  const b = contact.bodyB;
  if (a.pieceCount == 1 && b.pieceCount == 1) return false;
  const body = a.pieceCount < b.pieceCount ? a : b;
  const other = contact.otherBody(body);
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let twin = piece.firstContact; twin; twin = twin!.nextOf(piece)) {
      if (twin == contact || twin.touchNumber <= 0 || twin.isSensor != contact.isSensor) continue;
      if (twin.otherBody(body) == other) return true;
    }
  }
  return false;
}

function reportPair(kind: EventKind, contact: Contact): Event {
  const event = report(kind, contact.bodyA.id, contact.bodyB.id);
  event.sensor = contact.isSensor;
  event.sensorIsA = contact.pieceA.shape.sensor;
  event.shapeA = changetype<usize>(contact.pieceA.shape);
  event.shapeB = changetype<usize>(contact.pieceB.shape);
  return event;
}

export function beginTouch(contact: Contact): void {
  listTouch(contact);
  if (!hasTouchingTwin(contact)) reportPair(EventKind.Touch, contact);
}

/** Reports a hit that has gathered its impulse. */
export function reportBlow(contact: Contact): void {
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

export function endTouch(contact: Contact): void {
  if (contact.blowSteps > 0) reportBlow(contact);
  world.touches.removeAt(contact.touchNumber - 1).touchNumber = contact.touchNumber;
  contact.touchNumber = ENDED;
  if (!hasTouchingTwin(contact)) reportPair(EventKind.Parting, contact);
}
