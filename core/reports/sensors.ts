import { firstTouch } from "../contacts/time-of-impact";
import { beginTouch } from "../events/touches";
import { localManifold } from "../geometry/manifold";
import { Agenda } from "../records/agenda";
import { Contact } from "../records/contact";
import { world } from "../records/world";
import { measureGap } from "./hits";

/** A body is inside a sensor once it overlaps by this share of the size, so a graze is no entry. */
const INSIDE: f64 = 1e-3;

/** Sweeps each pair over the substep, so that a fast body is seen even if it is through already. */
export function findEntries(agenda: Agenda): void {
  const manifold = localManifold();
  for (let index = 0; index < agenda.sensing.length; index++) {
    const contact = agenda.sensing.at(index);
    const a = contact.bodyA;
    const b = contact.bodyB;
    if (contact.touchNumber > 0) continue;
    const depth = -INSIDE * contact.size;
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
  while (agenda.sensing.length > 0) agenda.sensing.pop().sensing = false;
}

export function findStillOverlap(contact: Contact): void {
  if (measureGap(contact) <= -INSIDE * contact.size) beginTouch(contact);
}
