// Bounces, and hits that the solver did not see coming, one at a time and in order of time.
import { Body } from "../bodies/body";
import { strays } from "../bodies/integrate";
import { hasStrayed } from "../bodies/prepare";
import { collide } from "../contacts/collide";
import { Contact } from "../contacts/contact";
import { frameA, frameB, manifold } from "../contacts/manifold";
import { staleContacts } from "../contacts/recycle";
import { isSolid, solveContact, updateStaleContacts } from "../contacts/update";
import { reportStrike } from "../events/touches";
import { wake } from "../islands/sleep";
import { angleOf, motion, xOf, yOf } from "../math/motion";
import { sub, zero } from "../math/wide";
import { scratchList } from "../memory/list";
import { NEAR } from "../tuning";
import { world } from "../world";
import { bounces, chatters, pressingAcceleration } from "./bounce";
import { dequeue, earliestImpact } from "./queue";
import { Cause, replan, scheduleHotContacts, scheduleLater } from "./schedule";
import { applyStrike, bendPath, measureStrike, strike } from "./strike";
import { placeAlong } from "./time-of-impact";

/** A body's impacts in one substep: after this many they stop bouncing, which ends any cascade. */
const MOST_BOUNCES = 24;

/** After this many it is being crushed, and only waits for the solver. */
const MOST_IMPACTS = 32;
/** After this many even that stops, first against bodies that can give way. */
const MOST_HOLDS = 48;

const struck = scratchList<Body>();
const stuckTogether = scratchList<Contact>();

export function resolveImpacts(): void {
  // The step is reported as failed anyway, and each impact in such a crowd would replan thousands.
  if (world.overcrowded) {
    strays.clear();
    return;
  }
  scheduleHotContacts();
  while (strays.length > 0) replan(strays.pop(), 0, Cause.Solver, null);
  for (let next = earliestImpact(); next; next = earliestImpact()) resolve(next.contact, next.time);
  while (struck.length > 0) {
    const body = struck.pop();
    body.impacts.impactCount = 0;
    body.impacts.swerve = zero();
  }
}

function resolve(contact: Contact, time: f64): void {
  const a = contact.bodyA;
  const b = contact.bodyB;
  dequeue(contact);
  if (a.isDynamic) wake(a);
  if (b.isDynamic) wake(b);
  if (staleContacts.size > 0) updateStaleContacts();
  const count = max(a.impacts.impactCount, b.impacts.impactCount);
  if (count >= MOST_IMPACTS) {
    const most = a.isDynamic && b.isDynamic ? MOST_HOLDS : 2 * MOST_HOLDS;
    if (count < most) moveAsOne(contact, time);
    return;
  }
  placeAlong(contact, a.path.delta, a.stride, b.path.delta, b.stride, time);
  strike.speed = 0;
  if (touches(contact)) measureStrike(contact, time);
  if (strike.speed <= 0) {
    countImpact(a);
    countImpact(b);
    scheduleLater(contact, time);
    return;
  }

  const pressing = pressingAcceleration(contact, manifold.normalX, manifold.normalY);
  const rebounds =
    count < MOST_BOUNCES &&
    bounces(contact, strike.speed, pressing) &&
    !chatters(contact, strike.speed);
  applyStrike(contact, time, rebounds ? contact.restitution : 0);
  if (world.listensToAny) reportStrike(contact);
  if (!rebounds) stuckTogether.push(contact);
  contact.lastImpactStep = world.tick;
  noteStruck(a, contact);
  noteStruck(b, contact);
  // A dead hit is the solver's to pass on, unless it sends the body far off its path.
  const turnsA = a.isDynamic && (rebounds || hasStrayed(a, a.stride));
  const turnsB = b.isDynamic && (rebounds || hasStrayed(b, b.stride));
  const cause = rebounds ? Cause.Rebound : Cause.DeadHit;
  if (turnsA) replan(a, time, cause, turnsB ? contact : null);
  if (turnsB) replan(b, time, cause, null);
}

/** @inline */
function touches(contact: Contact): bool {
  const near = NEAR * contact.size;
  collide(contact.pieceA, contact.pieceB, contact.size, near);
  return manifold.gap < near && isSolid(contact);
}

/** @inline */
function noteStruck(body: Body, contact: Contact): void {
  countImpact(body);
  if (body.isDynamic) body.impacts.lastImpact = changetype<usize>(contact);
}

/** @inline */
function countImpact(body: Body): void {
  if (body.isDynamic && body.impacts.impactCount++ == 0) struck.push(body);
}

/** For the rest of the substep, the body that is less hemmed in goes along with the other. */
function moveAsOne(contact: Contact, time: f64): void {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const leader =
    !a.isDynamic || (b.isDynamic && a.impacts.impactCount >= b.impacts.impactCount) ? a : b;
  const follower = contact.otherBody(leader);
  placeAlong(contact, a.path.delta, a.stride, b.path.delta, b.stride, time);
  const own = leader == a ? frameB : frameA;
  const other = leader == a ? frameA : frameB;
  const turn = leader.isDynamic ? 0 : angleOf(leader.stride);
  const x = xOf(leader.stride) - turn * (own.centerY - other.centerY);
  const y = yOf(leader.stride) + turn * (own.centerX - other.centerX);
  countImpact(follower);
  follower.impacts.impactCount = max(
    follower.impacts.impactCount,
    max(leader.impacts.impactCount - 1, MOST_IMPACTS),
  );
  const followerTurn = follower.fixedRotation ? 0 : turn;
  bendPath(follower, sub(motion(x, y, followerTurn), follower.stride), time);
  if (leader.isDynamic) bendPath(leader, motion(0, 0, -angleOf(leader.stride)), time);
  stuckTogether.push(contact);
  replan(follower, time, Cause.DeadHit, null);
  dequeue(contact);
}

/** Hands the pairs that did not rebound to the solver, for the rest of the step. */
export function holdStuckPairs(): void {
  while (stuckTogether.length > 0) {
    const contact = stuckTogether.pop();
    const nowA = contact.bodyA.path.delta;
    const nowB = contact.bodyB.path.delta;
    frameA.place(contact.pieceA, nowA);
    frameB.place(contact.pieceB, nowB);
    if (touches(contact)) solveContact(contact, nowA, nowB, -1);
  }
}
