// How far a solved contact gives under its load.
import { stiffnessWith } from "../graph/graph";
import { greater, lesser } from "../math/scalar";
import { localList } from "../memory/locals";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { PointBlock } from "../records/contact-blocks";
import { CONTACT_PUSH, SOFTNESS } from "../tuning";
import { listAlongside } from "./twins";

/** Whether two dynamic bodies can have more than one contact. @inline */
export function mayTouchTwice(a: Body, b: Body): bool {
  return a.pieceCount + b.pieceCount > 2 && a.isDynamic && b.isDynamic;
}

/** A contact cannot forget more than its whole load, so more than this many do not count. */
const MOST_SHARERS = (1.0 / (SOFTNESS as f64) + 0.5) as i32;

function countSharers(contact: Contact): i32 {
  const sharers = localList<Contact>();
  listAlongside(contact, MOST_SHARERS, sharers);
  return min(sharers.length, MOST_SHARERS);
}

/**
 * What its bodies do not need of the stiffness that its level allows, it gives back. The contacts of two
 * bodies share one stiffness, or a stack of bodies with many pieces would ring. Returns how many do so.
 */
export function writeSoftness(contact: Contact): i32 {
  const level = contact.lanes!.level;
  const needed = greater(contact.bodyA.path.stiffness, contact.bodyB.path.stiffness);
  const spare = level == 0 ? 1 : stiffnessWith((1 as i32) << level) / needed;
  const count = mayTouchTwice(contact.bodyA, contact.bodyB) ? countSharers(contact) : 1;
  contact.lane.write(offsetof<PointBlock>("softness"), lesser(1, SOFTNESS * spare * count));
  return count;
}

/**
 * For a contact that has sunk as deep as it may. It gives less from now on, or it would sink again after
 * each shift, and shake its heap for ever. With no softness left, it would ring.
 */
export function harden(contact: Contact): void {
  const softness = contact.lane.read(offsetof<PointBlock>("softness")) * (1 - SOFTNESS);
  contact.lane.write(offsetof<PointBlock>("softness"), greater(softness, CONTACT_PUSH / 4));
}
