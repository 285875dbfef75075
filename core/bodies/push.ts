// Velocities, forces and impulses from the user.
import { wake } from "../islands/sleep";
import { motion } from "../math/motion";
import { add, mul, scale } from "../math/wide";
import { Phase, world } from "../world";
import { Body } from "./body";

export function setVelocity(body: Body, x: f64, y: f64, spin: f64): void {
  const velocity = motion(x, y, body.fixedRotation && body.isDynamic ? 0 : spin);
  body.moveSteps = 0;
  if (i32x4.all_true(f32x4.eq(velocity, body.velocity))) return;
  rouse(body);
  body.velocity = velocity;
}

/** Sets a kinematic body going so that it reaches a pose in `steps` steps, and stops there. */
export function moveTo(body: Body, x: f64, y: f64, angle: f64, steps: i32): void {
  const time = steps * world.timeStep;
  setVelocity(body, (x - body.x) / time, (y - body.y) / time, (angle - body.angle) / time);
  body.moveSteps = body.isAwake ? steps + 1 : 0;
}

export function applyImpulse(body: Body, x: f64, y: f64, torque: f64): void {
  if (x == 0 && y == 0 && torque == 0) return;
  rouse(body);
  body.velocity = add(body.velocity, mul(motion(x, y, torque), body.mobility));
}

/** Acts through the next step, or through the coming substep when called from its handler. */
export function applyForce(body: Body, x: f64, y: f64, torque: f64): void {
  if (x == 0 && y == 0 && torque == 0) return;
  rouse(body);
  const force = motion(x, y, torque);
  if (world.phase == Phase.Idle) {
    body.force = add(body.force, force);
    return;
  }
  // A kick ahead of the move, with no half-step term, keeps the energy of springs and orbits.
  const kick = scale(mul(force, body.mobility), world.substepTime);
  body.velocity = add(body.velocity, kick);
  body.unconstrained = add(body.unconstrained, kick);
  body.kicked = true;
  body.kickedLately = true;
  body.airborne = false;
}

/** @inline */
export function rouse(body: Body): void {
  wake(body);
  body.stillTime = 0;
}
