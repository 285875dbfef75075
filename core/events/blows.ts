// A hit with no rebound is passed on through whatever holds the body, which takes several substeps. So
// its event waits, and gathers the impulse of the whole blow.
import { Contact, Listed } from "../records/contact";
import { PointBlock } from "../records/contact-blocks";
import { world } from "../records/world";
import { Listens } from "./log";
import { isHeard, listTouch, touchingTwin } from "./touches";

/** Adds an impulse to the contact's hit, unless that is over or nobody listens. */
export function addToBlow(contact: Contact, impulse: f64, normalX: f64, normalY: f64): void {
  if (contact.blowSteps == 0) {
    if (contact.touchNumber > 0 || !isHeard(contact)) return;
    listTouch(contact);
    if (touchingTwin(contact) && !touchingTwin(contact, true)) return;
    contact.blowSteps = 1;
    contact.blowImpulse = 0;
    contact.blowNormalX = normalX as f32;
    contact.blowNormalY = normalY as f32;
  }
  contact.blowImpulse += impulse as f32;
}

/** Adds what a solved contact has pushed in this step. */
export function gatherBlow(contact: Contact): void {
  const lane = contact.lane;
  const impulse = lane.read(offsetof<PointBlock>("stepImpulse"));
  if (impulse > 0)
    addToBlow(
      contact,
      impulse,
      lane.read(offsetof<PointBlock>("normalX")),
      lane.read(offsetof<PointBlock>("normalY")),
    );
}

/** Counts an impulse towards the contact's `impact` event of this step. */
export function addToRise(contact: Contact, impulse: f64): void {
  if (!contact.isHeardFor(Listens.Impacts, world.listensToAll)) return;
  contact.tracksRise = true;
  contact.impulseRise += impulse as f32;
  if (contact.isListed(Listed.Pushed)) return;
  contact.setListed(Listed.Pushed, true);
  world.agenda!.pushed.push(contact);
}
