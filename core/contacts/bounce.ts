// Whether a contact bounces or rests. There is no fixed threshold of speed.
import { along, xOf } from "../math/motion";
import { greater } from "../math/scalar";
import { Body } from "../records/body";
import { Contact, Overlap } from "../records/contact";
import { world } from "../records/world";
import { CHATTER_SPEED, NOISE_SPEED } from "../tuning";
import { loadOf } from "./readings";

/** How hard forces and the present load push the pair together. */
export function pressingAcceleration(contact: Contact, normalX: f64, normalY: f64): f64 {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const ofA = along(a.plan.acceleration, normalX, normalY);
  const ofB = -along(b.plan.acceleration, normalX, normalY);
  // A body that something holds does not get away, however it is pulled.
  const pressing = (a.path.free ? ofA : greater(ofA, 0)) + (b.path.free ? ofB : greater(ofB, 0));
  return greater(pressing, 0) + loadOf(contact) * (xOf(a.sim.inverseMass) + xOf(b.sim.inverseMass));
}

/** A rebound counts if it lasts two steps or more before the pair is pressed together again. Bodies
 * that are being eased out of each other have no speed of their own to bounce with.
 */
export function bounces(contact: Contact, speed: f64, pressing: f64): bool {
  return (
    speed > NOISE_SPEED * contact.size &&
    contact.restitution * speed > pressing * world.timeStep &&
    !contact.overlapsAs(Overlap.Emerging)
  );
}

/** @inline */
function lastStruck(body: Body, contact: Contact): bool {
  return !body.isDynamic || body.impacts.lastImpact == changetype<usize>(contact);
}

/** @inline */
function isHeld(body: Body): bool {
  return body.isDynamic && !body.path.free;
}

/** Finds the pressing that no force shows, such as that of a joint or a third body. */
export function chatters(contact: Contact, speed: f64): bool {
  return (
    (isHeld(contact.bodyA) || isHeld(contact.bodyB)) &&
    world.tick - contact.lastImpactStep <= 1 &&
    speed * world.timeStep < CHATTER_SPEED * contact.size &&
    lastStruck(contact.bodyA, contact) &&
    lastStruck(contact.bodyB, contact)
  );
}
