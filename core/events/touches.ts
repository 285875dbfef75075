// Reports when two bodies begin and cease to touch, once however many of their pieces do.
import { collide } from "../contacts/collide";
import { Contact, PointBlock } from "../contacts/contact";
import { frameA, frameB, manifold } from "../contacts/manifold";
import { gapOf } from "../contacts/readings";
import { strike } from "../impacts/strike";
import { zero } from "../math/wide";
import { fixedRecord } from "../memory/list";
import { LaneKind, Lanes } from "../solver/lanes";
import { NEAR } from "../tuning";
import { world } from "../world";
import { Event, EventKind, Listens, report } from "./event";

/** Bodies that rattle within this share of their size have not parted. */
const PARTED: f64 = 0.02;

/** The touch number of a sleeping pair that touched before anyone listened. */
export const INHERITED = -1;
/** That of a pair whose parting was heard, so that its next touch must be heard too. */
const ENDED = -2;

/** Takes the details of a touch that is not the first between its bodies. */
const unreported = fixedRecord<Event>();

/** @inline */
export function isHeard(contact: Contact): bool {
  const listens = contact.bodyA.listens | contact.bodyB.listens | world.listensToAll;
  return (listens & (contact.sensor ? Listens.Sensors : Listens.Contacts)) != 0;
}

/** Whether another contact of the same kind joins the same two bodies. */
function hasTouchingTwin(contact: Contact): bool {
  const a = contact.bodyA;
  const b = contact.bodyB;
  if (a.pieceCount == 1 && b.pieceCount == 1) return false;
  const body = a.pieceCount < b.pieceCount ? a : b;
  const other = contact.otherBody(body);
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let twin = piece.firstContact; twin; twin = twin!.nextOf(piece)) {
      if (twin == contact || twin.touchNumber <= 0 || twin.sensor != contact.sensor) continue;
      if (twin.otherBody(body) == other) return true;
    }
  }
  return false;
}

function reportPair(kind: EventKind, contact: Contact): Event {
  if (hasTouchingTwin(contact)) return unreported;
  const event = report(kind, contact.bodyA.id, contact.bodyB.id);
  event.sensor = contact.sensor;
  event.sensorIsA = contact.pieceA.shape.sensor;
  event.shapeA = changetype<usize>(contact.pieceA.shape);
  event.shapeB = changetype<usize>(contact.pieceB.shape);
  return event;
}

export function beginTouch(contact: Contact): Event {
  // The list may grow and move scratch, so the event's address is taken last.
  listTouch(contact);
  return reportPair(EventKind.Touch, contact);
}

/** Takes on, with no event, a touch that began before anyone listened. */
export function adoptTouch(contact: Contact): void {
  if (contact.touchNumber == INHERITED && isHeard(contact)) listTouch(contact);
}

function listTouch(contact: Contact): void {
  world.touches.push(contact);
  contact.touchNumber = world.touches.length;
}

export function endTouch(contact: Contact): void {
  world.touches.removeAt(contact.touchNumber - 1).touchNumber = contact.touchNumber;
  contact.touchNumber = ENDED;
  reportPair(EventKind.Parting, contact);
}

export function reportStrike(contact: Contact): void {
  if (contact.touchNumber > 0 || !isHeard(contact)) return;
  const event = beginTouch(contact);
  event.x = strike.x;
  event.y = strike.y;
  event.normalX = manifold.normalX;
  event.normalY = manifold.normalY;
  event.speed = strike.speed;
  event.impulse = strike.impulse;
}

/** Begins a touch for each solved contact that pushed in the last step. */
export function findTouches(silently: bool): void {
  if (!(world.listensToAny & Listens.Contacts)) return;
  for (let level = 0; level < world.graphs.length; level++) {
    const graph = world.graphs.at(level);
    for (let index = 0; index < graph.length; index++) {
      if (graph.at(index).kind <= LaneKind.TwoPoints) findInLanes(graph.at(index), silently);
    }
  }
}

function findInLanes(lanes: Lanes, silently: bool): void {
  for (let slot = 0; slot < lanes.count; slot += lanes.spacing) {
    const lane = lanes.lane(slot);
    if (!((lane.bodyA.listens | lane.bodyB.listens | world.listensToAll) & Listens.Contacts))
      continue;
    const contact = changetype<Contact>(lane.owner);
    const impulse = lane.read(offsetof<PointBlock>("stepImpulse"));
    if (contact.touchNumber > 0 || impulse <= 0) continue;
    if (silently) {
      if (contact.touchNumber != ENDED) listTouch(contact);
      continue;
    }
    const event = beginTouch(contact);
    event.x = contact.pointX;
    event.y = contact.pointY;
    event.normalX = lane.read(offsetof<PointBlock>("normalX"));
    event.normalY = lane.read(offsetof<PointBlock>("normalY"));
    event.speed = contact.approachSpeed;
    event.impulse = impulse;
  }
}

/** Ends the touches of pairs that the step has left apart. */
export function findPartings(): void {
  for (let index = world.touches.length - 1; index >= 0; index--) {
    const contact = world.touches.at(index);
    if (!contact.lanes && !contact.sensor) continue;
    const gap = contact.isSolved ? gapOf(contact) : measureGap(contact);
    if (gap > (contact.sensor ? 0 : PARTED * contact.size)) endTouch(contact);
  }
}

/** The gap between steps. */
export function measureGap(contact: Contact): f64 {
  frameA.place(contact.pieceA, zero());
  frameB.place(contact.pieceB, zero());
  collide(contact.pieceA, contact.pieceB, contact.size, NEAR * contact.size);
  return manifold.gap;
}
