// A lane keeps its normal for a step. For a load that a swing or a drum carries round, that lag would spin the pair up or
// down, and sink the load into its seat. Such a contact is treated as a joint is: it aims along its arc, and its points
// are found anew after each move.
import { localManifold } from "../geometry/manifold";
import { substepAt } from "../graph/graph";
import { angleOf, xOf, yOf } from "../math/motion";
import { lesser, within } from "../math/scalar";
import { sub } from "../math/wide";
import { List } from "../memory/list";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { AnnexBlock, PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { world } from "../records/world";
import { FLUSH_SLOPE, LASTING_RIDE, SLOW_TURN, STEPS_BETWEEN_SURVEYS } from "../tuning";
import { STEEPEST_BEND } from "../tuning";
import { solveWithManifold } from "./lane";
import { measurePair } from "./measure";
import { alignmentOf, hasTwoPoints, pushOf } from "./readings";
import { isSolid } from "./verdict";
import { countInWarmStart } from "./warm-start";

/** @inline */
function carrierSpin(contact: Contact): f64 {
  return angleOf(contact.carrier.state.velocity);
}

/** Whether the two centres go round each other at that spin, to within a quarter of the speed of their rims. @inline */
function orbitsAt(spin: f64, contact: Contact): bool {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const velocity = sub(b.state.velocity, a.state.velocity);
  const slipX = xOf(velocity) + spin * (b.sim.y - a.sim.y);
  const slipY = yOf(velocity) - spin * (b.sim.x - a.sim.x);
  const rim = spin * (contact.pieceA.reach + contact.pieceB.reach + contact.size);
  return 16 * (slipX * slipX + slipY * slipY) < rim * rim;
}

/** Whether unlike forces act on two loose bodies, as when they attract each other. A lag then brakes the slowest turn. @inline */
function isSelfPressed(contact: Contact): bool {
  const differences = f32x4.ne(contact.bodyA.plan.acceleration, contact.bodyB.plan.acceleration);
  return v128.any_true(differences) && contact.isBetweenDynamic;
}

/** Whether a link touches a dynamic body that is none. A lag would brake a swing by 2% a second. @inline */
function isSeated(contact: Contact): bool {
  return contact.hasOneLink && contact.isBetweenDynamic;
}

/** A link of a belt or a track rolls on to its wheel under all the tension. A lag would turn a tank over as it jumps. @inline */
function isLinkOfLoop(body: Body): bool {
  return body.isLink && body.settings.assembly!.hasFrame;
}

/** Whether it is harmed by the lag of the slowest turn. @inline */
function isKeen(contact: Contact): bool {
  return isSelfPressed(contact) || isSeated(contact);
}

/** A pair that turns as one uses up next to no slack, so the second look has to be asked for. @inline */
export function mayBeginToRide(contact: Contact): bool {
  return contact.ride > 0 && isKeen(contact);
}

/** A ride takes two looks to begin, however fast it is, and outlasts a jolt. */
function measureRide(contact: Contact, anyTurnCounts: bool): void {
  const spin = carrierSpin(contact);
  const pace = anyTurnCounts ? Infinity : (Math.abs(spin) * world.timeStep) / SLOW_TURN;
  const turns = lesser(pace, LASTING_RIDE / 2) as i32;
  const goesOn = i32(turns > 0) & i32(orbitsAt(spin, contact));
  const longer = min(contact.ride + turns, 2 * LASTING_RIDE);
  contact.ride = select<i32>(longer, contact.ride >> 1, goesOn) as u8;
}

/** @inline */
export function isCarriedRound(contact: Contact): bool {
  const isOnLoop = isLinkOfLoop(contact.bodyA) || isLinkOfLoop(contact.bodyB);
  if (isOnLoop && contact.isBetweenDynamic) return true;
  // A slow pair comes by seldom, and could miss every regular look.
  const keen = isKeen(contact);
  if (world.tick % (STEPS_BETWEEN_SURVEYS / 2) == 0 || keen) measureRide(contact, keen);
  return i32(contact.ride) >= LASTING_RIDE;
}

/** @inline */
function halfTurnOf(contact: Contact, level: i32): f64 {
  return (carrierSpin(contact) * substepAt(level)) / 2;
}

/** An arc is followed to first order, so a steep one would multiply every error of the solver. */
function hasArc(halfTurn: f64): bool {
  return Math.abs(halfTurn) < STEEPEST_BEND;
}

/** For the solve pass of a level. */
export function aimTurns(level: i32, contacts: List<Contact>): void {
  for (let index = 0; index < contacts.length; index++) {
    const contact = contacts.at(index);
    if (!contact.isSolved || contact.lanes!.level != level) continue;
    contact.lanes!.hasTurns = true;
    const halfTurn = halfTurnOf(contact, level);
    if (hasArc(halfTurn)) contact.annexLane.write(offsetof<AnnexBlock>("halfTurn"), halfTurn);
  }
}

/** For the relax pass that comes after it. */
export function followTurns(level: i32, contacts: List<Contact>): void {
  for (let index = 0; index < contacts.length; index++) {
    const contact = contacts.at(index);
    if (!contact.isSolved || contact.lanes!.level != level) continue;
    contact.lanes!.hasTurns = false;
    contact.annexLane.write(offsetof<AnnexBlock>("halfTurn"), 0);
    if (pushOf(contact) > 0 && hasArc(halfTurnOf(contact, level))) findAnew(contact);
  }
}

function findAnew(contact: Contact): void {
  const manifold = localManifold();
  const a = contact.bodyA;
  const b = contact.bodyB;
  measurePair(contact, a.path.delta, b.path.delta, manifold);
  if (!isSolid(contact, manifold) || alignmentOf(contact, manifold) < 1 - FLUSH_SLOPE) return;
  if (manifold.count == 2 && !hasTwoPoints(contact)) manifold.keepCloserPoint();
  const isPair = manifold.count == 2;
  const arm = isPair ? armOfLoad(contact) : 0;
  countInWarmStart(contact, -1);
  // The relax pass adds the move to the gaps.
  const beforeA = sub(a.path.delta, a.state.moved);
  solveWithManifold(contact, beforeA, sub(b.path.delta, b.state.moved), -1, manifold);
  if (isPair) shareLoadAt(arm, contact);
  countInWarmStart(contact, 1);
}

/** Where the load of two points bears on B. */
function armOfLoad(contact: Contact): f64 {
  const lane = contact.lane;
  const first = lane.read(offsetof<PointBlock>("armB"));
  const share = lane.read(offsetof<TwoPointBlock>("secondImpulse")) / pushOf(contact);
  return first + share * (lane.read(offsetof<TwoPointBlock>("secondArmB")) - first);
}

/** The points may have changed places, as when a corner tips from one of its faces to the other. */
function shareLoadAt(arm: f64, contact: Contact): void {
  const lane = contact.lane;
  const first = lane.read(offsetof<PointBlock>("armB"));
  const share = within(
    (arm - first) / (lane.read(offsetof<TwoPointBlock>("secondArmB")) - first),
    0,
    1,
  );
  const push = pushOf(contact);
  lane.write(offsetof<PointBlock>("impulse"), (1 - share) * push);
  lane.write(offsetof<TwoPointBlock>("secondImpulse"), share * push);
}
