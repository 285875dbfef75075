// How far a solved contact gives under its load.
import { stiffnessWith } from "../graph/graph";
import { along } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { abs, sub } from "../math/wide";
import { localList } from "../memory/locals";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { PointBlock } from "../records/contact-blocks";
import { Lane } from "../records/lanes";
import { CONTACT_PUSH, FINE_CONTACT_PUSH, SOFTNESS, SQUASHED_DEPTH } from "../tuning";
import { listAlongside } from "./twins";

/** The share of an overlap that is pushed out in each of a level's substeps. @inline */
export function pushShareAt(level: i32): f32 {
  return level > 0 ? FINE_CONTACT_PUSH : CONTACT_PUSH;
}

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

/** How far a pair moves against each other in a step. It may give as far, since it will have parted before that could be helped. @inline */
export function slipOf(a: Body, b: Body): f64 {
  return along(abs(sub(a.plan.travel, b.plan.travel)), 1, 1);
}

/**
 * A group's substeps go by the average of its contacts. So one that bears far more, and would sink by `give` times its
 * softness, is made harder. With no softness left, it would ring. @inline
 */
export function harden(lane: Lane, give: f64): void {
  const allowed =
    SQUASHED_DEPTH * lesser(lane.bodyA.size, lane.bodyB.size) + slipOf(lane.bodyA, lane.bodyB);
  if (give * lane.read(offsetof<PointBlock>("softness")) > allowed)
    lane.write(offsetof<PointBlock>("softness"), greater(allowed / give, CONTACT_PUSH / 4));
}
