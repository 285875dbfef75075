// An assembly's contacts with itself and with immovable bodies are solved with its joints. Iterated, they
// would meet the mass of a loose link, and two crossed limbs would act as a spring.
import { layOut } from "../graph/layout";
import { Contact } from "../records/contact";
import { FEW_LINKS } from "../tuning";
import { isWithinAssembly } from "./filter";

/** All of an assembly's inner contacts are solved alike, since an iterated one could not take over an exact one's load. @inline */
export function isDirect(contact: Contact): bool {
  const settings = contact.dynamicBody.settings;
  return (
    settings.member != null &&
    (!contact.isBetweenDynamic ||
      (isWithinAssembly(contact) && settings.assembly!.bodies.length <= FEW_LINKS))
  );
}

export function joinAssembly(contact: Contact): void {
  const assembly = contact.dynamicBody.settings.assembly!;
  assembly.contacts.push(contact);
  const a = contact.bodyA.settings.member;
  const b = contact.bodyB.settings.member;
  if (a && b && !a.hasCouplingWith(b) && !b.hasCouplingWith(a)) layOut(assembly, i32.MAX_VALUE);
}

/** An edit may have changed a body's type by now, or dissolved the assembly. */
export function leaveAssembly(contact: Contact): void {
  const link = contact.bodyA.settings.member ? contact.bodyA : contact.bodyB;
  const assembly = link.settings.assembly;
  if (assembly) assembly.contacts.removeAt(assembly.contacts.indexOf(contact));
}
