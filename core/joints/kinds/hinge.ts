// Locks both offsets, and drives the angle. In a net, a hinge has a lane of four-wide blocks instead.
import { inverse, lengthOf } from "../../math/scalar";
import { Body } from "../../records/body";
import { Joint } from "../../records/joint";
import { Lane } from "../../records/lanes";
import { setLimits, setMotor, setSpring } from "../drive";
import { Recipe, recipe } from "../recipe";
import { Anchor, alongWorld, angleSum } from "../row";

export function hinge(): Recipe {
  return recipe(3, 2, describe, configureHinge);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  alongWorld(joint.row(0), 1, 0, anchorA, anchorB);
  alongWorld(joint.row(1), 0, 1, anchorA, anchorB);
  angleSum(joint.row(2), -1, 1, joint.restAngle, anchorA, anchorB);
}

export function configureHinge(joint: Joint, time: f64): void {
  configureTurn(joint.row(2).drive, joint, time);
}

export function configureTurn(drive: Lane, joint: Joint, time: f64): void {
  setLimits(drive, joint.lower, joint.upper);
  setMotor(drive, joint, time);
  const ofA = inverseInertiaAbout(joint.bodyA, joint.anchorAX, joint.anchorAY);
  const ofB = inverseInertiaAbout(joint.bodyB, joint.anchorBX, joint.anchorBY);
  setSpring(drive, joint, joint.springRest, inverse(ofA + ofB), time);
}

/** About a point of the body's frame. */
function inverseInertiaAbout(body: Body, x: f64, y: f64): f64 {
  const arm = lengthOf(x - body.pose.localX, y - body.pose.localY);
  return body.fixedRotation ? 0 : inverse(body.settings.inertia + body.settings.mass * arm * arm);
}
