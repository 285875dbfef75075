// Finds the contacts in which a heavy body bears down on a light one.
import { along } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { add, scale, sub } from "../math/wide";
import { freeAssemblyOf } from "../records/assembly";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { PointBlock } from "../records/contact-blocks";
import { Lane, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { CRUSHING_RATIO, STEPS_BETWEEN_SURVEYS } from "../tuning";

/** Of two bodies, at least one of which is dynamic, the dynamic one of greater mass. */
export function heavierOf(a: Body, b: Body): Body {
  const aIsHeavier = a.sim.plainInverseMass < b.sim.plainInverseMass;
  return a.isDynamic && (aIsHeavier || !b.isDynamic) ? a : b;
}

/** The part of a vector that leads from one body of a contact into the other. */
function towardsOther(lane: Lane, body: Body, vector: v128): f64 {
  const normalX = lane.read(offsetof<PointBlock>("normalX"));
  const normalY = lane.read(offsetof<PointBlock>("normalY"));
  return along(vector, normalX, normalY) * (body == lane.bodyA ? 1 : -1);
}

/** What bears on a contact through one of its bodies. An iterated one meets only a wheel's mass, and has to stop the whole lorry. */
function weightBehind(body: Body, lane: Lane): Body {
  const contact = lane.owner;
  if (!body.isLink || contact.lanes!.isDirect) return body;
  const whole = body.settings.assembly!;
  const other = contact.otherBody(body);
  return other.settings.assembly == whole || other == whole.heaviest ? body : whole.heaviest;
}

/** The body of a contact that has the more weight behind it. */
function presserOf(lane: Lane): Body {
  const behindA = weightBehind(lane.bodyA, lane);
  return heavierOf(behindA, weightBehind(lane.bodyB, lane)) == behindA ? lane.bodyA : lane.bodyB;
}

/** That weight, over the contact's lighter body. */
export function crushingRatio(lane: Lane): f64 {
  if (!lane.owner.isBetweenDynamic) return 1;
  const lighter = greater(lane.bodyA.sim.plainInverseMass, lane.bodyB.sim.plainInverseMass);
  return lighter / weightBehind(presserOf(lane), lane).sim.plainInverseMass;
}

/** How fast that weight would bear down on the other body, after `time` with no hindrance. */
export function bearingSpeed(lane: Lane, time: f64): f64 {
  const presser = presserOf(lane);
  const heavy = weightBehind(presser, lane);
  const velocity = sub(heavy.state.velocity, lane.owner.otherBody(presser).state.velocity);
  return greater(
    0,
    towardsOther(lane, presser, add(velocity, scale(heavy.plan.acceleration, time))),
  );
}

/** The force on a contact if that weight is shared out evenly. A light body is buried before that has built up. */
export function foreseenLoad(lane: Lane): f64 {
  const presser = presserOf(lane);
  const heavy = weightBehind(presser, lane);
  const weight = heavy.settings.mass * towardsOther(lane, presser, heavy.plan.acceleration);
  return weight / max(1, popcnt(presser.colours));
}

/** Its contact's `inverseMass`, without a fetch of the bodies. @inline */
export function inverseMassOf(lane: Lane): f64 {
  return lane.read(offsetof<PointBlock>("invMassA")) + lane.read(offsetof<PointBlock>("invMassB"));
}

/** Whether one of a lane's bodies is far heavier than the other, or very small. Lesser loads are measured soon enough. @inline */
export function isExtreme(lane: Lane): bool {
  const ofA = lane.read(offsetof<PointBlock>("invMassA"));
  const ofB = lane.read(offsetof<PointBlock>("invMassB"));
  const heavier = lesser(ofA, ofB);
  const isUnlike = i32(heavier > 0) & i32(greater(ofA, ofB) > CRUSHING_RATIO * heavier);
  const size = lesser(lane.bodyA.size, lane.bodyB.size);
  if (isUnlike | i32(world.smallSize > CRUSHING_RATIO * size)) return true;
  return (lane.bodyA.isLink || lane.bodyB.isLink) && crushingRatio(lane) > CRUSHING_RATIO;
}

/** The strain that such a pair is about to have: the ratio of its masses, times how much more a small body gives for its size. */
export function foreseenStrain(lane: Lane): f64 {
  const a = lane.bodyA;
  const b = lane.bodyB;
  const ratio = crushingRatio(lane);
  const smallness = greater(1, world.smallSize / lesser(a.size, b.size));
  const bearsDown = bearingSpeed(lane, STEPS_BETWEEN_SURVEYS * world.timeStep) > 0;
  return bearsDown ? (ratio * smallness) / CRUSHING_RATIO : 0;
}

/**
 * Whether it is solved directly against an immovable body, and so never gives. Other direct contacts do not either, but
 * they pass their load on to those that do, and pull joints so taut that they would be damped. @inline
 */
export function isFooting(lanes: Lanes, lane: Lane): bool {
  return lanes.isDirect && !lane.owner.isBetweenDynamic;
}

/**
 * Whether a new contact cannot wait for the next survey. Bodies in finer substeps throw one of over twice
 * their mass back like a spring, unless it takes those substeps too.
 */
export function needsSurvey(contact: Contact): bool {
  if (isFooting(contact.lanes!, contact.lane)) return false;
  const heavy = heavierOf(contact.bodyA, contact.bodyB);
  const light = contact.otherBody(heavy);
  if (heavy.level < light.level && light.sim.plainInverseMass > 2 * heavy.sim.plainInverseMass)
    return true;
  return isExtreme(contact.lane) && foreseenStrain(contact.lane) > 0;
}

/** Whether one of two bodies is immovable, or so heavy that it is a wall to the other. @inline */
export function isUneven(a: Body, b: Body): bool {
  if (a.firstLink || b.firstLink) return isUnevenWithJoints(a, b);
  const ofA = a.sim.plainInverseMass;
  const ofB = b.sim.plainInverseMass;
  return greater(ofA, ofB) > CRUSHING_RATIO * lesser(ofA, ofB);
}

/** A link has its assembly behind it. It is no wall to another link by that alone, since shifts would draw a tight belt off its pulleys. */
function isUnevenWithJoints(a: Body, b: Body): bool {
  const lighter = a.sim.plainInverseMass > b.sim.plainInverseMass ? a : b;
  const heavier = lighter == a ? b : a;
  const ofHeavier = lighter.isLink ? heavier.sim.plainInverseMass : inverseMassOfWhole(heavier);
  return inverseMassOfWhole(lighter) > CRUSHING_RATIO * ofHeavier;
}

/** That of a link's assembly, which is 0 if it is tied down, or of a loose body. */
export function inverseMassOfWhole(body: Body): f64 {
  if (!body.isLink) return body.sim.plainInverseMass;
  const whole = freeAssemblyOf(body);
  return whole ? 1 / whole.mass : 0;
}
