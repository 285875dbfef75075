// What a body expects of the coming step. Pairs are found and confirmed for that path.
import { expectSweep, outrunsItself, plansBriefly } from "../bodies/path";
import { gapOf, normalOf, stepImpulseOf } from "../contacts/readings";
import { project } from "../math/motion";
import { greater, lengthOf } from "../math/scalar";
import { add, clamp, neg, scale, splat, sub, zero } from "../math/wide";
import { Body, BodyType } from "../records/body";
import { world } from "../records/world";
import { TOUCHING_GAP, USUAL_PULL } from "../tuning";
import { applyFields, steadyAcceleration } from "./fields";

/** A walker that presses on the floor will go along it. On a path into it, it would meet the sides of the next tiles. */
function alongSupports(body: Body, wanted: v128): v128 {
  const lastMove = add(body.plan.advance, body.plan.travel);
  let travel = wanted;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
      if (!contact.isSolved || contact.restitution > 0) continue;
      const inwards = scale(normalOf(contact), contact.bodyA == body ? 1.0 : -1.0);
      const carried = scale(contact.otherBody(body).state.velocity, world.timeStep);
      const rests =
        greater(gapOf(contact), Math.abs(project(inwards, sub(lastMove, carried)))) <
        TOUCHING_GAP * contact.size;
      const closing = project(inwards, sub(travel, carried));
      if (rests && closing > 0 && stepImpulseOf(contact) > 0)
        travel = sub(travel, scale(inwards, closing));
    }
  }
  return travel;
}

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
    if (body.impacts.pushedBefore == world.tick + 1 && body.isDynamic)
      travel = alongSupports(body, travel);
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
  if (body.options.moveSteps > 0 && --body.options.moveSteps == 0) body.state.velocity = zero();
}
