// Locks the offset from the axis, springs the travel along it, and drives the angle.
import { setLimits, setMotor, setSpring } from "../drive";
import { Joint } from "../joint";
import { Recipe, recipe } from "../recipe";

export function wheel(): Recipe {
  return recipe(3, 1, describe, configure);
}

function describe(joint: Joint): void {
  joint.row(0).alongA(-joint.axisY, joint.axisX);
  joint.row(1).alongA(joint.axisX, joint.axisY);
  joint.row(2).angle(-1, 1, joint.restAngle);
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
