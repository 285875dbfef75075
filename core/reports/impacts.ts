// Finds the pairs of shapes whose impulse has risen sharply since the last step.
import { measurePair, placeEvent } from "../contacts/measure";
import { stepImpulseOf } from "../contacts/readings";
import { twinAfter } from "../contacts/twins";
import { addToRise } from "../events/blows";
import { EventKind, Listens } from "../events/log";
import { reportPair } from "../events/touches";
import { localManifold } from "../geometry/manifold";
import { zero } from "../math/wide";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { Contact, Listed } from "../records/contact";
import { LaneKind } from "../records/lanes";
import { world } from "../records/world";
import { IMPACT_SPEED } from "../tuning";

export function reportImpacts(agenda: Agenda): void {
  if (!(world.listensToAny & Listens.Impacts) && agenda.pushed.length == 0) return;
  for (let level = 0; level < world.graphs.length; level++) {
    const graph = world.graphs.at(level);
    for (let index = 0; index < graph.length; index++) {
      const lanes = graph.at(index);
      if (lanes.kind > LaneKind.TwoPoints) continue;
      for (let slot = 0; slot < lanes.count; slot += lanes.spacing) {
        const contact = changetype<Contact>(lanes.lane(slot).owner);
        addToRise(contact, stepImpulseOf(contact));
      }
    }
  }
  for (let index = 0; index < agenda.pushed.length; index++) judge(agenda.pushed.at(index));
  while (agenda.pushed.length > 0) {
    const contact = agenda.pushed.pop();
    contact.setListed(Listed.Pushed, false);
    startRise(contact);
  }
}

/** The next step's impulse is measured against that of the last. */
export function startRise(contact: Contact): void {
  contact.impulseRise = -stepImpulseOf(contact) as f32;
}

function judge(contact: Contact): void {
  let rise: f64 = contact.impulseRise;
  if (rise <= 0) return;
  for (let twin = twinAfter(contact, null); twin; twin = twinAfter(contact, twin)) {
    if (!twin.isListed(Listed.Pushed)) continue;
    rise += twin.impulseRise;
    twin.impulseRise = 0;
  }
  contact.impulseRise = 0;
  const feltByA = rise > thresholdOf(contact.bodyA, contact.bodyB);
  const feltByB = rise > thresholdOf(contact.bodyB, contact.bodyA);
  if (!feltByA && !feltByB) return;
  const manifold = localManifold();
  measurePair(contact, zero(), zero(), manifold);
  const event = reportPair(EventKind.Impact, contact);
  placeEvent(event, contact, manifold);
  // A pair that has rebounded lies elsewhere by now.
  if (!contact.isSolved) {
    event.x = contact.pointX;
    event.y = contact.pointY;
    event.normalX = contact.blowNormalX;
    event.normalY = contact.blowNormalY;
  }
  event.impulse = rise;
  event.feltByA = feltByA;
  event.feltByB = feltByB;
}

function thresholdOf(body: Body, other: Body): f64 {
  if (body.options.hasThreshold) return body.options.impactThreshold;
  return IMPACT_SPEED * world.metre * (body.isDynamic ? body : other).settings.mass;
}
