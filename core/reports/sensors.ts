import { closingSpeedIn, measurePair, placeEvent } from "../contacts/measure";
import { firstTouch } from "../contacts/time-of-impact";
import { beginTouch } from "../events/touches";
import { Manifold, localManifold } from "../geometry/manifold";
import { greater } from "../math/scalar";
import { zero } from "../math/wide";
import { Agenda } from "../records/agenda";
import { Contact, Listed } from "../records/contact";
import { world } from "../records/world";
import { HAIR } from "../tuning";

/** Sweeps each pair over the substep, so that a fast body is seen even if it is through already. */
export function findEntries(agenda: Agenda): void {
  const manifold = localManifold();
  for (let index = 0; index < agenda.sensing.length; index++) {
    const contact = agenda.sensing.at(index);
    const a = contact.bodyA;
    const b = contact.bodyB;
    if (contact.touchNumber > 0) continue;
    const depth = -HAIR * contact.size;
    const time = firstTouch(
      contact,
      a.path.delta,
      a.state.moved,
      b.path.delta,
      b.state.moved,
      0,
      depth,
      manifold,
    );
    if (time <= 1) enter(contact, world.substeps - world.substepsLeft - 1 + time, manifold);
  }
  if (world.substepsLeft > 0) return;
  while (agenda.sensing.length > 0) agenda.sensing.pop().setListed(Listed.Sensing, false);
}

export function findStillOverlap(contact: Contact): void {
  const manifold = localManifold();
  measurePair(contact, zero(), zero(), manifold);
  if (manifold.gap <= -HAIR * contact.size) enter(contact, 0, manifold);
}

/** For a kinematic body that meets a static one, this is a `hit` with no impulse. */
function enter(contact: Contact, substeps: f64, manifold: Manifold): void {
  const event = beginTouch(contact);
  if (!event) return;
  event.time += substeps * world.substepTime;
  placeEvent(event, contact, manifold);
  event.speed = greater(0, closingSpeedIn(contact, manifold));
  event.impulse = 0;
}
