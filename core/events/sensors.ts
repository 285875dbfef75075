import { Contact } from "../contacts/contact";
import { firstTouch } from "../impacts/time-of-impact";
import { scratchList } from "../memory/list";
import { Piece } from "../shapes/shape";
import { world } from "../world";
import { beginTouch, isHeard, measureGap } from "./touches";

/** A body is inside a sensor once it overlaps by this share of the size, so a graze is no entry. */
const INSIDE: f64 = 1e-3;

/** Sensor pairs that may overlap at some moment of this step. */
const sensing = scratchList<Contact>();

export function senseLater(contact: Contact): void {
  if (contact.sensing || contact.touchNumber > 0 || !isHeard(contact)) return;
  contact.sensing = true;
  sensing.push(contact);
}

/** Sweeps each pair over the substep, so that a fast body is seen even if it is through already. */
export function findEntries(): void {
  for (let index = 0; index < sensing.length; index++) {
    const contact = sensing.at(index);
    const a = contact.bodyA;
    const b = contact.bodyB;
    if (contact.touchNumber > 0) continue;
    const depth = -INSIDE * contact.size;
    if (
      firstTouch(contact, a.path.delta, a.state.moved, b.path.delta, b.state.moved, 0, depth) <= 1
    )
      beginTouch(contact);
  }
  if (world.substepsLeft > 0) return;
  while (sensing.length > 0) sensing.pop().sensing = false;
}

/** A step skips pairs in which nothing moves, so an edit that leaves one asks for a search. */
export function noteStillPairs(piece: Piece): void {
  for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
    if (contact.sensor && !contact.lanes) world.listenersChanged = true;
  }
}

export function findStillOverlap(contact: Contact): void {
  if (measureGap(contact) <= -INSIDE * contact.size) beginTouch(contact);
}
