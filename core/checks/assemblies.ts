// Checks that assemblies and their bodies and joints agree.
import { Assembly } from "../records/assembly";
import { Body } from "../records/body";
import { world } from "../records/world";
import { Ledger } from "./ledger";

export function checkAssemblyOf(body: Body, ledger: Ledger): void {
  const assembly = body.settings.assembly;
  const member = body.settings.member;
  assert(
    (assembly != null && !assembly.isNet) == (member != null && member.body == body),
    "a body is no member of its assembly",
  );
  for (let joint = body.firstJoint; joint && body.isDynamic; joint = joint!.nextOf(body)) {
    assert(
      joint.assembly == (joint.isRigid ? assembly : null),
      "a joint is not in its body's assembly",
    );
    assert(
      !joint.isRigid || assembly != null || (world.jointsUnsorted && body.isAwake),
      "a rigid joint will never be sorted",
    );
    assert(
      !joint.lanes || joint.lanes!.isDirect == joint.isDirect,
      "a joint is in the wrong solver",
    );
  }
  if (!assembly) return;
  assert(
    (body.isDynamic && body.level == assembly.bodies.at(0).level) || assembly.isNet,
    "an assembly is split between levels",
  );
  if (assembly.bodies.at(0) != body) return;
  ledger.claim(assembly);
  ledger.claimBuffer(assembly.bodies);
  ledger.claimBuffer(assembly.joints);
  ledger.claimBuffer(assembly.contacts);
  ledger.claimBuffer(assembly.members);
  ledger.claimBuffer(assembly.couplings);
  assert(
    assembly.isNet ||
      (assembly.findMember(assembly.heaviest) != null && assembly.heaviest.isDynamic),
    "an assembly's heaviest body is no member of it",
  );
  checkContactsOf(assembly);
}

function checkContactsOf(assembly: Assembly): void {
  for (let index = 0; index < assembly.contacts.length; index++) {
    const contact = assembly.contacts.at(index);
    assert(
      contact.isSolved &&
        contact.lanes!.isDirect &&
        hasPlace(contact.bodyA, assembly) &&
        hasPlace(contact.bodyB, assembly),
      "an assembly lists a contact that is not its own",
    );
  }
  for (let index = 0; index < assembly.members.length; index++) {
    const body = assembly.members.at(index).body;
    assert(
      body.settings.assembly == assembly ||
        body == world.ground ||
        (body.isAwake && body.level == assembly.bodies.at(0).level),
      "a guest is out of step with its assembly",
    );
  }
}

function hasPlace(body: Body, assembly: Assembly): bool {
  if (!body.isDynamic) return true;
  return body.settings.assembly == assembly ? body.isLink : assembly.findMember(body) != null;
}
