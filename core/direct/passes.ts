// The solver's passes over assemblies.
import { aimAgain, refreshRows } from "../joints/refresh";
import { add } from "../math/wide";
import { List } from "../memory/list";
import { localList } from "../memory/locals";
import { Assembly } from "../records/assembly";
import { Joint } from "../records/joint";
import { LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { ARC_ROUNDS } from "../tuning";
import { hasNewArcs } from "./arcs";
import { countLoad, followMove } from "./contact-equations";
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
    if (relaxing) relaxAssembly(assembly, rate);
    else solveAlongArcs(assembly, rate);
  }
}

function solveAlongArcs(assembly: Assembly, rate: f64): void {
  solveAssembly(assembly, rate);
  for (let round = 0; round < ARC_ROUNDS; round++) {
    if (!adaptRigidity(assembly) && !hasNewArcs(assembly, rate)) break;
    for (let index = 0; index < assembly.joints.length; index++)
      aimAgain(assembly.joints.at(index));
    solveAssembly(assembly, rate);
  }
}

function relaxAssembly(assembly: Assembly, rate: f64): void {
  const joints = assembly.joints;
  const contacts = assembly.contacts;
  for (let index = 0; index < joints.length; index++) refreshRows(joints.at(index));
  for (let index = 0; index < contacts.length; index++) followMove(contacts.at(index));
  findRelaxation(assembly, rate);
  applyChanges(assembly);
  for (let index = 0; index < joints.length; index++)
    joints.at(index).countImpulse(impulseOnB(joints.at(index)));
  for (let index = 0; index < contacts.length; index++) countLoad(contacts.at(index));
}

/** The same as `findRelaxation`, in the middle of a substep. */
export function findAnswerToBlow(assembly: Assembly): void {
  assembly.isStruck = false;
  findRelaxation(assembly, 1 / world.substepTime);
  assembly.isStruck = true;
}

/** Adds those that are awake at a level. */
export function listAssemblies(level: i32, assemblies: List<Assembly>): void {
  const graph = world.graphs.at(level);
  for (let index = graph.length - 1; index >= 0 && graph.at(index).isDirect; index--) {
    for (let slot = 0; slot < graph.at(index).count; slot++) {
      const assembly = assemblyLedAt(graph.at(index), slot);
      if (assembly) assemblies.push(assembly);
    }
  }
}

/** Follows each move of a level's bodies, so that no impact or contact meets the speed of a correction. */
export function endCorrections(level: i32): void {
  const assemblies = localList<Assembly>();
  listAssemblies(level, assemblies);
  while (assemblies.length > 0) {
    const members = assemblies.pop().members;
    for (let index = 0; index < members.length; index++) takeCorrectionBack(members.at(index));
  }
}
