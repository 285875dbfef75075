// What each kind of joint is made of. A new kind needs a case in each function here.
import { pushAt, xOf } from "../math/motion";
import { inverse, lengthOf } from "../math/scalar";
import { setLimits, setMotor, setSpring } from "./drive";
import { Joint, JointKind } from "./joint";
import { Row, anchorA, anchorB } from "./row";

export function rowCountOf(kind: JointKind): i32 {
  if (kind == JointKind.Hinge) return 0;
  if (kind == JointKind.Slider || kind == JointKind.Weld || kind == JointKind.Wheel) return 3;
  return kind == JointKind.Grab ? 2 : 1;
}

export function lockedCountOf(kind: JointKind): i32 {
  if (kind == JointKind.Weld) return 3;
  if (kind == JointKind.Slider) return 2;
  return i32(kind == JointKind.Rod || kind == JointKind.Wheel || kind == JointKind.Gear);
}

/** Fills in the rows for the anchors as they are placed. */
export function describeRows(joint: Joint): void {
  const first = joint.row(0);
  switch (joint.kind) {
    case JointKind.Slider:
      first.angle(-1, 1, joint.restAngle);
      joint.row(1).alongA(-joint.axisY, joint.axisX);
      joint.row(2).alongA(joint.axisX, joint.axisY);
      break;
    case JointKind.Weld:
      first.angle(-1, 1, joint.restAngle);
      joint.row(1).alongA(1, 0);
      joint.row(2).alongA(0, 1);
      break;
    case JointKind.Wheel:
      first.alongA(-joint.axisY, joint.axisX);
      joint.row(1).alongA(joint.axisX, joint.axisY);
      joint.row(2).angle(-1, 1, joint.restAngle);
      break;
    case JointKind.Gear:
      first.angle(1, joint.ratio, joint.restAngle);
      break;
    case JointKind.Pulley:
      describePulley(joint, first);
      break;
    case JointKind.Grab:
      first.alongWorld(1, 0);
      joint.row(1).alongWorld(0, 1);
      break;
    default:
      first.distance();
      if (joint.kind == JointKind.Rod) first.value -= joint.length;
  }
}

function describePulley(joint: Joint, row: Row): void {
  const ax = anchorA.x - joint.groundAX;
  const ay = anchorA.y - joint.groundAY;
  const bx = anchorB.x - joint.groundBX;
  const by = anchorB.y - joint.groundBY;
  const weightA = inverse(lengthOf(ax, ay));
  const weightB = inverse(lengthOf(bx, by)) * joint.ratio;
  row.jacobianA = pushAt(ax * weightA, ay * weightA, anchorA.armX, anchorA.armY);
  row.jacobianB = pushAt(bx * weightB, by * weightB, anchorB.armX, anchorB.armY);
  row.value = lengthOf(ax, ay) + joint.ratio * lengthOf(bx, by);
}

/** Hands the joint's limits, spring and motor to the rows that they act on. */
export function configureRows(joint: Joint, time: f64): void {
  const kind = joint.kind;
  const mass = inverse(xOf(joint.bodyA.mobility) + xOf(joint.bodyB.mobility));
  const rest = kind == JointKind.Spring ? joint.length : joint.springRest;
  const upper = kind == JointKind.Rope || kind == JointKind.Pulley ? joint.length : joint.upper;
  for (let index = joint.lockedCount; index < joint.rowCount; index++) {
    const drive = joint.row(index).drive;
    const isAxle = kind == JointKind.Wheel && index == 2;
    if (isAxle || kind == JointKind.Slider) setMotor(drive, joint, time);
    if (isAxle) {
      setLimits(drive, -Infinity, Infinity);
      continue;
    }
    setLimits(drive, joint.lower, upper);
    setSpring(drive, joint, rest, mass, time);
  }
}
