// Sleeping bodies are in no list and have no lanes, so a step spends nothing on them.
import { park, watchAfresh } from "../contacts/lifecycle";
import { EventKind, Listens, reportBody } from "../events/log";
import { activateJoint, parkJoint } from "../joints/lifecycle";
import { angleOf, xOf, yOf } from "../math/motion";
import { greater, lengthOf, lesser } from "../math/scalar";
import { abs, max, scale, zero } from "../math/wide";
import { Body, BodyType } from "../records/body";
import { Piece } from "../records/shape";
import { Phase, world } from "../records/world";
import { DRIFT_SHARE, STILL_FALL_TIME, STILL_SHARE, STILL_SPEED } from "../tuning";
import { wakeFineBody } from "./levels";

/** The speed of its outline, over the speed at which it counts as still. @inline */
function restlessness(body: Body, velocity: v128): f64 {
  const turning = angleOf(velocity) * greater(body.reach, body.size);
  const speed = greater(xOf(velocity), yOf(velocity)) + turning;
  return speed / lesser(STILL_SHARE * body.size, world.stillSpeed);
}

/** Gravity tells the scale of a world that is measured in pixels and does not say so. */
export function updateStillSpeed(): void {
  const fall = STILL_FALL_TIME * lengthOf(world.gravityX, world.gravityY);
  world.stillSpeed = greater(STILL_SPEED * world.metre, fall);
}

/** @inline */
export function trackStillness(body: Body, delta: v128): void {
  // A wedged body may end each step with a little speed that never moves it.
  const own = body.path.free ? abs(body.state.velocity) : zero();
  const velocity = max(own, abs(scale(delta, 1 / world.timeStep)));
  const still = body.isDynamic ? restlessness(body, velocity) < 1 : !v128.any_true(velocity);
  body.stillTime = still ? body.stillTime + (world.timeStep as f32) : 0;
}

export function isDrifting(body: Body): bool {
  return body.isDynamic && restlessness(body, abs(body.state.velocity)) > DRIFT_SHARE;
}

/** Wakes a body and everything that rests on it or is joined to it. */
export function wake(body: Body): void {
  if (!body.isAwake && body.type != BodyType.Static && !body.disabled) wakeIsland(body);
}

function wakeIsland(start: Body): void {
  const awake = world.awake;
  let index = awake.length;
  enlist(start);
  for (; index < awake.length; index++) {
    const body = awake.at(index);
    for (let piece = body.firstPiece; piece; piece = piece!.next) {
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
        if (contact.lanes || contact.isExcluded) continue;
        watchAfresh(contact);
        if (world.agenda) world.agenda!.stale.push(contact);
        const other = contact.otherBody(body);
        if (contact.hasSavedForce && other.isDynamic && !other.isAwake) enlist(other);
      }
    }
    for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) {
      if (joint.suspended) continue;
      const other = joint.otherBody(body);
      if (other.isDynamic && !other.isAwake) enlist(other);
      activateJoint(joint);
    }
  }
}

function enlist(body: Body): void {
  body.awakeIndex = world.awake.length;
  body.stillTime = 0;
  world.awake.push(body);
  if (world.phase != Phase.Idle)
    body.state.velocityGain = scale(body.plan.acceleration, world.substepTime);
  if (body.level > 0) wakeFineBody(body);
  if (body.asleep && (body.listens | world.listensToAll) & Listens.Sleep) {
    reportBody(EventKind.Wake, body);
  }
  body.asleep = false;
}

export function wakeAll(): void {
  for (let index = 0; index < world.bodies.length; index++) {
    const body = world.bodies.at(index);
    if (body.isDynamic) wake(body);
    body.stillTime = 0;
  }
}

/** Takes a body off the awake list, and clears all the motion that the solver would read. */
export function stopMoving(body: Body): void {
  world.awake.removeAt(body.awakeIndex).awakeIndex = body.awakeIndex;
  body.awakeIndex = -1;
  body.state.velocity = zero();
  body.state.unconstrained = zero();
  body.state.moved = zero();
  body.plan.advance = zero();
  body.path.expectedSweep = zero();
  body.state.velocityGain = zero();
  body.path.delta = zero();
  body.plan.travel = zero();
  body.impacts.steering = 0;
  body.pose.previousX = body.pose.originX;
  body.pose.previousY = body.pose.originY;
  body.pose.previousAngle = body.sim.angle;
}

/** The rest of its island must follow before the solver runs. */
export function fallAsleep(body: Body): void {
  stopMoving(body);
  body.asleep = true;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
      if (!contact.otherBody(body).isAwake) park(contact);
    }
  }
  for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) {
    if (body.isDynamic) parkJoint(joint);
  }
  if ((body.listens | world.listensToAll) & Listens.Sleep) reportBody(EventKind.Sleep, body);
}

/** Wakes whatever leans on a piece that is about to move, change or go. */
export function wakeNeighbours(piece: Piece): void {
  for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
    const other = contact.otherBody(piece.body);
    if (other.isDynamic && !contact.isSensor) rouse(other);
  }
}

/** For an edit. A body that is awake may be about to sleep, on the strength of a stillness that is now out of date. */
export function rouse(body: Body): void {
  wake(body);
  body.stillTime = 0;
}
