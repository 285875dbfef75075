// A hinge in a net is a lane of a block of pins, with a drive if it has limits, a motor or a spring.
import { enterGraph, substepAt } from "../graph/graph";
import { angleOf, motion, xOf, yOf } from "../math/motion";
import { scale } from "../math/wide";
import { Joint } from "../records/joint";
import { Drive, PinBlock, pinBlockSize } from "../records/joint-blocks";
import { Lane, LaneKind } from "../records/lanes";
import { configureTurn } from "./kinds/hinge";

function driveOf(lane: Lane): Lane {
  return changetype<Lane>(changetype<usize>(lane) + offsetof<PinBlock>());
}

export function activateHinge(joint: Joint): void {
  const driven = joint.hasLimits || joint.hasSpring || joint.motorLimit > 0;
  const size = pinBlockSize(driven);
  const lane = enterGraph(joint, driven ? LaneKind.DrivenPin : LaneKind.Pin, size, false);
  const time = substepAt(joint.lanes!.level);
  const pin = scale(joint.savedPin, time);
  lane.write(offsetof<PinBlock>("impulseX"), xOf(pin));
  lane.write(offsetof<PinBlock>("impulseY"), yOf(pin));
  lane.write(offsetof<PinBlock>("localAX"), joint.anchorAX - joint.bodyA.pose.localX);
  lane.write(offsetof<PinBlock>("localAY"), joint.anchorAY - joint.bodyA.pose.localY);
  lane.write(offsetof<PinBlock>("localBX"), joint.anchorBX - joint.bodyB.pose.localX);
  lane.write(offsetof<PinBlock>("localBY"), joint.anchorBY - joint.bodyB.pose.localY);
  prepareHinge(lane, driven);
  lane.write(offsetof<PinBlock>("stepImpulseX"), xOf(joint.stepImpulse));
  lane.write(offsetof<PinBlock>("stepImpulseY"), yOf(joint.stepImpulse));
  if (!driven) return;
  const drive = driveOf(lane);
  const impulses = scale(joint.savedDrive, time);
  configureTurn(drive, joint, time);
  drive.write(offsetof<Drive>("stepImpulse"), angleOf(joint.stepImpulse));
  drive.write(offsetof<Drive>("limitImpulse"), xOf(impulses));
  drive.write(offsetof<Drive>("motorImpulse"), yOf(impulses));
  drive.write(offsetof<Drive>("springImpulse"), angleOf(impulses));
}

/** Keeps its forces in the joint's own record, before it loses its lane. */
export function saveHinge(joint: Joint): void {
  const lane = joint.lane;
  const rate = 1 / substepAt(joint.lanes!.level);
  const x = lane.read(offsetof<PinBlock>("impulseX"));
  joint.savedPin = scale(motion(x, lane.read(offsetof<PinBlock>("impulseY")), 0), rate);
  joint.stepImpulse = hingeStepImpulse(joint);
  joint.savedDrive = motion(0, 0, 0);
  if (joint.lanes!.kind == LaneKind.Pin) return;
  const drive = driveOf(lane);
  const impulses = motion(
    drive.read(offsetof<Drive>("limitImpulse")),
    drive.read(offsetof<Drive>("motorImpulse")),
    drive.read(offsetof<Drive>("springImpulse")),
  );
  joint.savedDrive = scale(impulses, rate);
}

export function hingeStepImpulse(joint: Joint): v128 {
  const x = joint.lane.read(offsetof<PinBlock>("stepImpulseX"));
  const driven = joint.lanes!.kind == LaneKind.DrivenPin;
  const turn = driven ? driveOf(joint.lane).read(offsetof<Drive>("stepImpulse")) : 0;
  return motion(x, joint.lane.read(offsetof<PinBlock>("stepImpulseY")), turn);
}

/** Starts a step from the exact poses, so that the f32 updates within a step never add up. */
export function prepareHinge(lane: Lane, driven: bool): void {
  const a = lane.bodyA;
  const b = lane.bodyB;
  const localAX = lane.read(offsetof<PinBlock>("localAX"));
  const localAY = lane.read(offsetof<PinBlock>("localAY"));
  const localBX = lane.read(offsetof<PinBlock>("localBX"));
  const localBY = lane.read(offsetof<PinBlock>("localBY"));
  const ax = a.sim.cos * localAX - a.sim.sin * localAY;
  const ay = a.sim.sin * localAX + a.sim.cos * localAY;
  const bx = b.sim.cos * localBX - b.sim.sin * localBY;
  const by = b.sim.sin * localBX + b.sim.cos * localBY;
  lane.write(offsetof<PinBlock>("armAX"), ax);
  lane.write(offsetof<PinBlock>("armAY"), ay);
  lane.write(offsetof<PinBlock>("armBX"), bx);
  lane.write(offsetof<PinBlock>("armBY"), by);
  lane.write(offsetof<PinBlock>("errorX"), b.sim.x - a.sim.x + bx - ax);
  lane.write(offsetof<PinBlock>("errorY"), b.sim.y - a.sim.y + by - ay);
  lane.write(offsetof<PinBlock>("stepImpulseX"), 0);
  lane.write(offsetof<PinBlock>("stepImpulseY"), 0);
  if (!driven) return;
  driveOf(lane).write(offsetof<Drive>("stepImpulse"), 0);
  const rest = changetype<Joint>(lane.owner).restAngle;
  driveOf(lane).write(offsetof<Drive>("position"), b.sim.angle - a.sim.angle - rest);
}
