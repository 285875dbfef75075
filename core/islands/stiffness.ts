// Stiffness grows with the square of the substep rate. So bodies whose contacts or joints give way
// too much under their load are substepped more finely, and only they pay for it.
import { watchAfresh } from "../contacts/lifecycle";
import { levelBetween } from "../graph/graph";
import { jointForce, stiffenJoint } from "../joints/lifecycle";
import { xOf } from "../math/motion";
import { greater, lengthOf, lesser, within } from "../math/scalar";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { Joint } from "../records/joint";
import { Lane } from "../records/lanes";
import { world } from "../records/world";
import { CONTACT_GIVE, CONTACT_PUSH, CONTACT_SOFTNESS, CRUSHING_RATIO } from "../tuning";
import { FINEST_LEVEL, JOINT_GIVE, JOINT_PUSH, JOINT_SOFTNESS, REFINED_DEMAND } from "../tuning";
import { REFINED_MARGIN, STACK_FACTOR, STACK_FLAT_SHARE, USUAL_PULL, WELD_GIVE } from "../tuning";
import { WORK_LIMIT } from "../tuning";
import { Group } from "./groups";

/** The give of a constraint under a force, at the world's own substep. @inline */
function give(a: Body, b: Body, force: f64, softness: f64): f64 {
  const time = world.substepTime;
  return force * (xOf(a.sim.inverseMass) + xOf(b.sim.inverseMass)) * time * time * softness;
}

/** @inline */
export function contactStrain(a: Body, b: Body, force: f64): f64 {
  const allowed = CONTACT_GIVE * lesser(a.size, b.size);
  return give(a, b, force, CONTACT_SOFTNESS / CONTACT_PUSH) / allowed;
}

export function jointStrain(joint: Joint): f64 {
  const a = joint.bodyA;
  const b = joint.bodyB;
  const length = lesser(greater(a.size, a.reach), greater(b.size, b.reach));
  const softness = JOINT_SOFTNESS / JOINT_PUSH;
  const bend = joint.twist * world.substepTime * world.substepTime * softness;
  return give(a, b, jointForce(joint), softness) / (JOINT_GIVE * length) + bend / WELD_GIVE;
}

/** For a joint with no load yet. Over a hanging chain, these add up to its mean strain. */
export function expectedStrain(joint: Joint): f64 {
  const a = joint.bodyA;
  const b = joint.bodyB;
  const time = world.substepTime;
  const pull = lengthOf(world.gravityX, world.gravityY);
  const length = lesser(greater(a.size, a.reach), greater(b.size, b.reach));
  return (pull * time * time * JOINT_SOFTNESS) / (JOINT_PUSH * JOINT_GIVE * length);
}

/** A small body gives more for its size, so the same ratio of masses counts for more. */
export function crushingOf(lane: Lane, ratio: f64): f64 {
  const pull = lengthOf(world.gravityX, world.gravityY);
  const size = lesser(lane.bodyA.size, lane.bodyB.size);
  return ratio * greater(1, pull / (size * USUAL_PULL));
}

/** @inline */
export function isStack(group: Group): bool {
  return f64(group.flat) > STACK_FLAT_SHARE * group.loaded;
}

/** A column buckles under its weight at a strain that falls with the square of its height. @inline */
function stackFactor(group: Group): f64 {
  return within((f64(group.loaded) * group.loaded) / 4, 1, STACK_FACTOR);
}

/**
 * How many times more a group gives than it may. With `cutbacks` above 0 the world is over its budget.
 * Then joints and heaps may give more, which only shows, while a stack would fall and a light body
 * would be crushed.
 */
export function demandOf(group: Group, cutbacks: i32): f64 {
  const factor = isStack(group) ? stackFactor(group) : 1 / f64((1 as i32) << (2 * cutbacks));
  const bears = group.constraints > 1 && (group.loaded > 0 || group.supported);
  const strain = bears ? (factor * group.strain) / max(1, group.loaded) : 0;
  return greater(strain, group.massRatio / (2 * CRUSHING_RATIO));
}

/** Each level quarters the strain. A group that is refined at all gets a margin, unless cutting back. */
export function levelFor(group: Group, demand: f64, cutbacks: i32): i32 {
  let level = 0;
  if (demand > (group.level > 0 || group.massRatio > 0 ? REFINED_DEMAND : 1)) {
    const margin: f64 = cutbacks == 0 ? REFINED_MARGIN : 1;
    for (let left = margin * demand; left > 1 && level < FINEST_LEVEL; left /= 4) level++;
    if (level == group.level - 1 && cutbacks == 0) level++;
  }
  while (level > 0 && !affords(group, level)) level--;
  return level;
}

/** @inline */
export function affords(group: Group, level: i32): bool {
  return group.constraints > 0 && group.constraints << level <= WORK_LIMIT;
}

/** Moves the constraints of a body whose level has changed to the graphs where they now belong. */
export function regraph(body: Body, agenda: Agenda): void {
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
      if (!contact.isSolved) continue;
      if (contact.lanes!.level == levelBetween(contact.bodyA, contact.bodyB)) continue;
      watchAfresh(contact);
      agenda.stale.push(contact);
    }
  }
  for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) {
    if (!joint.lanes || joint.lanes!.level == levelBetween(joint.bodyA, joint.bodyB)) continue;
    stiffenJoint(joint);
  }
}
