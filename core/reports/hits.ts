// Finds the touches that a step has begun and ended.
import { collidePair, placePair } from "../contacts/measure";
import { gapOf } from "../contacts/readings";
import { Listens } from "../events/log";
import { ENDED, beginTouch, endTouch, listTouch } from "../events/touches";
import { localManifold } from "../geometry/manifold";
import { zero } from "../math/wide";
import { Contact } from "../records/contact";
import { PointBlock } from "../records/contact-blocks";
import { LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { PARTING_GAP } from "../tuning";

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
    if (!contact.lanes && !contact.isSensor) continue;
    const gap = contact.isSolved ? gapOf(contact) : measureGap(contact);
    if (gap > (contact.isSensor ? 0 : PARTING_GAP * contact.size)) endTouch(contact);
  }
}

/** The gap between steps. */
export function measureGap(contact: Contact): f64 {
  const manifold = localManifold();
  placePair(contact, zero(), zero(), manifold);
  collidePair(contact, manifold);
  return manifold.gap;
}
