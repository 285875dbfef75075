// Whether a contact bounces or rests. There is no fixed threshold of speed.
import { along } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { sub, zero } from "../math/wide";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { world } from "../records/world";
import { IMPACT_BUDGET, NOISE_SPEED } from "../tuning";
import { loadOf } from "./readings";

/** How hard forces and the present load push the pair together. */
export function pressingAcceleration(contact: Contact, normalX: f64, normalY: f64): f64 {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const ofA = along(a.plan.acceleration, normalX, normalY);
  const ofB = -along(b.plan.acceleration, normalX, normalY);
  // A body that something holds does not get away, however it is pulled.
  const pressing = (a.path.free ? ofA : greater(ofA, 0)) + (b.path.free ? ofB : greater(ofB, 0));
  return greater(pressing, 0) + loadOf(contact) * contact.inverseMass;
}

/** The same after a substep's solve, which tells what other contacts and joints add. */
export function pressingInSubstep(contact: Contact, normalX: f64, normalY: f64): f64 {
  const squeeze = sub(pushOn(contact.bodyA), pushOn(contact.bodyB));
  const added = along(squeeze, normalX, normalY) / world.substepTime;
  return pressingAcceleration(contact, normalX, normalY) + greater(added, 0);
}

/** @inline */
function pushOn(body: Body): v128 {
  return body.isDynamic ? sub(body.state.velocity, body.state.unconstrained) : zero();
}

/**
 * A rebound counts if it lasts two steps or more before the pair is pressed together again. Bodies
 * that are being eased out of each other have no speed of their own to bounce with. @inline
 */
export function bounces(contact: Contact, speed: f64, pressing: f64): bool {
  return (
    speed > NOISE_SPEED * contact.size &&
    contact.restitution * speed > pressing * world.timeStep &&
    contact.ignoredDepth == 0 &&
    !areBothSpent(contact)
  );
}

/** @inline */
function isSpent(body: Body): bool {
  return !body.isDynamic || body.path.effort >= IMPACT_BUDGET;
}

/** Neither body can afford an impact, so the pair is left to the solver. */
export function areBothSpent(contact: Contact): bool {
  return isSpent(contact.bodyA) && isSpent(contact.bodyB);
}

/** The same, of two dynamic bodies. No other spends any effort. @inline */
export function isInCrowd(contact: Contact): bool {
  return lesser(contact.bodyA.path.effort, contact.bodyB.path.effort) >= IMPACT_BUDGET;
}
