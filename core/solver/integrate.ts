import { isOffPath } from "../bodies/path";
import { motion, xOf, yOf } from "../math/motion";
import { lengthOf } from "../math/scalar";
import { add, clamp, mul, neg, scale, splat, sub } from "../math/wide";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { world } from "../records/world";
import { constantsAt } from "./constants";

/**
 * Applies forces and drag. With `warm`, it also repeats what contacts and joints did to each body
 * in the last substep, which warm-starts the solver without a pass over the constraints.
 */
export function integrateVelocities(warm: bool): void {
  if (world.hasDamping || world.fields.length > 0) updateVelocityGains();
  for (let at = world.awake.start, end = world.awake.end; at < end; at += 4) {
    const body = changetype<Body>(load<usize>(at));
    const before = body.state.velocity;
    const velocity = add(before, body.state.velocityGain);
    body.state.velocity = warm ? add(velocity, sub(before, body.state.unconstrained)) : velocity;
    body.state.unconstrained = velocity;
  }
}

function updateVelocityGains(): void {
  const hasFields = world.fields.length > 0;
  for (let index = 0, count = world.awake.length; index < count; index++) {
    const body = world.awake.at(index);
    if (hasFields || body.damped) updateVelocityGain(body);
  }
}

/** Drag and force together, in closed form. @inline */
function updateVelocityGain(body: Body): void {
  const before = body.state.velocity;
  const limit = splat(world.speedLimit as f32);
  const drag = body.damped
    ? motion(body.settings.drag, body.settings.drag, body.settings.angularDrag)
    : splat(0);
  const pull = mul(sub(body.plan.acceleration, mul(drag, before)), body.settings.gainTime);
  const velocity = clamp(add(before, pull), neg(limit), limit);
  body.state.velocityGain = sub(body.damped ? limitSpeed(body, velocity) : velocity, before);
}

export function limitSpeed(body: Body, velocity: v128): v128 {
  const share = body.settings.maxSpeed / lengthOf(xOf(velocity), yOf(velocity));
  return share < 1 ? mul(velocity, motion(share, share, 1)) : velocity;
}

/**
 * A body in free flight moves at its mean velocity, which makes a parabola exact. So do bodies that
 * fly together, as far as gravity goes. Under a kick, which may be what holds it up, a body moves at
 * its new velocity.
 */
export function integratePositions(agenda: Agenda): void {
  const constants = constantsAt(0);
  constants.fall = scale(motion(world.gravityX, world.gravityY, 0), world.substepTime);
  for (let at = world.awake.start, end = world.awake.end; at < end; at += 4) {
    const body = changetype<Body>(load<usize>(at));
    const velocity = body.state.velocity;
    const free = !(
      i32x4.bitmask(f32x4.ne(velocity, body.state.unconstrained)) | i32(body.path.kicked)
    );
    const sharedLag = v128.and(constants.fall, i32x4.splat(-i32(body.path.airborne)));
    const lag = v128.bitselect(body.state.velocityGain, sharedLag, i32x4.splat(-i32(free)));
    const moved = mul(sub(add(velocity, velocity), lag), constants.halfTime);
    body.path.free = free;
    body.path.kicked = false;
    body.state.moved = moved;
    body.path.delta = add(body.path.delta, moved);
    if (isOffPath(body, moved)) agenda.offPath.pushInline(body);
  }
}
