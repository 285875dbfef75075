// Lays out an assembly's matrix, with a block for each pair of members that a joint or a contact couples.
import { add, zero } from "../math/wide";
import { clear } from "../memory/heap";
import { localList, localTable } from "../memory/locals";
import { Assembly, Coupling, Member, memberBeside } from "../records/assembly";
import { Body } from "../records/body";
import { Constraint } from "../records/lanes";
import { Phase, world } from "../records/world";
import { FEW_LINKS } from "../tuning";
import { Pattern, chooseOrder, localPattern } from "./elimination";

/** Gives a guest a member, and returns false if there are too many. A new one is coupled to none. */
export function seat(guest: Body, assembly: Assembly): bool {
  if (assembly.findMember(guest)) return true;
  const vacant = assembly.findMember(world.ground);
  if (vacant) vacant.body = guest;
  else if (assembly.members.length < 2 * FEW_LINKS) addMember(guest, assembly);
  else return false;
  findHeaviest(assembly);
  return true;
}

export function findHeaviest(assembly: Assembly): void {
  assembly.heaviest = world.ground;
  for (let index = 0; index < assembly.members.length; index++) {
    const body = assembly.members.at(index).body;
    if (body.settings.mass > assembly.heaviest.settings.mass) assembly.heaviest = body;
  }
}

/** It may move the table, so `layOut` must follow. */
export function addMember(body: Body, assembly: Assembly): void {
  const start = assembly.members.start;
  const member = assembly.members.add();
  clear(changetype<usize>(member), offsetof<Member>());
  member.body = body;
  const last = assembly.members.length - 1;
  for (let index = assembly.members.start == start ? last : 0; index <= last; index++)
    tellBody(assembly.members.at(index), assembly);
}

/** Its member stays in the matrix, since the next guest is often the same one. */
export function unseat(guest: Body, assembly: Assembly): void {
  const member = assembly.findMember(guest);
  if (!member) return;
  // No pass will take its warm start back.
  if (world.phase == Phase.Substeps && guest.level == 0)
    guest.state.unconstrained = add(guest.state.unconstrained, member.applied);
  member.body = world.ground;
  member.applied = zero();
  findHeaviest(assembly);
}

function tellBody(member: Member, assembly: Assembly): void {
  const settings = member.body.settings;
  if (settings.assembly == assembly) settings.member = member;
}

/** Returns false, and changes nothing, if factorising would take more products of blocks than `budget`. */
export function layOut(assembly: Assembly, budget: i32): bool {
  const pattern = localPattern();
  for (let index = 0; index < assembly.members.length; index++) pattern.addVertex();
  for (let index = 0; index < assembly.joints.length; index++)
    couple(pattern, assembly, assembly.joints.at(index));
  for (let index = 0; index < assembly.contacts.length; index++)
    couple(pattern, assembly, assembly.contacts.at(index));
  if (!chooseOrder(pattern, budget)) return false;
  reorder(assembly, pattern);
  return true;
}

function couple(pattern: Pattern, assembly: Assembly, constraint: Constraint): void {
  const a = constraint.bodyA;
  const b = constraint.bodyB;
  if (constraint.isBetweenDynamic)
    pattern.couple(vertexOf(a, b, assembly), vertexOf(b, a, assembly));
}

function vertexOf(body: Body, other: Body, assembly: Assembly): i32 {
  const offset = changetype<usize>(memberBeside(body, other)) - assembly.members.start;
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
    tellBody(member, assembly);
    member.firstCoupling = coupling;
    pattern.listLater(vertex, later);
    for (let index = 0; index < later.length; index++, coupling = coupling.next)
      coupling.other = members.at(pattern.placeOf(later.at(index)));
    member.endCoupling = coupling;
  }
}
