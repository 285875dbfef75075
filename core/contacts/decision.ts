// Asks the user's `beforeHit` handlers what a pair is to do, as it is about to act.
import { Event, EventKind, Listens } from "../events/log";
import { describePair } from "../events/touches";
import { Manifold } from "../geometry/manifold";
import { beforeHit } from "../host";
import { greater } from "../math/scalar";
import { localTable } from "../memory/locals";
import { Contact, Decision } from "../records/contact";
import { world } from "../records/world";
import { TOUCHING_GAP } from "../tuning";
import { forgetLoad, watchAfresh } from "./lifecycle";
import { placeEvent } from "./measure";
import { mixSurfaces } from "./mixing";
import { twinAfter } from "./twins";

/** A pair that touched before anyone listened is left as it is. @inline */
export function awaitsDecision(contact: Contact): bool {
  return (
    (world.listensToAny & Listens.Decisions) != 0 &&
    contact.isHeardFor(Listens.Decisions, world.listensToAll) &&
    contact.decision == Decision.None &&
    !contact.isSolved &&
    !contact.hasSavedForce
  );
}

/** Returns whether the pair is to meet. The pieces of two shapes share one answer. */
export function decide(contact: Contact, speed: f64, manifold: Manifold): bool {
  let twin = twinAfter(contact, null);
  while (twin && twin.decision == Decision.None) twin = twinAfter(contact, twin);
  if (twin) takeOverDecision(contact, twin);
  else ask(contact, speed, manifold);
  // The next step is to see whether it has parted.
  watchAfresh(contact);
  return contact.decision == Decision.Meet;
}

function ask(contact: Contact, speed: f64, manifold: Manifold): void {
  const event = localTable<Event>().add();
  event.kind = EventKind.Question;
  describePair(event, contact);
  placeEvent(event, contact, manifold);
  event.speed = greater(0, speed);
  event.restitution = contact.restitution;
  event.friction = contact.friction;
  event.passes = false;
  beforeHit(changetype<usize>(event));
  contact.decision = event.passes ? Decision.Pass : Decision.Meet;
  contact.restitution = event.restitution as f32;
  contact.friction = event.friction as f32;
}

export function takeOverDecision(contact: Contact, from: Contact): void {
  contact.decision = from.decision;
  contact.restitution = from.restitution;
  contact.friction = from.friction;
}

/** @inline */
export function forgetDecisionIfApart(contact: Contact, gap: f64): void {
  if (contact.decision == Decision.None || gap <= TOUCHING_GAP * contact.size) return;
  contact.decision = Decision.None;
  mixSurfaces(contact);
  if (contact.isSolved) forgetLoad(contact);
}
