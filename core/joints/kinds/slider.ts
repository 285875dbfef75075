// Locks the angle and the offset from the axis, and drives the travel along it.
import { Joint } from "../../records/joint";
import { setLimits, setMotor, setSpring } from "../drive";
import { Recipe, recipe } from "../recipe";
import { Anchor, alongA, angleSum } from "../row";

export function slider(): Recipe {
  return recipe(3, 2, describe, configure);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  angleSum(joint.row(0), -1, 1, joint.restAngle, anchorA, anchorB);
  alongA(joint.row(1), -joint.axisY, joint.axisX, anchorA, anchorB);
  alongA(joint.row(2), joint.axisX, joint.axisY, anchorA, anchorB);
}

function configure(joint: Joint, time: f64): void {
  const travel = joint.row(2).drive;
  setLimits(travel, joint.lower, joint.upper);
  setMotor(travel, joint, time);
  setSpring(travel, joint, joint.springRest, joint.reducedMass, time);
}
