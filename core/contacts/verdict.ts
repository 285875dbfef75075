// The one place where a manifold is accepted or refused.
import { Manifold } from "../geometry/manifold";
import { Contact, ContactTrait, Decision } from "../records/contact";
import { PointBlock } from "../records/contact-blocks";
import { BURIED_DEPTH, DEEPEST_OVERLAP } from "../tuning";
import { letsThrough } from "./one-way";
import { gapOf } from "./readings";
import { smoothSeams } from "./seams";

export enum Verdict {
  /** Its points stand. */
  Solid,
  /** It has no points. */
  Apart,
  /** It lies at a seam inside a surface, comes from the open side of a one-way shape, or is let pass. */
  Ignored,
}

/** Lets seams and one-way shapes have their say. That may correct the manifold. */
export function verdictOn(contact: Contact, manifold: Manifold): Verdict {
  if (contact.decision == Decision.Pass) return Verdict.Ignored;
  // A body that is deep in a surface is pushed out by any face, or it would fall through.
  const covered = contact.has(ContactTrait.Seams) && !smoothSeams(contact, manifold);
  if (covered && !(manifold.count > 0 && manifold.gap < -BURIED_DEPTH * contact.size))
    return Verdict.Ignored;
  if (contact.has(ContactTrait.OneWay) && letsThrough(contact, manifold)) return Verdict.Ignored;
  return manifold.count > 0 ? Verdict.Solid : Verdict.Apart;
}

/** Whether the manifold's points may push. @inline */
export function isSolid(contact: Contact, manifold: Manifold): bool {
  return verdictOn(contact, manifold) == Verdict.Solid;
}

/** A body that is crushed past the middle of a thin one keeps its lane, which leads back the way it came. @inline */
export function isSqueezedThrough(contact: Contact, manifold: Manifold): bool {
  if (!contact.isSolved || gapOf(contact) > -DEEPEST_OVERLAP * contact.size) return false;
  return alignmentOf(contact, manifold) < 0;
}

/** The cosine between a solved contact's normal and a manifold's. @inline */
export function alignmentOf(contact: Contact, manifold: Manifold): f64 {
  const lane = contact.lane;
  return (
    lane.read(offsetof<PointBlock>("normalX")) * manifold.normalX +
    lane.read(offsetof<PointBlock>("normalY")) * manifold.normalY
  );
}
