import { isJoined } from "../broadphase/pairs";
import { endTouch } from "../events/touches";
import { wake } from "../islands/sleep";
import { greater, lesser } from "../math/scalar";

import { create, discard } from "../memory/heap";
import { connect, disconnect } from "./partners";
import { Piece } from "../shapes/shape";
import { leaveGraph } from "../solver/graph";
import { Lane, addLane, removeLane } from "../solver/lanes";
import { HUGE } from "../tuning";
import { Phase, world } from "../world";
import { Contact, WatchBlock } from "./contact";
import { forcesOf } from "./lane";
import { mayHaveNeighbours } from "./seams";

export function createContact(one: Piece, other: Piece): void {
  const a = select<Piece>(one, other, one.count >= other.count);
  const b = select<Piece>(other, one, one.count >= other.count);
  const contact = create<Contact>();
  contact.pieceA = a;
  contact.pieceB = b;
  connect(contact);
  contact.bodyA = a.body;
  contact.bodyB = b.body;
  contact.lastImpactStep = world.tick - 2;
  world.contactCount++;
  mixMaterials(contact);
  contact.joined = isJoined(a, b);
  if (!contact.joined && (a.body.isAwake || b.body.isAwake)) watchAfresh(contact);
}

export function mixMaterials(contact: Contact): void {
  const a = contact.pieceA;
  const b = contact.pieceB;
  contact.placed = world.phase == Phase.Idle;
  contact.sensor = a.shape.sensor || b.shape.sensor;
  contact.oneWay = a.shape.isOneWay || b.shape.isOneWay;
  contact.mayHaveSeams = mayHaveNeighbours(a) || mayHaveNeighbours(b);
  contact.restitution = greater(a.shape.restitution, b.shape.restitution) as f32;
  const sizeA = a.body.isDynamic || contact.sensor ? (a.size as f64) : HUGE;
  const sizeB = b.body.isDynamic || contact.sensor ? (b.size as f64) : HUGE;
  contact.size = lesser(sizeA, sizeB) as f32;
}

export function destroyContact(contact: Contact): void {
  if (contact.touchNumber > 0) endTouch(contact);
  park(contact);
  disconnect(contact);
  discard(contact);
  world.contactCount--;
}

/** Takes its lane away. It remembers its forces, so that a stack does not sag on waking. */
export function park(contact: Contact): void {
  if (!contact.lanes) return;
  if (!contact.isSolved) {
    removeLane(contact, world.ground);
    return;
  }
  contact.resting = true;
  contact.savedForce = forcesOf(contact);
  if (world.phase == Phase.Substeps && v128.any_true(contact.savedForce)) {
    world.warmStartStale = true;
  }
  leaveGraph(contact);
}

/** @inline */
export function watchLaneOf(contact: Contact): Lane {
  if (contact.lanes == world.watched) return contact.lane;
  park(contact);
  return addLane(world.watched, contact, world.ground);
}

/** Has the pair looked at anew in the next step. */
export function watchAfresh(contact: Contact): void {
  watchLaneOf(contact).write(offsetof<WatchBlock>("slack"), -HUGE);
}

/** Has a pair that is apart looked at anew, and forgets that it ever bore a load. */
export function release(contact: Contact): void {
  watchAfresh(contact);
  contact.resting = false;
}

/** Wakes whatever leans on a piece that is about to move, change or go. */
export function wakeNeighbours(piece: Piece): void {
  for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
    const other = contact.otherBody(piece.body);
    if (other.isDynamic && !contact.sensor) wake(other);
  }
}

export function destroyContactsOf(piece: Piece): void {
  wakeNeighbours(piece);
  while (piece.firstContact) destroyContact(piece.firstContact!);
}
