// An assembly's contacts with itself, with immovable bodies and with far heavier loose ones are solved with its
// joints. Iterated, they would meet the mass of a loose link, and act as a spring under a heavy load.
import { layOut, seat, unseat } from "../graph/layout";
import { memberBeside } from "../records/assembly";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { CRUSHING_RATIO, FEW_LINKS } from "../tuning";

/** For a contact with a link, which is about to get a lane. Returns false if it is to be iterated. */
export function joinAssembly(contact: Contact): bool {
  const link = contact.bodyA.isLink ? contact.bodyA : contact.bodyB;
  const other = contact.otherBody(link);
  const assembly = link.settings.assembly!;
  if (other.isDynamic && assembly.bodies.length > FEW_LINKS) return false;
  const isInner = other.settings.assembly == assembly;
  // Bodies on ropes or rods heap up as loose ones do, and would take dozens of rounds in each pass.
  if (isInner && assembly.isFloppy) return false;
  const isStranger = other.isDynamic && !isInner;
  if (isStranger && !(mayBeGuest(other, link) && seat(other, assembly))) return false;
  assembly.contacts.push(contact);
  const a = link.settings.member!;
  const b = memberBeside(other, link);
  if (b && !a.couplingWith(b) && !b.couplingWith(a)) layOut(assembly, i32.MAX_VALUE);
  return true;
}

/** One that has joints would be torn from them by the other assembly's solution. */
function mayBeGuest(body: Body, link: Body): bool {
  return (
    !body.settings.assembly &&
    body.settings.mass > CRUSHING_RATIO * link.settings.mass &&
    body.level == link.level
  );
}

/** An edit may have changed either body by now, or dissolved the assembly. So both sides are tried. */
export function leaveAssemblyOf(body: Body, contact: Contact): void {
  const assembly = body.settings.assembly;
  if (!assembly) return;
  const contacts = assembly.contacts;
  const place = contacts.indexOf(contact);
  if (place < 0) return;
  contacts.removeAt(place);
  const other = contact.otherBody(body);
  if (assembly.members.length == assembly.bodies.length || other.settings.assembly == assembly)
    return;
  for (let index = 0; index < contacts.length; index++) {
    if (contacts.at(index).bodyA == other || contacts.at(index).bodyB == other) return;
  }
  unseat(other, assembly);
}
