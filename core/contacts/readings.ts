// Reads a contact's solver lane.
import { CHECKED } from "../checked";
import { Manifold } from "../geometry/manifold";
import { substepAt } from "../graph/graph";
import { angleOf, motion, xOf, yOf } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { scale, zero } from "../math/wide";
import { Contact } from "../records/contact";
import { PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { LaneKind } from "../records/lanes";
import { world } from "../records/world";

/** @inline */
export function hasTwoPoints(contact: Contact): bool {
  if (CHECKED) assert(contact.isSolved, "only a solved contact has points");
  return contact.lanes!.kind == LaneKind.TwoPoints;
}

/** The forces at its first point, at its second, and of friction. */
export function forcesOf(contact: Contact): v128 {
  const lane = contact.lane;
  const impulses = motion(
    lane.read(offsetof<PointBlock>("impulse")),
    hasTwoPoints(contact) ? lane.read(offsetof<TwoPointBlock>("secondImpulse")) : 0,
    lane.read(offsetof<PointBlock>("slideImpulse")),
  );
  // The direct solver may leave a pull within its tolerance.
  const least = motion(0, 0, -Infinity);
  return scale(f32x4.pmax(impulses, least), 1 / substepAt(contact.lanes!.level));
}

/** @inline */
export function savedForcesOf(contact: Contact): v128 {
  return contact.hasSavedForce ? contact.savedForce : zero();
}

/** A solved contact's impulse along the normal in the last pass. */
export function pushOf(contact: Contact): f64 {
  const lane = contact.lane;
  const second = hasTwoPoints(contact) ? lane.read(offsetof<TwoPointBlock>("secondImpulse")) : 0;
  return greater(0, lane.read(offsetof<PointBlock>("impulse")) + second);
}

/** The force with which the pair presses together. */
export function loadOf(contact: Contact): f64 {
  if (!contact.isSolved) return xOf(savedForcesOf(contact)) + yOf(savedForcesOf(contact));
  const impulse = pushOf(contact);
  return impulse > 0 ? impulse / substepAt(contact.lanes!.level) : 0;
}

/** @inline */
export function gapField(second: bool): usize {
  return second ? offsetof<TwoPointBlock>("secondGap") : offsetof<PointBlock>("gap");
}

/** The gap at a solved contact's first or second point. @inline */
export function gapAt(contact: Contact, second: bool): f64 {
  return contact.lane.read(gapField(second));
}

/** The gap at the closer point. */
export function gapOf(contact: Contact): f64 {
  const lane = contact.lane;
  return lesser(lane.read(gapField(false)), lane.read(gapField(hasTwoPoints(contact))));
}

/** How far two motions of its bodies close a solved contact at its first or second point. @inline */
export function closingAt(contact: Contact, second: bool, a: v128, b: v128): f64 {
  const lane = contact.lane;
  const armA = second ? offsetof<TwoPointBlock>("secondArmA") : offsetof<PointBlock>("armA");
  const armB = second ? offsetof<TwoPointBlock>("secondArmB") : offsetof<PointBlock>("armB");
  const linear =
    (xOf(a) - xOf(b)) * lane.read(offsetof<PointBlock>("normalX")) +
    (yOf(a) - yOf(b)) * lane.read(offsetof<PointBlock>("normalY"));
  return linear + (angleOf(a) * lane.read(armA) - angleOf(b) * lane.read(armB));
}

/** How fast it closes at the faster of its points. */
export function closingSpeedOf(contact: Contact): f64 {
  const a = contact.bodyA.state.velocity;
  const b = contact.bodyB.state.velocity;
  return greater(closingAt(contact, false, a, b), closingAt(contact, hasTwoPoints(contact), a, b));
}

/** What it has pushed along its normal in the last step, or would have if it were awake. */
export function stepImpulseOf(contact: Contact): f64 {
  if (!contact.isSolved) return loadOf(contact) * world.timeStep;
  return contact.lane.read(offsetof<PointBlock>("stepImpulse"));
}

/** The cosine between a solved contact's normal and a manifold's. */
export function alignmentOf(contact: Contact, manifold: Manifold): f64 {
  const lane = contact.lane;
  return (
    lane.read(offsetof<PointBlock>("normalX")) * manifold.normalX +
    lane.read(offsetof<PointBlock>("normalY")) * manifold.normalY
  );
}

/** A solved contact's normal. */
export function normalOf(contact: Contact): v128 {
  const lane = contact.lane;
  const x = lane.read(offsetof<PointBlock>("normalX"));
  return motion(x, lane.read(offsetof<PointBlock>("normalY")), 0);
}
