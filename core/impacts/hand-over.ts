// Gives pairs a lane in the middle of a step.
import { awaitsDecision, decide } from "../contacts/decision";
import { isDirect } from "../contacts/lifecycle";
import { closingSpeedIn, measurePair } from "../contacts/measure";
import { setClearance, stick } from "../contacts/pending";
import { firstTouch } from "../contacts/time-of-impact";
import { isSolid, isSqueezedThrough } from "../contacts/verdict";
import { Manifold, localManifold } from "../geometry/manifold";
import { greater } from "../math/scalar";
import { add, scale } from "../math/wide";
import { solveContact } from "../narrowphase/update";
import { Agenda } from "../records/agenda";
import { Contact, Listed } from "../records/contact";
import { world } from "../records/world";
import { LINEAR_SLOP, SPECULATIVE_GAP } from "../tuning";

/** For a pair that has just been measured. */
export function touches(contact: Contact, manifold: Manifold): bool {
  const near = SPECULATIVE_GAP * contact.size;
  return manifold.gap < near && !isSqueezedThrough(contact, manifold) && isSolid(contact, manifold);
}

/** Hands the pairs that did not rebound to the solver, for the rest of the step. */
export function holdStuckPairs(agenda: Agenda): void {
  const manifold = localManifold();
  for (let index = 0; world.substepsLeft > 0 && index < agenda.hot.length; index++) {
    const contact = agenda.hot.at(index);
    if (wantsLaneEarly(contact)) stick(contact, agenda);
  }
  while (agenda.stuck.length > 0) {
    const contact = agenda.stuck.pop();
    contact.setListed(Listed.Stuck, false);
    const nowA = contact.bodyA.path.delta;
    const nowB = contact.bodyB.path.delta;
    measurePair(contact, nowA, nowB, manifold);
    const touching = touches(contact, manifold);
    if (!touching && contact.hasWatchLane)
      setClearance(contact, manifold.gap, manifold.normalX, manifold.normalY);
    if (touching || meetsNextSubstep(contact, manifold)) {
      if (awaitsDecision(contact) && !decide(contact, closingSpeedIn(contact, manifold), manifold))
        continue;
      if (world.listensToAny && !contact.isSolved && contact.blowSteps == 0)
        contact.approachSpeed = greater(0, closingSpeedIn(contact, manifold)) as f32;
      solveContact(contact, nowA, nowB, -1, manifold);
    }
  }
}

/** A strike would stop one link and let its joints open, while a lane is solved together with them. */
function wantsLaneEarly(contact: Contact): bool {
  return (
    world.substepsLeft > 0 &&
    contact.hasWatchLane &&
    contact.restitution == 0 &&
    isDirect(contact) &&
    !awaitsDecision(contact)
  );
}

function meetsNextSubstep(contact: Contact, manifold: Manifold): bool {
  if (!wantsLaneEarly(contact)) return false;
  const pathA = scale(contact.bodyA.state.velocity, world.substepTime);
  const pathB = scale(contact.bodyB.state.velocity, world.substepTime);
  const endA = add(contact.bodyA.path.delta, pathA);
  const endB = add(contact.bodyB.path.delta, pathB);
  const target = LINEAR_SLOP * contact.size;
  return (
    firstTouch(contact, endA, pathA, endB, pathB, 0, target, manifold) <= 1 &&
    manifold.count > 0 &&
    Math.abs(manifold.separation) < SPECULATIVE_GAP * contact.size
  );
}
