// Locks the angle and the offset from the axis, and drives the travel along it.
import { setLimits, setMotor, setSpring } from "../drive";
import { Joint } from "../joint";
import { Recipe, recipe } from "../recipe";

export function slider(): Recipe {
  return recipe(3, 2, describe, configure);
}

function describe(joint: Joint): void {
  joint.row(0).angle(-1, 1, joint.restAngle);
  joint.row(1).alongA(-joint.axisY, joint.axisX);
  joint.row(2).alongA(joint.axisX, joint.axisY);
}

function configure(joint: Joint, time: f64): void {
  const travel = joint.row(2).drive;
  setLimits(travel, joint.lower, joint.upper);
  setMotor(travel, joint, time);
  setSpring(travel, joint, joint.springRest, joint.reducedMass, time);
}
