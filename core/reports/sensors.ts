import { firstTouch } from "../contacts/time-of-impact";
import { beginTouch } from "../events/touches";
import { localManifold } from "../geometry/manifold";
import { Agenda } from "../records/agenda";
import { Contact, Listed } from "../records/contact";
import { world } from "../records/world";
import { SENSOR_DEPTH } from "../tuning";
import { measureGap } from "./hits";

/** Sweeps each pair over the substep, so that a fast body is seen even if it is through already. */
export function findEntries(agenda: Agenda): void {
  const manifold = localManifold();
  for (let index = 0; index < agenda.sensing.length; index++) {
    const contact = agenda.sensing.at(index);
    const a = contact.bodyA;
    const b = contact.bodyB;
    if (contact.touchNumber > 0) continue;
    const depth = -SENSOR_DEPTH * contact.size;
    if (
      firstTouch(
        contact,
        a.path.delta,
        a.state.moved,
        b.path.delta,
        b.state.moved,
        0,
        depth,
        manifold,
      ) <= 1
    )
      beginTouch(contact);
  }
  if (world.substepsLeft > 0) return;
  while (agenda.sensing.length > 0) agenda.sensing.pop().setListed(Listed.Sensing, false);
}

export function findStillOverlap(contact: Contact): void {
  if (measureGap(contact) <= -SENSOR_DEPTH * contact.size) beginTouch(contact);
}
