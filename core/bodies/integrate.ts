import { strays } from "../impacts/resolve";
import { motion, xOf, yOf } from "../math/motion";
import { lengthOf } from "../math/scalar";
import { add, clamp, mul, neg, scale, splat, sub } from "../math/wide";
import { substepAt } from "../solver/graph";
import { world } from "../world";
import { Body } from "./body";
import { hasStrayed } from "./prepare";

/**
 * Applies forces and drag. With `warm`, it also repeats what contacts and joints did to each body
 * in the last substep, which warm-starts the solver without a pass over the constraints.
 */
export function integrateVelocities(warm: bool): void {
  const awake = world.awake;
  const limit = splat(world.speedLimit as f32);
  const carries = i32x4.splat(warm ? -1 : 0);
  for (let index = 0, count = awake.length; index < count; index++) {
    const body = awake.at(index);
    const before = body.velocity;
    const gain = mul(body.acceleration, body.gainTime);
    let velocity = clamp(add(mul(before, body.decay), gain), neg(limit), limit);
    if (body.hasSpeedLimit) velocity = limitSpeed(body, velocity);
    body.velocity = add(velocity, v128.and(sub(before, body.unconstrained), carries));
    body.unconstrained = velocity;
    body.pull = sub(velocity, before);
  }
}

export function limitSpeed(body: Body, velocity: v128): v128 {
  const share = body.maxSpeed / lengthOf(xOf(velocity), yOf(velocity));
  return share < 1 ? mul(velocity, motion(share, share, 1)) : velocity;
}

/** A body in free flight moves at its mean velocity, which makes a parabola exact. */
export function integratePositions(): void {
  const awake = world.awake;
  const time = splat(world.substepTime as f32);
  const half = splat(0.5);
  for (let index = 0, count = awake.length; index < count; index++) {
    const body = awake.at(index);
    const velocity = body.velocity;
    const free = i32x4.all_true(f32x4.eq(velocity, body.unconstrained));
    const lag = v128.and(mul(body.pull, half), i32x4.splat(-i32(free)));
    let stride = mul(sub(velocity, lag), time);
    let delta = add(body.delta, stride);
    body.free = free;
    if (body.level > 0) {
      const last = scale(velocity, substepAt(body.level));
      stride = add(body.movedEarlier, last);
      delta = add(body.delta, last);
      body.free = false;
    }
    body.delta = delta;
    body.moved = stride;
    body.stride = stride;
    if (hasStrayed(body, stride)) strays.push(body);
  }
}
