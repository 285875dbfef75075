// Creates, changes and destroys joints between steps.
import { dissolveAssemblyOf } from "../assemblies/sorting";
import { rouse } from "../bodies/sleep";
import { lockedCountOf, rowCountOf } from "../joints/kinds";
import { isStrong } from "../joints/kinds/drive";
import { activateJoint, parkJoint } from "../joints/lifecycle";
import { linkJoint, unlinkJoint } from "../joints/link";
import { zero } from "../math/wide";
import { allocate, release } from "../memory/heap";
import { Body } from "../records/body";
import { Joint, JointKind, jointBytes } from "../records/joint";
import { world } from "../records/world";
import { refilter } from "./upkeep";

/** The new joint needs its settings, and then `updateJoint` and `refilterJoined`. */
export function createJoint(kind: JointKind, a: Body, b: Body): Joint {
  const joint = changetype<Joint>(allocate(jointBytes(rowCountOf(kind))));
  linkJoint(joint, a, b);
  joint.kind = kind;
  joint.id = world.nextId++;
  joint.rowCount = rowCountOf(kind);
  joint.suspended = a.disabled || b.disabled;
  joint.lower = -Infinity;
  joint.upper = Infinity;
  joint.springLimit = Infinity;
  joint.breakForce = Infinity;
  joint.breakTorque = Infinity;
  joint.impulseTime = world.substepTime;
  return joint;
}

/** Takes up a change of settings. */
export function updateJoint(joint: Joint): void {
  const breakable = joint.breakForce < Infinity || joint.breakTorque < Infinity;
  world.breakableJoints += i32(breakable) - i32(joint.breakable);
  joint.breakable = breakable;
  joint.isStrongDrive = joint.kind == JointKind.Drive && isStrong(joint);
  if (joint.isRigid != (joint.assembly != null)) dissolveAround(joint);
  parkJoint(joint);
  joint.lockedCount = lockedCountOf(joint);
  forgetUnusedDrives(joint);
  wakeJoint(joint);
}

export function destroyJoint(joint: Joint): void {
  wakeJoint(joint);
  if (joint.assembly) dissolveAround(joint);
  parkJoint(joint);
  unlinkJoint(joint);
  world.breakableJoints -= i32(joint.breakable);
  if (!joint.collide) refilterJoined(joint);
  release(changetype<usize>(joint), jointBytes(joint.rowCount));
}

/** Ties it to other bodies. It then needs its anchors, and `updateJoint`. */
export function moveJoint(joint: Joint, a: Body, b: Body): void {
  wakeJoint(joint);
  dissolveAround(joint);
  parkJoint(joint);
  unlinkJoint(joint);
  refilterJoined(joint);
  linkJoint(joint, a, b);
  dissolveAround(joint);
  suspendIfDisabled(joint);
  forgetLoad(joint);
  refilterJoined(joint);
}

/** For a joint that is parked, and in no assembly. */
export function suspendIfDisabled(joint: Joint): void {
  joint.suspended = joint.bodyA.disabled || joint.bodyB.disabled;
  if (joint.suspended) forgetLoad(joint);
}

function forgetLoad(joint: Joint): void {
  joint.stepImpulse = zero();
  joint.savedPin = zero();
  joint.savedDrive = zero();
  memory.fill(changetype<usize>(joint.row(0)), 0, jointBytes(joint.rowCount) - jointBytes(0));
}

/** Starts or ends the contacts between its bodies, as their joints now allow. */
export function refilterJoined(joint: Joint): void {
  const simpler = joint.bodyA.pieceCount < joint.bodyB.pieceCount ? joint.bodyA : joint.bodyB;
  for (let piece = simpler.firstPiece; piece; piece = piece!.next) refilter(piece);
}

export function wakeJoint(joint: Joint): void {
  if (joint.bodyA.isDynamic) rouse(joint.bodyA);
  if (joint.bodyB.isDynamic) rouse(joint.bodyB);
  activateJoint(joint);
}

export function dissolveAround(joint: Joint): void {
  dissolveAssemblyOf(joint.bodyA);
  dissolveAssemblyOf(joint.bodyB);
}

/** The direct solver skips a drive that is switched off, and so would never clear its impulse. */
function forgetUnusedDrives(joint: Joint): void {
  for (let index = 0; index < joint.rowCount; index++) {
    const row = joint.row(index);
    if (joint.motorLimit == 0) row.motorImpulse = zero();
    if (!joint.hasSpring) row.springImpulse = zero();
    if (!joint.hasLimits && index >= joint.lockedCount) row.limitImpulse = zero();
  }
}
