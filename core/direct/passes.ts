// The solver's passes over assemblies.
import { aimAgain, refreshRows } from "../joints/refresh";
import { add } from "../math/wide";
import { List } from "../memory/list";
import { localList } from "../memory/locals";
import { Assembly } from "../records/assembly";
import { Contact } from "../records/contact";
import { Joint } from "../records/joint";
import { LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { ARC_ROUNDS } from "../tuning";
import { hasNewArcs } from "./arcs";
import { countLoad, followMove, listContactsOf } from "./contact-equations";
import { takeCorrectionBack } from "./correction";
import { impulseOnB } from "./joint-equations";
import { applyChanges, findRelaxation, solveAssembly } from "./solve";
import { adaptRigidity } from "./strength";

/** Runs for each assembly once, at the lane of its first joint. @inline */
function assemblyLedAt(lanes: Lanes, slot: i32): Assembly | null {
  if (lanes.kind != LaneKind.Rows) return null;
  const joint = changetype<Joint>(lanes.lane(slot).owner);
  const assembly = joint.assembly!;
  return assembly.joints.at(0) == joint ? assembly : null;
}

/** The solve pass takes this back again. It is there for the constraints that come before it. */
export function warmStartAssemblies(lanes: Lanes): void {
  for (let slot = 0; slot < lanes.count; slot++) {
    const assembly = assemblyLedAt(lanes, slot);
    if (!assembly) continue;
    for (let index = 0; index < assembly.members.length; index++) {
      const member = assembly.members.at(index);
      member.body.state.velocity = add(member.body.state.velocity, member.applied);
    }
  }
}

export function solveAssemblies(lanes: Lanes, rate: f64, relaxing: bool): void {
  for (let slot = 0; slot < lanes.count; slot++) {
    const assembly = assemblyLedAt(lanes, slot);
    if (!assembly) continue;
    const contacts = localList<Contact>();
    listContactsOf(assembly, contacts);
    if (relaxing) relaxAssembly(assembly, contacts, rate);
    else solveAlongArcs(assembly, contacts, rate);
  }
}

function solveAlongArcs(assembly: Assembly, contacts: List<Contact>, rate: f64): void {
  solveAssembly(assembly, contacts, rate);
  for (let round = 0; round < ARC_ROUNDS; round++) {
    if (!adaptRigidity(assembly) && !hasNewArcs(assembly, rate)) break;
    for (let index = 0; index < assembly.joints.length; index++)
      aimAgain(assembly.joints.at(index));
    solveAssembly(assembly, contacts, rate);
  }
}

function relaxAssembly(assembly: Assembly, contacts: List<Contact>, rate: f64): void {
  const joints = assembly.joints;
  for (let index = 0; index < joints.length; index++) refreshRows(joints.at(index));
  for (let index = 0; index < contacts.length; index++) followMove(contacts.at(index));
  findRelaxation(assembly, contacts, rate);
  applyChanges(assembly);
  for (let index = 0; index < joints.length; index++)
    joints.at(index).countImpulse(impulseOnB(joints.at(index)));
  for (let index = 0; index < contacts.length; index++) countLoad(contacts.at(index));
}

/** The same as `findRelaxation`, in the middle of a substep. */
export function findAnswerToBlow(assembly: Assembly): void {
  const contacts = localList<Contact>();
  listContactsOf(assembly, contacts);
  assembly.isStruck = false;
  findRelaxation(assembly, contacts, 1 / world.substepTime);
  assembly.isStruck = true;
}

export function endCorrections(lanes: Lanes): void {
  for (let slot = 0; slot < lanes.count; slot++) {
    const assembly = assemblyLedAt(lanes, slot);
    if (!assembly) continue;
    for (let index = 0; index < assembly.members.length; index++)
      takeCorrectionBack(assembly.members.at(index));
  }
}
