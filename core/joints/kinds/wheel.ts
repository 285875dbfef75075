// Locks the offset from the axis, springs the travel along it, and drives the angle.
import { Joint } from "../../records/joint";
import { setLimits, setMotor, setSpring } from "../drive";
import { Recipe, recipe } from "../recipe";
import { Anchor, alongA, angleSum } from "../row";

export function wheel(): Recipe {
  return recipe(3, 1, describe, configure);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  alongA(joint.row(0), -joint.axisY, joint.axisX, anchorA, anchorB);
  alongA(joint.row(1), joint.axisX, joint.axisY, anchorA, anchorB);
  angleSum(joint.row(2), -1, 1, joint.restAngle, anchorA, anchorB);
}

function configure(joint: Joint, time: f64): void {
  const suspension = joint.row(1).drive;
  const axle = joint.row(2).drive;
  // The wheel stands on the ground, so it is the chassis that swings on the spring.
  const sprungMass = joint.bodyA.isDynamic ? joint.bodyA.settings.mass : joint.reducedMass;
  setLimits(suspension, joint.lower, joint.upper);
  setSpring(suspension, joint, joint.springRest, sprungMass, time);
  setLimits(axle, -Infinity, Infinity);
  setMotor(axle, joint, time);
}
