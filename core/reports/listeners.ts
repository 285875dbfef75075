// A new listener hears of the sensors that sleepers lie in, but not of touches that began before.
import { loadOf } from "../contacts/readings";
import { Listens } from "../events/log";
import { INHERITED, isHeard } from "../events/touches";
import { world } from "../records/world";
import { findTouches } from "./hits";
import { startRise } from "./impacts";
import { findStillOverlap } from "./sensors";

/** Pairs that no step looks at. This wakes no one. */
function visitSleepers(): void {
  for (let index = 0; index < world.bodies.length; index++) {
    const body = world.bodies.at(index);
    if (!body.asleep) continue;
    for (let piece = body.firstPiece; piece; piece = piece!.next) {
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
        if (contact.lanes || contact.touchNumber > 0 || !isHeard(contact)) continue;
        if (contact.isSensor) findStillOverlap(contact);
        else if (contact.touchNumber == 0 && loadOf(contact) > 0) contact.touchNumber = INHERITED;
      }
    }
  }
}

/** A load that was there before anyone listened is no impact. */
function startRises(): void {
  for (let index = 0; index < world.bodies.length; index++) {
    for (let piece = world.bodies.at(index).firstPiece; piece; piece = piece!.next) {
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
        const heard = contact.isHeardFor(Listens.Impacts, world.listensToAll);
        if (heard && !contact.tracksRise) startRise(contact);
        contact.tracksRise = heard;
      }
    }
  }
}

export function takeUpListeners(): void {
  if (!world.listenersChanged) return;
  world.listenersChanged = false;
  if (world.listensToAny) visitSleepers();
  const hearsImpacts = (world.listensToAny & Listens.Impacts) != 0;
  if (hearsImpacts || world.heardImpacts) startRises();
  world.heardImpacts = hearsImpacts;
  findTouches(true);
}
