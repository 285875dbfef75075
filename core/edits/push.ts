// Velocities, forces and impulses from the user.
import { rouse } from "../bodies/sleep";
import { noteSteering } from "../islands/steering";
import { motion } from "../math/motion";
import { add, mul, scale, sub } from "../math/wide";
import { Body } from "../records/body";
import { Phase, world } from "../records/world";

export function setVelocity(body: Body, x: f64, y: f64, spin: f64): void {
  const velocity = body.allowed(motion(x, y, body.fixedRotation && body.isDynamic ? 0 : spin));
  body.options.moveSteps = 0;
  if (i32x4.all_true(f32x4.eq(velocity, body.state.velocity))) return;
  rouse(body);
  noteSteering(body, sub(velocity, body.state.velocity));
  body.state.velocity = velocity;
}

/** Sets a kinematic body going so that it reaches a pose in `steps` steps, and stops there. */
export function moveTo(body: Body, x: f64, y: f64, angle: f64, steps: i32): void {
  if (body.disabled) return;
  const time = steps * world.timeStep;
  setVelocity(
    body,
    (x - body.sim.x) / time,
    (y - body.sim.y) / time,
    (angle - body.sim.angle) / time,
  );
  body.options.moveSteps = body.isAwake ? steps + 1 : 0;
}

export function applyImpulse(body: Body, x: f64, y: f64, torque: f64): void {
  if (x == 0 && y == 0 && torque == 0) return;
  rouse(body);
  const change = mul(motion(x, y, torque), body.sim.inverseMass);
  noteSteering(body, change);
  body.state.velocity = add(body.state.velocity, change);
}

/** Acts through the next step, or through the coming substep when called from its handler. */
export function applyForce(body: Body, x: f64, y: f64, torque: f64): void {
  if (x == 0 && y == 0 && torque == 0) return;
  if (body.disabled) return;
  rouse(body);
  const force = motion(x, y, torque);
  if (world.phase == Phase.Idle) {
    body.plan.force = add(body.plan.force, force);
    return;
  }
  // A kick ahead of the move, with no half-step term, keeps the energy of springs and orbits.
  const kick = scale(mul(force, body.sim.inverseMass), world.substepTime);
  body.state.velocity = add(body.state.velocity, kick);
  body.state.unconstrained = add(body.state.unconstrained, kick);
  body.path.kicked = true;
  body.kickedLately = true;
  body.path.airborne = false;
}
