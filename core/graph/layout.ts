// Lays out an assembly's matrix, with a block for each pair of members that a joint or a contact couples.
import { localList, localTable } from "../memory/locals";
import { Assembly, Coupling, Member } from "../records/assembly";
import { Body } from "../records/body";
import { Constraint } from "../records/lanes";
import { Pattern, chooseOrder, localPattern } from "./elimination";

/** Returns false, and changes nothing, if factorising would take more products of blocks than `budget`. */
export function layOut(assembly: Assembly, budget: i32): bool {
  const pattern = localPattern();
  for (let index = 0; index < assembly.members.length; index++) pattern.addVertex();
  for (let index = 0; index < assembly.joints.length; index++)
    couple(pattern, assembly.joints.at(index));
  for (let index = 0; index < assembly.contacts.length; index++)
    couple(pattern, assembly.contacts.at(index));
  if (!chooseOrder(pattern, budget)) return false;
  reorder(assembly, pattern);
  return true;
}

function couple(pattern: Pattern, constraint: Constraint): void {
  if (constraint.isBetweenDynamic)
    pattern.couple(vertexOf(constraint.bodyA), vertexOf(constraint.bodyB));
}

function vertexOf(body: Body): i32 {
  const offset = changetype<usize>(body.settings.member) - body.settings.assembly!.members.start;
  return (offset / offsetof<Member>()) as i32;
}

/** Members keep their state, since two links can meet in the middle of a step. */
function reorder(assembly: Assembly, pattern: Pattern): void {
  const members = assembly.members;
  assembly.couplings.clear();
  // The table grows only once, since members point into it.
  let coupling = changetype<Coupling>(
    assembly.couplings.append(((pattern.edges.length / 2) as usize) * offsetof<Coupling>()),
  );
  const before = localTable<Member>();
  memory.copy(before.append(members.size), members.start, members.size);
  const later = localList<i32>();
  for (let place = 0; place < members.length; place++) {
    const member = members.at(place);
    const vertex = pattern.order.at(place);
    memory.copy(
      changetype<usize>(member),
      changetype<usize>(before.at(vertex)),
      offsetof<Member>(),
    );
    member.body.settings.member = member;
    member.firstCoupling = coupling;
    pattern.listLater(vertex, later);
    for (let index = 0; index < later.length; index++, coupling = coupling.next)
      coupling.other = members.at(pattern.placeOf(later.at(index)));
    member.endCoupling = coupling;
  }
}
