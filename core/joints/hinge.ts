// A hinge is a pin, with a drive about it if it has limits, a motor or a spring.
import { enterGraph, substepAt } from "../graph/graph";
import { angleOf, motion, xOf, yOf } from "../math/motion";
import { faded, inverse } from "../math/scalar";
import { scale } from "../math/wide";
import { Joint } from "../records/joint";
import { Drive, PinBlock, pinBlockSize } from "../records/joint-blocks";
import { Lane, LaneKind } from "../records/lanes";
import { setLimits, setMotor, setSpring } from "./drive";

/** @inline */
function driveOf(lane: Lane): Lane {
  return changetype<Lane>(changetype<usize>(lane) + offsetof<PinBlock>());
}

export function activateHinge(joint: Joint): void {
  const limited = joint.lower > -Infinity || joint.upper < Infinity;
  const sprung = joint.stiffness + joint.frequency + joint.damping > 0;
  const driven = limited || sprung || joint.motorLimit > 0;
  const size = pinBlockSize(driven);
  const lane = enterGraph(joint, driven ? LaneKind.DrivenPin : LaneKind.Pin, size);
  const time = substepAt(joint.lanes!.level);
  const pin = scale(joint.savedPin, time);
  lane.write(offsetof<PinBlock>("impulseX"), xOf(pin));
  lane.write(offsetof<PinBlock>("impulseY"), yOf(pin));
  lane.write(offsetof<PinBlock>("localAX"), joint.anchorAX - joint.bodyA.pose.localX);
  lane.write(offsetof<PinBlock>("localAY"), joint.anchorAY - joint.bodyA.pose.localY);
  lane.write(offsetof<PinBlock>("localBX"), joint.anchorBX - joint.bodyB.pose.localX);
  lane.write(offsetof<PinBlock>("localBY"), joint.anchorBY - joint.bodyB.pose.localY);
  lane.write(offsetof<PinBlock>("excusedX"), xOf(joint.savedExcuse));
  lane.write(offsetof<PinBlock>("excusedY"), yOf(joint.savedExcuse));
  prepareHinge(lane, driven, 1);
  lane.write(offsetof<PinBlock>("stepImpulseX"), xOf(joint.stepImpulse));
  lane.write(offsetof<PinBlock>("stepImpulseY"), yOf(joint.stepImpulse));
  if (!driven) return;
  const drive = driveOf(lane);
  const impulses = scale(joint.savedDrive, time);
  setLimits(drive, joint.lower, joint.upper);
  setMotor(drive, joint, time);
  setSpring(drive, joint, joint.springRest, inertiaAbout(joint, lane), time);
  drive.write(offsetof<Drive>("limitImpulse"), xOf(impulses));
  drive.write(offsetof<Drive>("motorImpulse"), yOf(impulses));
  drive.write(offsetof<Drive>("springImpulse"), angleOf(impulses));
}

/** The two bodies' inertias about the pin, combined as reduced masses are. */
function inertiaAbout(joint: Joint, lane: Lane): f64 {
  const a = joint.bodyA;
  const b = joint.bodyB;
  const ax = lane.read(offsetof<PinBlock>("armAX"));
  const ay = lane.read(offsetof<PinBlock>("armAY"));
  const bx = lane.read(offsetof<PinBlock>("armBX"));
  const by = lane.read(offsetof<PinBlock>("armBY"));
  const ofA = a.fixedRotation
    ? 0
    : inverse(a.settings.inertia + a.settings.mass * (ax * ax + ay * ay));
  const ofB = b.fixedRotation
    ? 0
    : inverse(b.settings.inertia + b.settings.mass * (bx * bx + by * by));
  return inverse(ofA + ofB);
}

/** Keeps its forces in the joint's own record, before it loses its lane. */
export function saveHinge(joint: Joint): void {
  const lane = joint.lane;
  const rate = 1 / substepAt(joint.lanes!.level);
  const x = lane.read(offsetof<PinBlock>("impulseX"));
  joint.savedPin = scale(motion(x, lane.read(offsetof<PinBlock>("impulseY")), 0), rate);
  joint.stepImpulse = hingeStepImpulse(joint);
  const excusedX = lane.read(offsetof<PinBlock>("excusedX"));
  joint.savedExcuse = motion(excusedX, lane.read(offsetof<PinBlock>("excusedY")), 0);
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

/** @inline */
export function hingeStepImpulse(joint: Joint): v128 {
  const x = joint.lane.read(offsetof<PinBlock>("stepImpulseX"));
  return motion(x, joint.lane.read(offsetof<PinBlock>("stepImpulseY")), 0);
}

/** Lets off a share of the error that it has now. */
export function excuseHinge(lane: Lane, share: f64): void {
  const x =
    lane.read(offsetof<PinBlock>("excusedX")) + share * lane.read(offsetof<PinBlock>("errorX"));
  const y =
    lane.read(offsetof<PinBlock>("excusedY")) + share * lane.read(offsetof<PinBlock>("errorY"));
  lane.write(offsetof<PinBlock>("excusedX"), x);
  lane.write(offsetof<PinBlock>("excusedY"), y);
}

/** Starts a step from the exact poses, so that the f32 updates within a step never add up. @inline */
export function prepareHinge(lane: Lane, driven: bool, stillExcused: f64): void {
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
  const excusedX = faded(lane.read(offsetof<PinBlock>("excusedX")), stillExcused);
  const excusedY = faded(lane.read(offsetof<PinBlock>("excusedY")), stillExcused);
  lane.write(offsetof<PinBlock>("excusedX"), excusedX);
  lane.write(offsetof<PinBlock>("excusedY"), excusedY);
  lane.write(offsetof<PinBlock>("errorX"), b.sim.x - a.sim.x + bx - ax - excusedX);
  lane.write(offsetof<PinBlock>("errorY"), b.sim.y - a.sim.y + by - ay - excusedY);
  lane.write(offsetof<PinBlock>("stepImpulseX"), 0);
  lane.write(offsetof<PinBlock>("stepImpulseY"), 0);
  if (!driven) return;
  const rest = changetype<Joint>(lane.owner).restAngle;
  driveOf(lane).write(offsetof<Drive>("position"), b.sim.angle - a.sim.angle - rest);
}
