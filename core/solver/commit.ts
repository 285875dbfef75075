// Ends a step: adds each body's f32 displacement to its f64 pose.
import { turnTo } from "../bodies/pose";
import { fetchOutlines } from "../bodies/prefetch";
import { trackStillness } from "../bodies/sleep";
import { extendBoxes, furthestMove } from "../broadphase/boxes";
import { angleOf, xOf, yOf } from "../math/motion";
import { greater } from "../math/scalar";
import { abs, splat, sub, zero } from "../math/wide";
import { localList } from "../memory/locals";
import { FETCH_BATCH } from "../memory/prefetch";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { world } from "../records/world";
import { EFFORT_REGAINED, SPECULATIVE_GAP } from "../tuning";
import { limitSpeed } from "./integrate";

export function commitBodies(agenda: Agenda): void {
  const outgrown = localList<Body>();
  const awake = world.awake;
  const speedLimit = splat(world.speedLimit as f32);
  const coordinateLimit = world.coordinateLimit;
  for (let index = 0, count = awake.length; index < count; index++) {
    const body = awake.at(index);
    let delta = body.path.delta;
    const x = body.sim.x + xOf(delta);
    const y = body.sim.y + yOf(delta);
    const inRange = Math.abs(x) <= coordinateLimit && Math.abs(y) <= coordinateLimit;
    if (inRange && i32x4.all_true(f32x4.lt(abs(body.state.velocity), speedLimit))) {
      body.sim.x = x;
      body.sim.y = y;
    } else {
      delta = zero();
      agenda.blownUp.push(body);
    }
    body.pose.previousX = body.pose.originX;
    body.pose.previousY = body.pose.originY;
    body.pose.previousAngle = body.sim.angle;
    turnTo(body, body.sim.angle + angleOf(delta));
    body.plan.advance = sub(delta, body.plan.travel);
    if (furthestMove(body, body.plan.advance) > body.boxMargin + SPECULATIVE_GAP * body.size)
      outgrown.pushInline(body);
    body.path.delta = zero();
    body.plan.force = zero();
    body.path.effort = greater(0, body.path.effort - EFFORT_REGAINED) as f32;
    if (body.damped) body.state.velocity = limitSpeed(body, body.state.velocity);
    if (world.sleepEnabled) trackStillness(body, delta);
  }
  // Queries between steps go by the boxes too.
  while (outgrown.length > 0) {
    const start = max(0, outgrown.length - FETCH_BATCH);
    fetchOutlines(outgrown, start, outgrown.length);
    while (outgrown.length > start) {
      const body = outgrown.pop();
      extendBoxes(body, body.plan.advance, zero());
    }
  }
}
