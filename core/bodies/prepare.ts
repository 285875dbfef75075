// What a body expects of the coming step. Pairs are found and confirmed for that path.
import { applyFields, steadyAcceleration } from "../forces/fields";
import { angleOf, motion } from "../math/motion";
import { abs, add, clamp, neg, scale, splat, sub, zero } from "../math/wide";
import { STRAY } from "../tuning";
import { world } from "../world";
import { Body, BodyType } from "./body";

/** Beyond this turn in a step, in radians, contact points that were fixed at its start mislead. */
const FAST_TURN: f64 = 0.3;

export function prepareBodies(): void {
  const awake = world.awake;
  const hasFields = world.fields.length > 0;
  if (hasFields) applyFields();
  const timeStep = world.timeStep;
  const limit = splat(world.speedLimit as f32);
  const share = 1.0 / world.substeps;
  for (let index = 0; index < awake.length; index++) {
    const body = awake.at(index);
    if (body.type == BodyType.Kinematic) endMove(body);
    else if (!hasFields) body.plan.acceleration = steadyAcceleration(body);
    const gain = scale(body.plan.acceleration, f64(body.path.free) * timeStep * 0.5);
    const travel = scale(clamp(add(body.state.velocity, gain), neg(limit), limit), timeStep);
    body.plan.travel = travel;
    body.plan.advance = add(body.plan.advance, travel);
    body.state.pull = scale(body.plan.acceleration, world.substepTime);
    expectStride(body, scale(travel, share));
  }
}

/** @inline */
function endMove(body: Body): void {
  if (body.path.moveSteps > 0 && --body.path.moveSteps == 0) body.state.velocity = zero();
}

/** A fast spinner is never expected to spin, so that it is swept in every substep. @inline */
export function expectStride(body: Body, stride: v128): void {
  const spinsFast = Math.abs(angleOf(stride)) * world.substeps > FAST_TURN;
  body.path.expectedStride = spinsFast ? f32x4.replace_lane(stride, 2, 0) : stride;
}

/** @inline */
export function hasStrayed(body: Body, stride: v128): bool {
  return v128.any_true(f32x4.gt(abs(sub(stride, body.path.expectedStride)), body.path.strayLimit));
}

export function setStrayLimit(body: Body): void {
  const limit = (STRAY * body.size) / world.substeps;
  body.path.strayLimit = motion(limit, limit, limit / body.reach);
}
