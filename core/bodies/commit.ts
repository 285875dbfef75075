// Ends a step: adds each body's f32 displacement to its f64 pose.
import { extendBoxes, furthestMove } from "../broadphase/boxes";
import { EventKind, reportBody } from "../events/event";
import { trackStillness } from "../islands/sleep";
import { angleOf, xOf, yOf } from "../math/motion";
import { abs, splat, sub, zero } from "../math/wide";
import { FETCH_BATCH } from "../memory/fetch";
import { scratchList } from "../memory/list";
import { NEAR } from "../tuning";
import { world } from "../world";
import { Body, BodyType } from "./body";
import { setType } from "./edit";
import { fetchOutlines } from "./fetch";
import { limitSpeed } from "./integrate";
import { turnTo } from "./pose";

const blownUp = scratchList<Body>();
const outgrown = scratchList<Body>();

export function commitBodies(): void {
  const awake = world.awake;
  const speedLimit = splat(world.speedLimit as f32);
  const coordinateLimit = world.coordinateLimit;
  for (let index = 0, count = awake.length; index < count; index++) {
    const body = awake.at(index);
    let delta = body.delta;
    const x = body.x + xOf(delta);
    const y = body.y + yOf(delta);
    const inRange = Math.abs(x) <= coordinateLimit && Math.abs(y) <= coordinateLimit;
    if (inRange && i32x4.all_true(f32x4.lt(abs(body.velocity), speedLimit))) {
      body.x = x;
      body.y = y;
    } else {
      delta = zero();
      blownUp.push(body);
    }
    body.previousX = body.originX;
    body.previousY = body.originY;
    body.previousAngle = body.angle;
    turnTo(body, body.angle + angleOf(delta));
    body.moved = sub(delta, body.travel);
    if (furthestMove(body, body.moved) > body.leeway + NEAR * body.size) outgrown.push(body);
    body.delta = zero();
    body.force = zero();
    if (body.damped) body.velocity = limitSpeed(body, body.velocity);
    if (world.sleepEnabled) trackStillness(body, delta);
  }
  // Queries between steps go by the boxes too.
  while (outgrown.length > 0) {
    const start = max(0, outgrown.length - FETCH_BATCH);
    fetchOutlines(outgrown, start, outgrown.length);
    while (outgrown.length > start) extendBoxes(outgrown.pop(), zero());
  }
}

/** A body past the limits is frozen where it last was, so that it can harm no other. */
export function freezeBlownUpBodies(): void {
  while (blownUp.length > 0) {
    const body = blownUp.pop();
    setType(body, BodyType.Static);
    reportBody(EventKind.BlowUp, body);
  }
}
