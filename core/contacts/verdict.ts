// The one place where a manifold is accepted or refused.
import { Manifold } from "../geometry/manifold";
import { Contact, ContactTrait } from "../records/contact";
import { BURIED_DEPTH } from "../tuning";
import { comesFromOpenSide } from "./one-way";
import { smoothSeams } from "./seams";

export enum Verdict {
  /** Its points stand. */
  Solid,
  /** It lies inside a surface, but so deep that any face must push it out, or it would fall through. */
  Buried,
  /** It has no points. */
  Apart,
  /** It lies at a seam inside a surface, or comes from the open side of a one-way shape. */
  Ignored,
}

/** Lets seams and one-way shapes have their say. That may correct the manifold. */
export function verdictOn(contact: Contact, manifold: Manifold): Verdict {
  const covered = contact.has(ContactTrait.Seams) && !smoothSeams(contact, manifold);
  if (covered && !(manifold.count > 0 && manifold.gap < -BURIED_DEPTH * contact.size))
    return Verdict.Ignored;
  if (contact.has(ContactTrait.OneWay) && comesFromOpenSide(contact, manifold))
    return Verdict.Ignored;
  if (covered) return Verdict.Buried;
  return manifold.count > 0 ? Verdict.Solid : Verdict.Apart;
}

/** Whether the manifold's points may push. @inline */
export function isSolid(contact: Contact, manifold: Manifold): bool {
  return verdictOn(contact, manifold) <= Verdict.Buried;
}
