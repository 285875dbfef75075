// Ends a step by closing the joints that it has left open. A strike sends links off along tangents, and a hold or a
// shift moves one link alone. Closing gives no speed, and goes by Newton's method. So does easing what is tied down.
import { extendBoxes, furthestMove } from "../broadphase/boxes";
import { isWithinAssembly } from "../contacts/filter";
import { giveWay, outdatePoints } from "../contacts/lifecycle";
import { pushOf } from "../contacts/readings";
import { findClosingShift, findEasingShift } from "../direct/closing-shift";
import { listAssemblies } from "../direct/passes";
import { refreshRows } from "../joints/refresh";
import { greater, lesser } from "../math/scalar";
import { add, scale, zero } from "../math/wide";
import { localList } from "../memory/locals";
import { Agenda } from "../records/agenda";
import { Assembly, isTiedDown } from "../records/assembly";
import { Body, BodyType } from "../records/body";
import { world } from "../records/world";
import { HAIR, LEAST_CLOSING, MOST_ROUNDS, SAFE_DEPTH, SWEEP_TOLERANCE } from "../tuning";

export function closeJoints(agenda: Agenda): void {
  for (let index = 0; index < agenda.overlapping.length; index++) {
    const contact = agenda.overlapping.at(index);
    if (isWithinAssembly(contact)) continue;
    noteMisplaced(contact.bodyA);
    noteMisplaced(contact.bodyB);
  }
  // Listed first, since a contact that gives way changes the lanes.
  const assemblies = localList<Assembly>();
  for (let level = 0; level < world.graphs.length; level++) listAssemblies(level, assemblies);
  while (assemblies.length > 0) settle(assemblies.pop());
}

function noteMisplaced(body: Body): void {
  if (isTiedDown(body)) body.settings.assembly!.isMisplaced = true;
}

function settle(assembly: Assembly): void {
  if (assembly.isShifted) describeJoints(assembly);
  if (assembly.isMisplaced) ease(assembly);
  // The wall that a link lies in would keep each small gap from closing, and they would add up.
  const tolerance = (assembly.isMisplaced ? HAIR : SWEEP_TOLERANCE) * assembly.size;
  const isTorn = close(assembly, tolerance) > SWEEP_TOLERANCE * assembly.size;
  if (isTorn && letPushersPass(assembly)) close(assembly, tolerance);
  assembly.isShifted = false;
  assembly.isMisplaced = false;
}

/** What is tied down leaves an overlap only as its joints allow. The projection would shift it off them. */
function ease(assembly: Assembly): void {
  if (!findEasingShift(assembly)) return;
  shiftLinks(assembly, safeShare(assembly));
  world.shiftedBodies = true;
  for (let index = 0; index < assembly.bodies.length; index++)
    assembly.bodies.at(index).impacts.shiftedBefore = world.tick + 1;
}

/** Returns the widest gap that is left. */
function close(assembly: Assembly, tolerance: f64): f64 {
  let opening = openingOf(assembly);
  for (let round = 0; round < MOST_ROUNDS && opening > tolerance; round++) {
    findClosingShift(assembly);
    const share = safeShare(assembly);
    shiftLinks(assembly, share);
    const left = openingOf(assembly);
    if (left > opening * (1 - LEAST_CLOSING * share)) {
      shiftLinks(assembly, -share);
      break;
    }
    opening = left;
  }
  return opening;
}

/**
 * Nothing stops a kinematic body. One that strains against the joints goes through the link, or it would tear them ever
 * wider. Returns whether there was any.
 */
function letPushersPass(assembly: Assembly): bool {
  const strain = (assembly.mass * assembly.size) / world.substepTime;
  const count = assembly.contacts.length;
  for (let index = count - 1; index >= 0; index--) {
    const contact = assembly.contacts.at(index);
    const pusher = contact.otherBody(contact.dynamicBody);
    if (pusher.type == BodyType.Kinematic && pushOf(contact) > strain) giveWay(contact);
  }
  return assembly.contacts.length < count;
}

/** The widest gap in its joints. */
function openingOf(assembly: Assembly): f64 {
  let widest: f64 = 0;
  for (let index = 0; index < assembly.joints.length; index++) {
    const joint = assembly.joints.at(index);
    for (let each = 0; each < joint.rowCount; each++) {
      if (joint.row(each).slides) widest = greater(widest, Math.abs(joint.errorOf(each)));
    }
  }
  return widest;
}

/** A shift is not swept. So no link goes as far as its size before it looks again at what is in its way. */
function safeShare(assembly: Assembly): f64 {
  let share: f64 = 1;
  for (let index = 0; index < assembly.bodies.length; index++) {
    const link = assembly.bodies.at(index);
    const way = furthestMove(link, link.settings.member!.change.rounded);
    share = lesser(share, (SAFE_DEPTH * link.size) / way);
  }
  return share;
}

function shiftLinks(assembly: Assembly, share: f64): void {
  for (let index = 0; index < assembly.bodies.length; index++) {
    const link = assembly.bodies.at(index);
    link.path.delta = add(link.path.delta, scale(link.settings.member!.change.rounded, share));
    extendBoxes(link, zero(), zero());
    for (let piece = link.firstPiece; piece; piece = piece!.next) {
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece))
        if (contact.isSolved) outdatePoints(contact);
    }
  }
  describeJoints(assembly);
}

function describeJoints(assembly: Assembly): void {
  for (let index = 0; index < assembly.joints.length; index++)
    refreshRows(assembly.joints.at(index));
}
