// A rebound of an assembly's member. The blow meets all that the joints pass it on to, up to the strength of a
// motor, and one way only at a limit or on the ground. So the impulse is searched for, with the assembly as the judge.
import { findAnswerToBlow } from "../direct/passes";
import { applyChanges } from "../direct/solve";
import { Manifold } from "../geometry/manifold";
import { motion, project } from "../math/motion";
import { greater, inverse, within } from "../math/scalar";
import { add, mul, neg, scale } from "../math/wide";
import { Assembly } from "../records/assembly";
import { Contact } from "../records/contact";
import { HAIR, MOST_ROUNDS, NEGLIGIBLE, NOISE_SPEED, PRECISION } from "../tuning";
import { Strike, deflect, ownResponse, slideOn, velocityAt } from "./strike";

/** The assembly on one side of a contact. One that is on both counts on the first. */
export function assemblyAt(contact: Contact, side: i32): Assembly | null {
  const first = contact.bodyA.settings.assembly;
  const assembly = side == 0 ? first : contact.bodyB.settings.assembly;
  return assembly && !assembly.isNet && (side == 0 || assembly != first) ? assembly : null;
}

/**
 * Does what `applyStrike` does for loose bodies. The rebound is at most the share `restitution` of the impulse that
 * stopped the pair, and of its speed. Either alone could add energy, where a limit takes hold or a motor gives way.
 */
export function applyStrikeToLinks(
  contact: Contact,
  time: f64,
  restitution: f64,
  manifold: Manifold,
  strike: Strike,
): void {
  // Earlier blows may not have been passed on yet.
  for (let side = 0; side < 2; side++) {
    const assembly = assemblyAt(contact, side);
    if (!assembly) continue;
    findAnswerToBlow(assembly);
    applyChanges(assembly);
  }
  const speed = closingSpeedAlong(contact, strike.normalA, strike.normalB, time);
  strike.impulse = 0;
  if (speed <= 0) return;
  const most = mostImpulse(contact, speed);
  let impulse = stop(contact, most, time, strike);
  const a = strike.normalA;
  const b = strike.normalB;
  impulse += pushUntil(contact, a, b, -restitution * speed, 0, restitution * impulse, time);
  const tangentA = slideOn(manifold.frameA, strike, manifold);
  const tangentB = slideOn(manifold.frameB, strike, manifold);
  let friction: f64 = 0;
  // Friction may turn the pair back into each other, and the further push adds to the grip.
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const grip = contact.friction * impulse;
    friction += pushUntil(
      contact,
      tangentA,
      tangentB,
      -contact.surfaceSpeed,
      -grip - friction,
      grip - friction,
      time,
    );
    const further = pushUntil(contact, a, b, 0, 0, greater(0, most - impulse), time);
    impulse += further;
    if (further <= HAIR * impulse) break;
  }
  strike.impulse = impulse;
}

/**
 * What it takes to bring all the bodies to this speed, and to use up all their energy at it. Only a pair that is wedged
 * against a kinematic body or a motor could take more, and would be fired out.
 */
function mostImpulse(contact: Contact, speed: f64): f64 {
  let most: f64 = 0;
  for (let side = 0; side < 2; side++) {
    const struck = side == 0 ? contact.bodyA : contact.bodyB;
    const assembly = struck.settings.assembly;
    const count = assembly ? assembly.bodies.length : i32(struck.isDynamic);
    for (let index = 0; index < count; index++) {
      const body = assembly ? assembly.bodies.at(index) : struck;
      const squares = mul(body.state.velocity, body.state.velocity);
      const mass = body.settings.mass;
      most += mass * speed + project(squares, motion(mass, mass, body.settings.inertia)) / speed;
    }
  }
  return most;
}

/** Returns the impulse that ends the approach. On a flat face, it moves to where it stops both ends. */
function stop(contact: Contact, most: f64, time: f64, strike: Strike): f64 {
  const twist = motion(0, 0, 1);
  let impulse: f64 = 0;
  let moved: f64 = 0;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    impulse += pushUntil(
      contact,
      strike.normalA,
      strike.normalB,
      0,
      -impulse,
      most - impulse,
      time,
    );
    const back = (strike.leastShift - moved) * impulse;
    const forth = (strike.mostShift - moved) * impulse;
    const shift = pushUntil(contact, twist, twist, 0, back, forth, time) * inverse(impulse);
    strike.normalA = add(strike.normalA, scale(twist, shift));
    strike.normalB = add(strike.normalB, scale(twist, shift));
    moved += shift;
    if (Math.abs(shift) <= HAIR * contact.size) break;
  }
  return impulse;
}

function closingSpeedAlong(contact: Contact, a: v128, b: v128, time: f64): f64 {
  return project(a, velocityAt(contact.bodyA, time)) - project(b, velocityAt(contact.bodyB, time));
}

/** Pushes along two Jacobians until the pair closes at `target`, by the secant method. Returns the impulse. */
function pushUntil(
  contact: Contact,
  a: v128,
  b: v128,
  target: f64,
  least: f64,
  most: f64,
  time: f64,
): f64 {
  // Joints only ever stiffen a body, so the first push cannot be too much.
  const loose = ownResponse(contact, a, b);
  let response = loose;
  let excess = closingSpeedAlong(contact, a, b, time) - target;
  const tolerance = greater(PRECISION * Math.abs(excess), NOISE_SPEED * contact.size);
  let given: f64 = 0;
  let tooLittle: f64 = -Infinity;
  let tooMuch: f64 = Infinity;
  for (let round = 0; round < MOST_ROUNDS && Math.abs(excess) > tolerance; round++) {
    if (excess > 0) tooLittle = given;
    else tooMuch = given;
    let next = within(given + excess / response, least, most);
    if ((next - given) * excess <= 0) break;
    if (next <= tooLittle || next >= tooMuch) next = (tooLittle + tooMuch) / 2;
    pushApart(contact, scale(a, next - given), scale(b, next - given), time);
    const left = closingSpeedAlong(contact, a, b, time) - target;
    response = greater((excess - left) / (next - given), NEGLIGIBLE * loose);
    excess = left;
    given = next;
  }
  return given;
}

function pushApart(contact: Contact, onA: v128, onB: v128, time: f64): void {
  for (let side = 0; side < 2; side++) {
    const body = side == 0 ? contact.bodyA : contact.bodyB;
    if (body.isDynamic) deflect(body, mul(side == 0 ? neg(onA) : onB, body.sim.inverseMass), time);
  }
  // Twice, since one answer leaves a thousandth of the blow, which is much under a far heavier body.
  for (let turn = 0; turn < 4; turn++) {
    const assembly = assemblyAt(contact, turn & 1);
    if (!assembly) continue;
    findAnswerToBlow(assembly);
    for (let index = 0; index < assembly.members.length; index++)
      deflect(assembly.members.at(index).body, assembly.members.at(index).change.rounded, time);
  }
}
