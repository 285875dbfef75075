// Gives pairs a lane in the middle of a step.
import { awaitsDecision, decide } from "../contacts/decision";
import { closingSpeedIn, measurePair } from "../contacts/measure";
import { setClearance } from "../contacts/pending";
import { isSolid, isSqueezedThrough } from "../contacts/verdict";
import { Manifold, localManifold } from "../geometry/manifold";
import { greater } from "../math/scalar";
import { solveContact } from "../narrowphase/update";
import { Agenda } from "../records/agenda";
import { Contact, Listed } from "../records/contact";
import { world } from "../records/world";
import { SPECULATIVE_GAP } from "../tuning";

/** For a pair that has just been measured. */
export function touches(contact: Contact, manifold: Manifold): bool {
  const near = SPECULATIVE_GAP * contact.size;
  return manifold.gap < near && !isSqueezedThrough(contact, manifold) && isSolid(contact, manifold);
}

/** Hands the pairs that did not rebound to the solver, for the rest of the step. */
export function holdStuckPairs(agenda: Agenda): void {
  const manifold = localManifold();
  while (agenda.stuck.length > 0) {
    const contact = agenda.stuck.pop();
    contact.setListed(Listed.Stuck, false);
    const nowA = contact.bodyA.path.delta;
    const nowB = contact.bodyB.path.delta;
    measurePair(contact, nowA, nowB, manifold);
    const touching = touches(contact, manifold);
    if (!touching && contact.hasWatchLane)
      setClearance(contact, manifold.gap, manifold.normalX, manifold.normalY);
    if (touching) {
      if (awaitsDecision(contact) && !decide(contact, closingSpeedIn(contact, manifold), manifold))
        continue;
      if (world.listensToAny && !contact.isSolved && contact.blowSteps == 0)
        contact.approachSpeed = greater(0, closingSpeedIn(contact, manifold)) as f32;
      solveContact(contact, nowA, nowB, -1, manifold);
    }
  }
}
