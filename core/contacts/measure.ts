// The narrow phase for a contact's two pieces.
import { Event } from "../events/log";
import { collide } from "../geometry/collide";
import { ContactPoint, Manifold } from "../geometry/manifold";
import { project } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { Contact } from "../records/contact";
import { world } from "../records/world";
import { SPECULATIVE_GAP, SWEEP_TOLERANCE, TOUCHING_GAP } from "../tuning";

/** Places the pair where these displacements since the start of the step take it. @inline */
export function placePair(
  contact: Contact,
  offsetA: v128,
  offsetB: v128,
  manifold: Manifold,
): void {
  manifold.frameA.placeInline(contact.pieceA, offsetA);
  manifold.frameB.placeInline(contact.pieceB, offsetB);
}

/** The gap within which a pair is near. @inline */
export function nearGapOf(contact: Contact): f64 {
  const near = SPECULATIVE_GAP * contact.size;
  return world.mayBeSteered ? near + playBetweenPulses(contact) : near;
}

/** Bodies in a steered island part a little after each pulse. The next one closes that gap, which their plans do not foresee. */
function playBetweenPulses(contact: Contact): f64 {
  if (!contact.isSolved || !contact.isBetweenDynamic) return 0;
  const speed = lesser(contact.bodyA.impacts.steering, contact.bodyB.impacts.steering);
  return lesser(speed * world.timeStep, SWEEP_TOLERANCE * contact.size);
}

/** Fills in the manifold of a pair that has been placed. Only a pair that is near gets points. @inline */
export function collidePair(contact: Contact, manifold: Manifold): void {
  collideWithin(contact, nearGapOf(contact), manifold);
}

/** The same with points up to a gap of `range`. @inline */
export function collideWithin(contact: Contact, range: f64, manifold: Manifold): void {
  collide(
    contact.pieceA,
    manifold.frameA,
    contact.pieceB,
    manifold.frameB,
    contact.size,
    range,
    manifold,
  );
}

/** Both in one call, for all but the hottest callers. */
export function measurePair(
  contact: Contact,
  offsetA: v128,
  offsetB: v128,
  manifold: Manifold,
): void {
  placePair(contact, offsetA, offsetB, manifold);
  collidePair(contact, manifold);
}

/** How far two motions of the pair's bodies close it at a point. @inline */
export function closingAtPoint(point: ContactPoint, a: v128, b: v128, manifold: Manifold): f64 {
  return project(manifold.jacobianA(point), a) - project(manifold.jacobianB(point), b);
}

/** The same at the faster of the manifold's points. */
export function closingIn(a: v128, b: v128, manifold: Manifold): f64 {
  const first = closingAtPoint(manifold.first, a, b, manifold);
  if (manifold.count < 2) return first;
  return greater(first, closingAtPoint(manifold.second, a, b, manifold));
}

export function closingSpeedIn(contact: Contact, manifold: Manifold): f64 {
  return closingIn(contact.bodyA.state.velocity, contact.bodyB.state.velocity, manifold);
}

/** Sets an event's point and normal: the closer point, or the middle of a face that lies flat. */
export function placeEvent(event: Event, contact: Contact, manifold: Manifold): void {
  if (manifold.count == 0) manifold.setSingle(manifold.frameB.x, manifold.frameB.y, manifold.gap);
  const both = liesFlat(contact, manifold);
  event.x = both ? (manifold.first.x + manifold.second.x) / 2 : manifold.closerPoint.x;
  event.y = both ? (manifold.first.y + manifold.second.y) / 2 : manifold.closerPoint.y;
  event.normalX = manifold.normalX;
  event.normalY = manifold.normalY;
}

/** @inline */
export function liesFlat(contact: Contact, manifold: Manifold): bool {
  const tilt = Math.abs(manifold.first.separation - manifold.second.separation);
  return (i32(manifold.count == 2) & i32(tilt < TOUCHING_GAP * contact.size)) != 0;
}
