// What a body expects of the coming step. Pairs are found and confirmed for that path.
import { expectSweep, outrunsItself, plansBriefly } from "../bodies/path";
import { lengthOf } from "../math/scalar";
import { add, clamp, neg, scale, splat, zero } from "../math/wide";
import { Body, BodyType } from "../records/body";
import { world } from "../records/world";
import { USUAL_PULL } from "../tuning";
import { applyFields, steadyAcceleration } from "./fields";

export function prepareBodies(): void {
  world.smallSize = lengthOf(world.gravityX, world.gravityY) / USUAL_PULL;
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
    let travel = scale(clamp(add(body.state.velocity, gain), neg(limit), limit), timeStep);
    // One that was being knocked about as the last step ended plans no further than the first substep.
    if (plansBriefly(body) && outrunsItself(body, travel)) travel = scale(travel, share);
    else expectSweep(body, scale(travel, share));
    body.plan.travel = travel;
    body.plan.advance = add(body.plan.advance, travel);
    body.state.velocityGain = scale(body.plan.acceleration, world.substepTime);
  }
}

/** @inline */
function endMove(body: Body): void {
  if (body.path.moveSteps > 0 && --body.path.moveSteps == 0) body.state.velocity = zero();
}
