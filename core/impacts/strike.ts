// The impulse of one impact, at the present manifold.
import { measureAlong } from "../contacts/time-of-impact";
import { addToBlow, addToRise } from "../events/blows";
import { reportBlow } from "../events/touches";
import { Frame } from "../geometry/frame";
import { Manifold } from "../geometry/manifold";
import { angleOf, project, pushAt } from "../math/motion";
import { greater, inverse, within } from "../math/scalar";
import { add, mul, neg, scale, sub, zero } from "../math/wide";
import { Body, Hold } from "../records/body";
import { Contact } from "../records/contact";
import { world } from "../records/world";
import { LINEAR_SLOP, LOCKED_RESPONSE } from "../tuning";

@unmanaged
export class Strike {
  /** The two bodies' velocities at that moment. */
  velocityA: v128;
  velocityB: v128;
  /** A unit push along the normal on each body, and the impulse that would just stop the approach. */
  normalA: v128;
  normalB: v128;
  impulse: f64;
  speed: f64;
  x: f64;
  y: f64;
  /** For a face that lands flat: the way from its first point to its second, and the second's share of the impulse. */
  width: f64;
  share: f64;
  /** The pair still closes after the most impulse that it may take. */
  isWedged: bool;
}

/** In free flight, part of this substep's pull is still to come. */
function velocityAt(body: Body, time: f64): v128 {
  return sub(
    body.state.velocity,
    body.path.free || body.path.airborne ? scale(body.state.velocityGain, 1 - time) : zero(),
  );
}

export function closingSpeedAlong(contact: Contact, a: v128, b: v128, time: f64): f64 {
  return project(a, velocityAt(contact.bodyA, time)) - project(b, velocityAt(contact.bodyB, time));
}

/** The speed along one pair of Jacobians that a unit impulse along another gives. @inline */
function response(contact: Contact, a: v128, b: v128, otherA: v128, otherB: v128): f64 {
  const ofA = project(mul(a, contact.bodyA.sim.inverseMass), otherA);
  return ofA + project(mul(b, contact.bodyB.sim.inverseMass), otherB);
}

/** The same along the pair itself. A locked axis could leave none. */
export function ownResponse(contact: Contact, a: v128, b: v128): f64 {
  return greater(response(contact, a, b, a, b), LOCKED_RESPONSE * contact.inverseMass);
}

export function keepTouchingPoints(contact: Contact, manifold: Manifold): void {
  const bothTouch =
    greater(manifold.first.separation, manifold.second.separation) < LINEAR_SLOP * contact.size;
  if (manifold.count == 2 && !bothTouch) manifold.keepCloserPoint();
}

/** Measures a pair at the share `time` of the substep. */
export function measureAt(contact: Contact, time: f64, manifold: Manifold): void {
  const a = contact.bodyA;
  const b = contact.bodyB;
  measureAlong(contact, a.path.delta, a.sweep, b.path.delta, b.sweep, time, manifold);
}

/** Works out the strike. Its speed is not above zero if the pair is parting after all. */
export function measureStrike(
  contact: Contact,
  time: f64,
  manifold: Manifold,
  strike: Strike,
): void {
  const other = manifold.count == 2 ? manifold.second : manifold.first;
  strike.isWedged = false;
  strike.velocityA = velocityAt(contact.bodyA, time);
  strike.velocityB = velocityAt(contact.bodyB, time);
  const a = manifold.jacobianA(manifold.first);
  const b = manifold.jacobianB(manifold.first);
  const otherA = manifold.jacobianA(other);
  const otherB = manifold.jacobianB(other);
  const speed = project(a, strike.velocityA) - project(b, strike.velocityB);
  const otherSpeed = project(otherA, strike.velocityA) - project(otherB, strike.velocityB);
  strike.speed = greater(speed, otherSpeed);
  if (strike.speed <= 0) return;

  // A first guess, for a face that lands flat.
  const share = greater(0, otherSpeed) / (greater(0, speed) + greater(0, otherSpeed));
  strike.normalA = add(a, scale(sub(otherA, a), share));
  strike.normalB = add(b, scale(sub(otherB, b), share));
  strike.impulse =
    (speed + share * (otherSpeed - speed)) / ownResponse(contact, strike.normalA, strike.normalB);
  strike.width = angleOf(sub(otherA, a));
  strike.share = share;
  strike.x = manifold.first.x + share * (other.x - manifold.first.x);
  strike.y = manifold.first.y + share * (other.y - manifold.first.y);
}

/**
 * The rebound comes first and friction after it. Neither can add energy, so both cannot. Friction that
 * would turn the pair back into each other is met by a further push, or they would strike again and again.
 */
export function applyStrike(
  contact: Contact,
  time: f64,
  restitution: f64,
  manifold: Manifold,
  strike: Strike,
): void {
  const normalA = strike.normalA;
  const normalB = strike.normalB;
  const tangentA = slideOn(manifold.frameA, strike, manifold);
  const tangentB = slideOn(manifold.frameB, strike, manifold);
  const own = ownResponse(contact, normalA, normalB);
  const sliding = ownResponse(contact, tangentA, tangentB);
  const shared = response(contact, normalA, normalB, tangentA, tangentB);
  const slip =
    project(tangentB, strike.velocityB) -
    project(tangentA, strike.velocityA) -
    contact.surfaceSpeed +
    shared * strike.impulse;
  const spare = restitution * strike.impulse;
  const grip = contact.friction * (strike.impulse + spare);
  let friction = within(-(slip + shared * spare) / sliding, -grip, grip);
  const turnedIn = shared / own;
  if (-turnedIn * friction > spare) {
    // The further push adds to the grip. Where it adds as much as friction takes, the pair jams.
    const limit =
      (contact.friction * strike.impulse) / greater(0, 1 - contact.friction * Math.abs(turnedIn));
    friction = within(-slip * inverse(sliding - shared * turnedIn), -limit, limit);
  }
  strike.impulse += greater(spare, -turnedIn * friction);
  const pushA = add(scale(normalA, strike.impulse), scale(tangentA, friction));
  const pushB = add(scale(normalB, strike.impulse), scale(tangentB, friction));
  pushApart(contact, pushA, pushB, time);
}

/** B gets its impulse, and A the opposite of its own. */
export function pushApart(contact: Contact, onA: v128, onB: v128, time: f64): void {
  const a = contact.bodyA;
  const b = contact.bodyB;
  if (a.isDynamic) deflect(a, neg(mul(onA, a.sim.inverseMass)), time);
  if (b.isDynamic) deflect(b, mul(onB, b.sim.inverseMass), time);
}

/** A unit push along the tangent, at the point of the strike. */
export function slideOn(frame: Frame, strike: Strike, manifold: Manifold): v128 {
  return pushAt(
    -manifold.normalY,
    manifold.normalX,
    strike.x - frame.centerX,
    strike.y - frame.centerY,
  );
}

export function deflect(body: Body, change: v128, time: f64): void {
  body.impacts.hold = min(body.impacts.hold, Hold.Earlier);
  body.impacts.lags = false;
  body.state.velocity = add(body.state.velocity, change);
  body.state.unconstrained = add(body.state.unconstrained, change);
  bendPath(body, scale(change, world.substepTime), time);
}

/** Changes a body's sweep for what is left of the substep. */
export function bendPath(body: Body, wanted: v128, time: f64): void {
  const change = body.allowed(wanted);
  const shift = scale(change, 1 - time);
  body.impacts.deflection = add(body.impacts.deflection, sub(change, shift));
  body.state.moved = add(body.state.moved, shift);
  body.path.delta = add(body.path.delta, shift);
}

export function reportStrike(
  contact: Contact,
  rebounds: bool,
  manifold: Manifold,
  strike: Strike,
): void {
  addToRise(contact, strike.impulse);
  const isFirst = contact.blowSteps == 0;
  addToBlow(contact, strike.impulse, manifold.normalX, manifold.normalY);
  if (!isFirst) return;
  contact.pointX = strike.x;
  contact.pointY = strike.y;
  contact.blowNormalX = manifold.normalX as f32;
  contact.blowNormalY = manifold.normalY as f32;
  if (contact.blowSteps == 0) return;
  // A lane may have slowed the pair already in this step.
  contact.approachSpeed = greater(
    strike.speed,
    contact.isSolved ? contact.approachSpeed : 0,
  ) as f32;
  if (rebounds) reportBlow(contact);
}
