import { enterGraph, leaveGraph, substepAt } from "../graph/graph";
import { angleOf, xOf, yOf } from "../math/motion";
import { lengthOf } from "../math/scalar";
import { scale, zero } from "../math/wide";
import { List } from "../memory/list";
import { localList } from "../memory/locals";
import { Joint, JointKind } from "../records/joint";
import { Block, LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { configureRows } from "./kinds";
import { activateHinge, hingeStepImpulse, prepareHinge, saveHinge } from "./pin";
import { refreshRows } from "./refresh";

/** Gives it a lane, if it has none and can move anything. */
export function activateJoint(joint: Joint): void {
  if (joint.lanes || joint.suspended || !(joint.bodyA.isDynamic || joint.bodyB.isDynamic)) return;
  world.warmStartStale = true;
  if (joint.kind == JointKind.Hinge && !joint.isDirect) {
    activateHinge(joint);
    return;
  }
  enterGraph(joint, LaneKind.Rows, offsetof<Block>(), joint.isDirect);
  const time = substepAt(joint.lanes!.level);
  const factor = time / joint.impulseTime;
  joint.impulseTime = time;
  for (let index = 0; index < joint.rowCount; index++) {
    const row = joint.row(index);
    row.limitImpulse = scale(row.limitImpulse, factor);
    row.motorImpulse = scale(row.motorImpulse, factor);
    row.springImpulse = scale(row.springImpulse, factor);
  }
  configureRows(joint, time);
  refreshRows(joint);
}

export function parkJoint(joint: Joint): void {
  if (!joint.lanes) return;
  if (joint.hasPinLane) saveHinge(joint);
  leaveGraph(joint);
}

/** The mean force of the last step. A gear has only a torque, so that stands in. */
export function jointForce(joint: Joint): f64 {
  const impulse = joint.hasPinLane ? hingeStepImpulse(joint) : joint.stepImpulse;
  if (joint.kind == JointKind.Gear) return Math.abs(angleOf(impulse)) / world.timeStep;
  return lengthOf(xOf(impulse), yOf(impulse)) / world.timeStep;
}

/** One part of its mean load on B: the force along x or y, or the torque about B's anchor. */
export function jointLoad(joint: Joint, part: i32): f64 {
  const impulse = joint.hasPinLane ? hingeStepImpulse(joint) : joint.stepImpulse;
  return (part == 0 ? xOf(impulse) : part == 1 ? yOf(impulse) : angleOf(impulse)) / world.timeStep;
}

export function listJointLanes(jointLanes: List<Lanes>): void {
  for (let level = 0; level < world.graphs.length; level++) {
    const graph = world.graphs.at(level);
    for (let index = 0; index < graph.length; index++) {
      if (graph.at(index).kind > LaneKind.TwoPoints) jointLanes.push(graph.at(index));
    }
  }
}

export function prepareJoints(): void {
  const jointLanes = localList<Lanes>();
  listJointLanes(jointLanes);
  for (let index = 0; index < jointLanes.length; index++) {
    const lanes = jointLanes.at(index);
    for (let slot = 0; slot < lanes.count; slot += lanes.spacing) {
      const lane = lanes.lane(slot);
      const joint = changetype<Joint>(lane.owner);
      if (lanes.kind == LaneKind.Rows) {
        joint.stepImpulse = zero();
        refreshRows(joint);
      } else prepareHinge(lane, lanes.kind == LaneKind.DrivenPin);
    }
  }
}
