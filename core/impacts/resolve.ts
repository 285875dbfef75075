// Bounces, and hits that the solver did not see coming, one at a time and in order of time.
import { isOffPath } from "../bodies/path";
import { wake } from "../bodies/sleep";
import { bounces, chatters, pressingAcceleration } from "../contacts/bounce";
import { collidePair, placePair } from "../contacts/measure";
import { placeAlong } from "../contacts/time-of-impact";
import { isSolid } from "../contacts/verdict";
import { Manifold, localManifold } from "../geometry/manifold";
import { angleOf, motion, xOf, yOf } from "../math/motion";
import { sub, zero } from "../math/wide";
import { localRecord } from "../memory/locals";
import { solveContact, updateStaleContacts } from "../narrowphase/update";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { world } from "../records/world";
import { MOST_BOUNCES, MOST_HOLDS, MOST_IMPACTS, SPECULATIVE_GAP } from "../tuning";
import { dequeue, earliestImpact } from "./queue";
import { Cause, replan, scheduleHotContacts, scheduleLater } from "./schedule";
import { Strike, applyStrike, bendPath, measureStrike, reportStrike } from "./strike";

export function resolveImpacts(agenda: Agenda): void {
  // The step is reported as failed anyway, and each impact in such a crowd would replan thousands.
  if (world.overcrowded) {
    agenda.offPath.clear();
    return;
  }
  scheduleHotContacts(agenda);
  while (agenda.offPath.length > 0) replan(agenda.offPath.pop(), 0, Cause.Solver, null, agenda);
  for (let next = earliestImpact(agenda); next; next = earliestImpact(agenda))
    resolve(next.contact, next.time, agenda);
  while (agenda.struck.length > 0) {
    const body = agenda.struck.pop();
    body.impacts.impactCount = 0;
    body.impacts.deflection = zero();
  }
}

function resolve(contact: Contact, time: f64, agenda: Agenda): void {
  const manifold = localManifold();
  const strike = localRecord<Strike>();
  const a = contact.bodyA;
  const b = contact.bodyB;
  dequeue(contact, agenda);
  if (a.isDynamic) wake(a);
  if (b.isDynamic) wake(b);
  if (agenda.stale.size > 0) updateStaleContacts(agenda);
  const count = max(a.impacts.impactCount, b.impacts.impactCount);
  if (count >= MOST_IMPACTS) {
    const most = a.isDynamic && b.isDynamic ? MOST_HOLDS : 2 * MOST_HOLDS;
    if (count < most) moveAsOne(contact, time, manifold, agenda);
    return;
  }
  placeAlong(contact, a.path.delta, a.sweep, b.path.delta, b.sweep, time, manifold);
  strike.speed = 0;
  if (touches(contact, manifold)) measureStrike(contact, time, manifold, strike);
  if (strike.speed <= 0) {
    countImpact(a, agenda);
    countImpact(b, agenda);
    scheduleLater(contact, time, agenda);
    return;
  }

  const pressing = pressingAcceleration(contact, manifold.normalX, manifold.normalY);
  const rebounds =
    count < MOST_BOUNCES &&
    bounces(contact, strike.speed, pressing) &&
    !chatters(contact, strike.speed);
  applyStrike(contact, time, rebounds ? contact.restitution : 0, manifold, strike);
  if (world.listensToAny) reportStrike(contact, manifold, strike);
  if (!rebounds) agenda.stuck.push(contact);
  contact.lastImpactStep = world.tick;
  noteStruck(a, contact, agenda);
  noteStruck(b, contact, agenda);
  // A dead hit is the solver's to pass on, unless it sends the body far off its path.
  const turnsA = a.isDynamic && (rebounds || isOffPath(a, a.sweep));
  const turnsB = b.isDynamic && (rebounds || isOffPath(b, b.sweep));
  const cause = rebounds ? Cause.Rebound : Cause.DeadHit;
  if (turnsA) replan(a, time, cause, turnsB ? contact : null, agenda);
  if (turnsB) replan(b, time, cause, null, agenda);
}

/** @inline */
function touches(contact: Contact, manifold: Manifold): bool {
  const near = SPECULATIVE_GAP * contact.size;
  collidePair(contact, manifold);
  return manifold.gap < near && isSolid(contact, manifold);
}

/** @inline */
function noteStruck(body: Body, contact: Contact, agenda: Agenda): void {
  countImpact(body, agenda);
  if (body.isDynamic) body.impacts.lastImpact = changetype<usize>(contact);
}

/** @inline */
function countImpact(body: Body, agenda: Agenda): void {
  if (body.isDynamic && body.impacts.impactCount++ == 0) agenda.struck.push(body);
}

/** For the rest of the substep, the body that is less hemmed in goes along with the other. */
function moveAsOne(contact: Contact, time: f64, manifold: Manifold, agenda: Agenda): void {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const leader =
    !a.isDynamic || (b.isDynamic && a.impacts.impactCount >= b.impacts.impactCount) ? a : b;
  const follower = contact.otherBody(leader);
  placeAlong(contact, a.path.delta, a.sweep, b.path.delta, b.sweep, time, manifold);
  const own = leader == a ? manifold.frameB : manifold.frameA;
  const other = leader == a ? manifold.frameA : manifold.frameB;
  const turn = leader.isDynamic ? 0 : angleOf(leader.sweep);
  const x = xOf(leader.sweep) - turn * (own.centerY - other.centerY);
  const y = yOf(leader.sweep) + turn * (own.centerX - other.centerX);
  countImpact(follower, agenda);
  follower.impacts.impactCount = max(
    follower.impacts.impactCount,
    max(leader.impacts.impactCount - 1, MOST_IMPACTS),
  );
  const followerTurn = follower.fixedRotation ? 0 : turn;
  bendPath(follower, sub(motion(x, y, followerTurn), follower.sweep), time);
  if (leader.isDynamic) bendPath(leader, motion(0, 0, -angleOf(leader.sweep)), time);
  agenda.stuck.push(contact);
  replan(follower, time, Cause.DeadHit, null, agenda);
  dequeue(contact, agenda);
}

/** Hands the pairs that did not rebound to the solver, for the rest of the step. */
export function holdStuckPairs(agenda: Agenda): void {
  const manifold = localManifold();
  while (agenda.stuck.length > 0) {
    const contact = agenda.stuck.pop();
    const nowA = contact.bodyA.path.delta;
    const nowB = contact.bodyB.path.delta;
    placePair(contact, nowA, nowB, manifold);
    if (touches(contact, manifold)) solveContact(contact, nowA, nowB, -1, manifold);
  }
}
