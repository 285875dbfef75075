// Finds the least shift of an assembly's links that closes its joints, and takes none deeper into what it touches.
// It can also ease them out of overlaps, by soft equations that the joints outweigh.
// Its equations are in lengths where those of a pass are in speeds.
import { aimOutOfHook } from "../contacts/hooks";
import { collideWithin, placePair } from "../contacts/measure";
import { isOnSurface } from "../contacts/verdict";
import { localManifold } from "../geometry/manifold";
import { xOf } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { neg } from "../math/wide";
import { Table } from "../memory/list";
import { localTable } from "../memory/locals";
import { Assembly, isFree } from "../records/assembly";
import { Body } from "../records/body";
import { Contact, Overlap } from "../records/contact";
import { Joint } from "../records/joint";
import { wasTeleported } from "../records/world";
import { HUGE, LEAST_CLOSING, MOST_ROUNDS, PROJECTION_STEP } from "../tuning";
import { pointWeightOf } from "./contact-equations";
import { Equation, addEquation } from "./equation";
import { Goal, runRounds } from "./solve";

/** An overlap that is to be eased by `way`, with the indices of its points' equations. */
@unmanaged
class Easing {
  way: f64;
  first: i32;
  last: i32;
}

/** Leaves the shift in each member's `change`. */
export function findClosingShift(assembly: Assembly): void {
  findShift(assembly, localTable<Equation>(), null);
}

/** The same for a shift out of the overlaps that the user has made. Returns false if the joints let none get shallower. */
export function findEasingShift(assembly: Assembly): bool {
  const equations = localTable<Equation>();
  const easings = localTable<Easing>();
  findShift(assembly, equations, easings);
  for (let index = 0; index < easings.length; index++) {
    const easing = easings.at(index);
    const left = greater(lackOf(equations.at(easing.first)), lackOf(equations.at(easing.last)));
    if (left < (1 - LEAST_CLOSING) * easing.way) return true;
  }
  return false;
}

function lackOf(equation: Equation): f64 {
  return equation.wanted / equation.weight;
}

function findShift(
  assembly: Assembly,
  equations: Table<Equation>,
  easings: Table<Easing> | null,
): void {
  for (let index = 0; index < assembly.joints.length; index++)
    addRows(equations, assembly.joints.at(index));
  for (let index = 0; index < assembly.bodies.length; index++) {
    const link = assembly.bodies.at(index);
    for (let piece = link.firstPiece; piece; piece = piece!.next) {
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece))
        addObstacle(equations, easings, contact, link);
    }
  }
  for (let round = 0; round < MOST_ROUNDS; round++) {
    runRounds(assembly, equations, null, 1, Goal.Relaxation);
    if (!dampTurns(assembly)) break;
  }
}

/**
 * A line that is nearly straight seems to give only by turns of many radians. All links are damped, or the next would turn
 * instead. Returns whether any turn was over a radian.
 */
function dampTurns(assembly: Assembly): bool {
  let worst: f64 = 0;
  for (let index = 0; index < assembly.members.length; index++)
    worst = greater(worst, Math.abs(assembly.members.at(index).change.angle));
  for (let index = 0; index < assembly.members.length && worst > 1; index++) {
    const member = assembly.members.at(index);
    member.damping += worst * (member.body.settings.inertia + member.damping);
  }
  return worst > 1;
}

/** Each is locked, or held by its nearer limit. */
function addRows(equations: Table<Equation>, joint: Joint): void {
  for (let index = 0; index < joint.rowCount; index++) {
    const row = joint.row(index);
    const toLower = (index < joint.lockedCount ? 0 : xOf(row.lower)) - row.value;
    const toUpper = (index < joint.lockedCount ? 0 : xOf(row.upper)) - row.value;
    const atLower = -toLower < toUpper;
    const way = atLower ? toLower : toUpper;
    if (Math.abs(way) > HUGE / 2) continue;
    const weight = row.slides ? joint.assembly!.rigidMass : joint.assembly!.rigidInertia;
    const equation = addEquation(equations, joint, row.jacobianA, row.jacobianB, weight, 0, 0);
    equation.drive = weight * way;
    if (toLower != toUpper) equation.limitTo(atLower ? 0 : -Infinity, atLower ? Infinity : 0, way);
  }
}

/** What is no part of the assembly stays where it is. A joint that cannot close round a wall is left open. */
function addObstacle(
  equations: Table<Equation>,
  easings: Table<Easing> | null,
  contact: Contact,
  link: Body,
): void {
  // A pair is still as placed only while a seam covers it.
  const isCovered = contact.overlap == Overlap.Placed;
  if (contact.isSensor || contact.isExcluded || contact.passes || isCovered) return;
  const assembly = link.settings.assembly!;
  const a = contact.bodyA;
  const b = contact.bodyB;
  // Two of its own links have a block in the matrix only if their contact is solved directly.
  const isInner = a.settings.assembly == b.settings.assembly;
  if (isInner && !(link == a && contact.isSolved && contact.lanes!.isDirect)) return;
  // A loose load would pin the link down. The projection lifts it in the next step.
  if (easings && contact.ignoredDepth == 0 && isFree(contact.otherBody(link))) return;
  const manifold = localManifold();
  placePair(contact, a.path.delta, b.path.delta, manifold);
  collideWithin(contact, link.size, manifold);
  if (!isOnSurface(contact, manifold)) return;
  if (contact.overlap == Overlap.Hooked) aimOutOfHook(contact, manifold);
  const stride = wasTeleported(contact.otherBody(link)) ? HUGE : PROJECTION_STEP * contact.size;
  const way = lesser(-manifold.separation, stride);
  const isEased = easings != null && !isInner && contact.ignoredDepth > 0 && way > 0;
  if (isEased) {
    const easing = easings!.add();
    easing.way = way;
    easing.first = equations.length;
    easing.last = equations.length + manifold.count - 1;
  }
  const weight = isEased ? assembly.mass : pointWeightOf(contact, assembly);
  for (let index = 0; index < manifold.count; index++) {
    const point = index == 0 ? manifold.first : manifold.second;
    const onA = neg(manifold.jacobianA(point));
    const equation = addEquation(equations, contact, onA, manifold.jacobianB(point), weight, 0, 0);
    if (a.settings.assembly != assembly) equation.a = null;
    if (b.settings.assembly != assembly) equation.b = null;
    // Both points aim at one depth, or the shallower would be lifted and fall back for ever.
    const opening = isEased
      ? way + manifold.separation - point.separation
      : -greater(0, point.separation + contact.ignoredDepth);
    equation.drive = weight * opening;
    equation.limitTo(0, Infinity, opening);
  }
}
