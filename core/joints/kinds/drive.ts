// Three motors, which drive B to a pose or at a velocity in A's frame.
import { angleOf, xOf } from "../../math/motion";
import { greater, inverse, lengthOf, lesser } from "../../math/scalar";
import { splat } from "../../math/wide";
import { Joint } from "../../records/joint";
import { Phase, world } from "../../records/world";
import { CONTACT_GIVE, DRIVE_BRAKING, DRIVE_CLOSING, HUGE } from "../../tuning";
import { setLimits, setMotor } from "../drive";
import { Recipe, recipe } from "../recipe";
import { Anchor, alongA, angleSum, speedOf } from "../row";

export function drive(): Recipe {
  return recipe(3, 0, describe, configure);
}

/** Whether an ordinary contact would give too much under it. A weaker one, such as friction, is iterated at less cost. */
export function isStrong(joint: Joint): bool {
  const size = lesser(joint.bodyA.size, joint.bodyB.size);
  const force = joint.forceLimit + joint.motorLimit / size;
  return force * world.substepTime * world.substepTime > CONTACT_GIVE * size * joint.reducedMass;
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  alongA(joint.row(0), 1, 0, anchorA, anchorB);
  alongA(joint.row(1), 0, 1, anchorA, anchorB);
  angleSum(joint.row(2), -1, 1, joint.restAngle, anchorA, anchorB);
  // Once in a step. If the user moves the target in each, a speed that followed the way left would pulse, and toss riders.
  if (joint.hasTarget != 0 && world.phase != Phase.Substeps) aimAtTarget(joint);
  shareStrength(joint);
}

function aimAtTarget(joint: Joint): void {
  const x = joint.row(0).value;
  const y = joint.row(1).value;
  const turn = joint.row(2).value;
  const turns = angleOf(joint.bodyA.sim.inverseMass) + angleOf(joint.bodyB.sim.inverseMass);
  const rate = closingRate(lengthOf(x, y), joint.forceLimit / joint.reducedMass);
  setSpeed(joint, 0, -rate * x);
  setSpeed(joint, 1, -rate * y);
  setSpeed(joint, 2, -closingRate(Math.abs(turn), joint.motorLimit * turns) * turn);
}

/** Speed over distance: no faster than it can still stop from. */
function closingRate(distance: f64, acceleration: f64): f64 {
  const braking = Math.sqrt(2 * DRIVE_BRAKING * acceleration * inverse(distance));
  return lesser(braking, DRIVE_CLOSING / world.timeStep);
}

function setSpeed(joint: Joint, index: i32, speed: f64): void {
  joint.row(index).motorSpeed = splat(speed as f32);
}

/** The limit is on the whole force, so each axis gets the part of it that keeps its direction. */
function shareStrength(joint: Joint): void {
  const limit = lesser(joint.forceLimit * joint.impulseTime, HUGE);
  const wanted = lengthOf(wantedAlong(joint, 0), wantedAlong(joint, 1));
  for (let index = 0; index < 2; index++) {
    const other = wantedAlong(joint, 1 - index) * inverse(greater(wanted, limit));
    const share = Math.sqrt(greater(0, 1 - other * other));
    joint.row(index).motorLimit = splat((share * limit) as f32);
  }
}

function wantedAlong(joint: Joint, index: i32): f64 {
  const row = joint.row(index);
  return xOf(row.motorImpulse) + joint.reducedMass * (xOf(row.motorSpeed) - speedOf(joint, row));
}

function configure(joint: Joint, time: f64): void {
  for (let index = 0; index < 3; index++) setLimits(joint.row(index).drive, -Infinity, Infinity);
  setSpeed(joint, 0, joint.velocityX);
  setSpeed(joint, 1, joint.velocityY);
  setMotor(joint.row(2).drive, joint, time);
}
