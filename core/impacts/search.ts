// Finds an impulse that has no closed form. On a flat face, it moves to where it stops both ends, and friction
// shifts that place. On an assembly, it meets all that the joints pass it on to: up to the strength of a motor,
// and one way only at a limit or on the ground.
import { Manifold } from "../geometry/manifold";
import { motion } from "../math/motion";
import { greater, inverse, lesser, within } from "../math/scalar";
import { add, scale } from "../math/wide";
import { localRecord } from "../memory/locals";
import { Contact } from "../records/contact";
import { MOST_ROUNDS, NEGLIGIBLE, NOISE_SPEED, STRIKE_STRIDE, STRIKE_TOLERANCE } from "../tuning";
import { mostImpulse, passOnBlow, settleAssemblies } from "./links";
import { Strike, closingSpeedAlong, ownResponse, pushApart, slideOn } from "./strike";

@unmanaged
class Search {
  contact: Contact;
  time: f64;
  /** A speed. */
  tolerance: f64;
  /** The speed that a push may leave across joints. After a dead hit, the solver takes any out. */
  jointTolerance: f64;
}

/**
 * The rebound is at most the share `restitution` of the impulse that stopped the pair, and of its speed. Either alone
 * could add energy, where a limit takes hold or a motor gives way.
 */
export function searchStrike(
  contact: Contact,
  time: f64,
  restitution: f64,
  manifold: Manifold,
  strike: Strike,
): void {
  settleAssemblies(contact);
  const search = localRecord<Search>();
  search.contact = contact;
  search.time = time;
  let a = strike.normalA;
  let b = strike.normalB;
  const tangentA = slideOn(manifold.frameA, strike, manifold);
  const tangentB = slideOn(manifold.frameB, strike, manifold);
  // It moves a unit of impulse from the first point to the second.
  const twist = motion(0, 0, strike.width);
  const speed = speedAlong(search, a, b);
  const tilting = speedAlong(search, twist, twist);
  search.tolerance = greater(STRIKE_TOLERANCE * speed, NOISE_SPEED * contact.size);
  search.jointTolerance = restitution > 0 ? search.tolerance : Infinity;
  const most = mostImpulse(contact, speed);
  // A link that does not rebound gets a lane, where its friction costs far less.
  const roughness: f64 = contact.hasLink && restitution == 0 ? 0 : contact.friction;
  let impulse: f64 = 0;
  let least: f64 = 0;
  let friction: f64 = 0;
  let share = strike.share;
  let tiltingLeft: f64 = 0;
  let hasRebounded = restitution == 0;
  for (let round = 0; round < MOST_ROUNDS && speed > 0; round++) {
    const push = pushUntil(search, a, b, 0, least - impulse, greater(0, most - impulse));
    impulse += push;
    const grip = hasRebounded ? roughness * impulse : 0;
    const rub = pushUntil(
      search,
      tangentA,
      tangentB,
      -contact.surfaceSpeed,
      -grip - friction,
      grip - friction,
    );
    friction += rub;
    // What a rebound leaves of a turn is kept, but never added to.
    const kept = within(
      speedAlong(search, twist, twist),
      lesser(0, tiltingLeft),
      greater(0, tiltingLeft),
    );
    const shift =
      pushUntil(search, twist, twist, kept, -share * impulse, (1 - share) * impulse) *
      inverse(impulse);
    a = add(a, scale(twist, shift));
    b = add(b, scale(twist, shift));
    share += shift;
    if (Math.abs(push) + Math.abs(rub) + Math.abs(shift) * impulse > STRIKE_TOLERANCE * impulse)
      continue;
    if (hasRebounded) break;
    const rebound = restitution * (speed + (share - strike.share) * tilting);
    impulse += pushUntil(search, a, b, -rebound, 0, restitution * impulse);
    least = impulse;
    tiltingLeft = speedAlong(search, twist, twist);
    hasRebounded = true;
  }
  strike.impulse = impulse;
  strike.isWedged =
    impulse > (1 - STRIKE_TOLERANCE) * most && speedAlong(search, a, b) > search.tolerance;
}

function speedAlong(search: Search, a: v128, b: v128): f64 {
  return closingSpeedAlong(search.contact, a, b, search.time);
}

/** Pushes along two Jacobians until the pair closes at `target`, by the secant method. Returns the impulse. */
function pushUntil(search: Search, a: v128, b: v128, target: f64, least: f64, most: f64): f64 {
  const contact = search.contact;
  // Joints only ever stiffen a body, so the first push cannot be too much.
  const loose = ownResponse(contact, a, b);
  let response = loose;
  let excess = speedAlong(search, a, b) - target;
  let given: f64 = 0;
  let tooLittle: f64 = -Infinity;
  let tooMuch: f64 = Infinity;
  for (let round = 0; round < MOST_ROUNDS && Math.abs(excess) > search.tolerance; round++) {
    if (excess > 0) tooLittle = given;
    else tooMuch = given;
    // Friction in an assembly goes by earlier pushes, so it can hide an answer, and would not take a wild guess back.
    const stride = greater(Math.abs(excess) / loose, STRIKE_STRIDE * Math.abs(given));
    let next = within(given + within(excess / response, -stride, stride), least, most);
    if (excess > 0 ? next >= tooMuch : next <= tooLittle) next = (tooLittle + tooMuch) / 2;
    // It is at a bound, or rounding leaves no room between too little and too much.
    if ((next - given) * excess <= 0) break;
    pushApart(contact, scale(a, next - given), scale(b, next - given), search.time);
    passOnBlow(contact, Math.abs(next - given) / search.jointTolerance, search.time);
    const left = speedAlong(search, a, b) - target;
    response = greater((excess - left) / (next - given), NEGLIGIBLE * loose);
    excess = left;
    given = next;
  }
  return given;
}
