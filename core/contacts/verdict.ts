// The one place where a manifold is accepted or refused.
import { Manifold } from "../geometry/manifold";
import { scale, sub } from "../math/wide";
import { Contact, ContactTrait, Decision } from "../records/contact";
import { world } from "../records/world";
import { DEEPEST_OVERLAP } from "../tuning";
import { grazes } from "./grazes";
import { letsThrough } from "./one-way";
import { alignmentOf, gapOf } from "./readings";
import { smoothSeams } from "./seams";

export enum Verdict {
  /** Its points stand. */
  Solid,
  /** It touches, but only brushes a corner or is crushed, so its points do not push. */
  Grazed,
  /** It has no points. */
  Apart,
  /** It lies at a seam inside a surface. */
  Inside,
  /** It comes from the open side of a one-way shape, or is let pass. */
  Ignored,
}

/** Lets seams and one-way shapes have their say. That may correct the manifold. */
export function verdictOn(contact: Contact, manifold: Manifold): Verdict {
  const velocity = sub(contact.bodyA.state.velocity, contact.bodyB.state.velocity);
  return verdictAlong(contact, scale(velocity, world.timeStep), manifold);
}

/** The same for a pair in which A moves this way against B. */
export function verdictAlong(contact: Contact, way: v128, manifold: Manifold): Verdict {
  if (contact.decision == Decision.Pass) return Verdict.Ignored;
  if (contact.has(ContactTrait.Seams) && manifold.count > 0) {
    if (!smoothSeams(contact, manifold)) return Verdict.Inside;
    // The normal of a covered corner says nothing of the side that a body comes from.
    if (manifold.count == 0) return Verdict.Apart;
  }
  if (manifold.count > 0 && (contact.passes || grazes(contact, way, manifold)))
    return Verdict.Grazed;
  if (contact.has(ContactTrait.OneWay) && letsThrough(contact, manifold)) return Verdict.Ignored;
  return manifold.count > 0 ? Verdict.Solid : Verdict.Apart;
}

/** Whether the manifold's points touch, as users see it. @inline */
export function isOnSurface(contact: Contact, manifold: Manifold): bool {
  return verdictOn(contact, manifold) <= Verdict.Grazed;
}

/** Whether the manifold's points may push. */
export function isSolid(contact: Contact, manifold: Manifold): bool {
  return verdictOn(contact, manifold) == Verdict.Solid;
}

/** A body that is crushed past the middle of a thin one keeps its lane, which leads back the way it came. @inline */
export function isSqueezedThrough(contact: Contact, manifold: Manifold): bool {
  if (!contact.isSolved || gapOf(contact) > -DEEPEST_OVERLAP * contact.size) return false;
  return alignmentOf(contact, manifold) < 0;
}
