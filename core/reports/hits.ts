// Finds the touches that a step has begun and ended.
import { measurePair } from "../contacts/measure";
import { closingSpeedOf, gapOf } from "../contacts/readings";
import { firstTouch } from "../contacts/time-of-impact";
import { gatherBlow } from "../events/blows";
import { Listens } from "../events/log";
import { ENDED, endTouch, listTouch, reportBlow, touchingTwin } from "../events/touches";
import { localManifold } from "../geometry/manifold";
import { greater } from "../math/scalar";
import { add, neg, zero } from "../math/wide";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { PointBlock } from "../records/contact-blocks";
import { LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { BLOW_LEFT, HAIR, LINEAR_SLOP, LONGEST_BLOW, TOUCHING_GAP } from "../tuning";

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
    if (!silently) gatherBlow(contact);
    else if (
      contact.touchNumber <= 0 &&
      contact.touchNumber != ENDED &&
      lane.read(offsetof<PointBlock>("stepImpulse")) > 0
    )
      listTouch(contact);
  }
}

/** A blow that the step has cut in two waits for its end. */
export function reportBlows(): void {
  for (let index = 0; index < world.touches.length; index++) {
    const contact = world.touches.at(index);
    if (contact.blowSteps == 0) continue;
    const twin = touchingTwin(contact, true);
    const waits = goesOn(contact) || (twin != null && goesOn(twin));
    if (waits && (contact.blowSteps as i32) < LONGEST_BLOW) contact.blowSteps++;
    else reportBlow(contact);
  }
}

function goesOn(blow: Contact): bool {
  return blow.isSolved && (isBeingStopped(blow.bodyA, blow) || isBeingStopped(blow.bodyB, blow));
}

/** Whether the body leans on its joints or on something else, and either contact still closes at a share of the blow's speed. */
function isBeingStopped(body: Body, blow: Contact): bool {
  const least = BLOW_LEFT * blow.approachSpeed;
  if (!body.isDynamic || least * world.timeStep < LINEAR_SLOP * blow.size) return false;
  const closes = closingSpeedOf(blow) > least;
  if (closes && body.settings.assembly) return true;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
      if (contact == blow || !contact.isSolved || gapOf(contact) > LINEAR_SLOP * contact.size)
        continue;
      if (closes || closingSpeedOf(contact) > least) return true;
    }
  }
  return false;
}

/** Ends the touches of pairs that the step has left apart. */
export function findPartings(): void {
  for (let index = world.touches.length - 1; index >= 0; index--) {
    const contact = world.touches.at(index);
    if (!contact.lanes && !contact.isSensor) continue;
    const gap = contact.isSolved ? gapOf(contact) : measureGap(contact);
    if (gap <= (contact.isSensor ? 0 : TOUCHING_GAP * contact.size)) continue;
    const event = endTouch(contact);
    if (event && contact.isSensor) event.time += shareOfExit(contact) * world.timeStep;
  }
}

/** Sweeps the pair backwards through the step that has just been committed. */
function shareOfExit(contact: Contact): f64 {
  const backA = neg(add(contact.bodyA.plan.advance, contact.bodyA.plan.travel));
  const backB = neg(add(contact.bodyB.plan.advance, contact.bodyB.plan.travel));
  const target = HAIR * contact.size;
  return greater(
    0,
    1 - firstTouch(contact, backA, backA, backB, backB, 0, target, localManifold()),
  );
}

/** The gap between steps. */
function measureGap(contact: Contact): f64 {
  const manifold = localManifold();
  measurePair(contact, zero(), zero(), manifold);
  return manifold.gap;
}
