// Finds the impacts that are due in this substep.
import { expectSweep } from "../bodies/path";
import { extendBoxes } from "../broadphase/boxes";
import { CHECKED } from "../checked";
import { bounces, pressingAcceleration } from "../contacts/bounce";
import { forgetLoad } from "../contacts/lifecycle";
import { makeHot, senseLater } from "../contacts/pending";
import { closingSpeedOf, loadOf } from "../contacts/readings";
import { firstRoundTouch, firstTouch } from "../contacts/time-of-impact";
import { localManifold } from "../geometry/manifold";
import { along, xOf, yOf } from "../math/motion";
import { add, scale, sub } from "../math/wide";
import { firstWord, keepRead } from "../memory/prefetch";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { Contact, ContactTrait, Listed, Overlap } from "../records/contact";
import { PointBlock, WatchBlock } from "../records/contact-blocks";
import { Partners } from "../records/partners";
import { world } from "../records/world";
import { IMPACT_PRECISION, SPECULATIVE_GAP, SWEEP_TOLERANCE } from "../tuning";
import { dequeue, enqueue } from "./queue";

export function scheduleHotContacts(agenda: Agenda): void {
  for (let index = 0; index < agenda.hot.length; index++) {
    const contact = agenda.hot.at(index);
    if (!contact.hasWatchLane) continue;
    const precision = IMPACT_PRECISION * contact.size;
    if (!contact.has(ContactTrait.Round)) contact.clearance -= closingOf(contact) as f32;
    if (contact.has(ContactTrait.Round) || contact.clearance <= precision)
      schedule(contact, 0, precision, agenda);
  }
}

/** The most that this substep's sweeps close the gap along the pair's last known axis. @inline */
function closingOf(contact: Contact): f64 {
  const a = contact.bodyA.sweep;
  const b = contact.bodyB.sweep;
  return along(sub(a, b), contact.axisX, contact.axisY) + contact.turning(a, b);
}

/** @inline */
function setDue(contact: Contact, time: f64, agenda: Agenda): void {
  if (time <= 1) enqueue(contact, time, agenda);
  else dequeue(contact, agenda);
}

function schedule(contact: Contact, now: f64, target: f64, agenda: Agenda): void {
  if (contact.has(ContactTrait.Round))
    setDue(contact, firstRoundTouch(contact, now, target), agenda);
  else sweepPair(contact, now, target, agenda);
}

function sweepPair(contact: Contact, now: f64, target: f64, agenda: Agenda): void {
  const manifold = localManifold();
  const a = contact.bodyA;
  const b = contact.bodyB;
  const time = firstTouch(
    contact,
    a.path.delta,
    a.sweep,
    b.path.delta,
    b.sweep,
    now,
    target,
    manifold,
  );
  contact.clearance = -Infinity;
  setDue(contact, time, agenda);
  if (time <= 1 || now > 1) return;
  // The search's last look gives an axis that parts the pair, and saves the next substeps a look.
  contact.axisX = manifold.normalX as f32;
  contact.axisY = manifold.normalY as f32;
  const leftA = sub(a.path.delta, manifold.frameA.offset);
  const leftB = sub(b.path.delta, manifold.frameB.offset);
  const approach = along(sub(leftA, leftB), manifold.normalX, manifold.normalY);
  contact.clearance = (manifold.gap - approach - contact.turning(leftA, leftB)) as f32;
}

/** Looks for the next impact of a pair that turned out not to strike at `now`. */
export function scheduleLater(contact: Contact, now: f64, agenda: Agenda): void {
  const later = now + (SPECULATIVE_GAP * contact.size) / relativeSweep(contact);
  schedule(
    contact,
    later,
    (contact.isSolved ? -SWEEP_TOLERANCE / 2 : IMPACT_PRECISION) * contact.size,
    agenda,
  );
}

/** The most that the two outlines move against each other in a substep. */
function relativeSweep(contact: Contact): f64 {
  const a = contact.bodyA.sweep;
  const b = contact.bodyB.sweep;
  return Math.abs(xOf(b) - xOf(a)) + Math.abs(yOf(b) - yOf(a)) + contact.turning(a, b);
}

/** Why a body has left the path for which its pairs were checked. */
export enum Cause {
  Solver,
  DeadHit,
  Rebound,
}

/** Looks again at the pairs of a body, from the share `now` of the substep on, but for one. */
export function replan(
  body: Body,
  now: f64,
  cause: Cause,
  skipped: Contact | null,
  agenda: Agenda,
): void {
  expectSweep(body, body.sweep);
  extendBoxes(body, body.sweep, scale(body.sweep, world.substepsLeft));
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    const partners = piece.partners;
    fetchContacts(partners);
    for (let index = partners.count - 1; index >= 0; index--) {
      const contact = partners.at(index).contact;
      if (contact.isSensor) senseLater(contact, agenda);
      else if (contact.overlapsAs(Overlap.Emerging) || contact.isExcluded || contact == skipped)
        continue;
      else if (contact.isSolved) replanSolved(contact, now, cause == Cause.Rebound, agenda);
      // Hot pairs are scheduled after the solver's move, so they know of it.
      else if (contact.isListed(Listed.Hot) && cause == Cause.Solver) continue;
      else if (contact.has(ContactTrait.Round)) replanRound(contact, now, agenda);
      else if (contact.isListed(Listed.Hot) || mayClose(contact))
        replanWatched(contact, now, agenda);
    }
  }
}

/** Reads a word of what `replan` will need, so that the cache misses overlap. @inline */
function fetchContacts(partners: Partners): void {
  let sum = 0;
  for (let index = 0, count = partners.count; index < count; index++) {
    sum += firstWord(partners.at(index).contact) + firstWord(partners.at(index).piece);
  }
  keepRead(sum);
}

/** @inline */
function replanRound(contact: Contact, now: f64, agenda: Agenda): void {
  const time = firstRoundTouch(contact, now, IMPACT_PRECISION * contact.size);
  if (time <= 1 + world.substepsLeft) makeHot(contact, agenda);
  setDue(contact, time, agenda);
}

/** @inline */
function replanWatched(contact: Contact, now: f64, agenda: Agenda): void {
  makeHot(contact, agenda);
  schedule(contact, now, IMPACT_PRECISION * contact.size, agenda);
}

/** How far from its expected place a body will end the step. @inline */
function detour(body: Body): v128 {
  return sub(add(body.path.delta, scale(body.sweep, world.substepsLeft)), body.plan.travel);
}

function mayClose(contact: Contact): bool {
  if (CHECKED) assert(contact.hasWatchLane, "only a watched contact has an axis");
  const lane = contact.lane;
  const a = detour(contact.bodyA);
  const b = detour(contact.bodyB);
  const normalX = lane.read(offsetof<WatchBlock>("normalX"));
  const normalY = lane.read(offsetof<WatchBlock>("normalY"));
  const gap = lane.read(offsetof<WatchBlock>("slack")) + SPECULATIVE_GAP * contact.size;
  return gap + along(sub(b, a), normalX, normalY) - contact.turning(a, b) < 0;
}

/** The solver holds such a pair, unless it bounces or its points no longer describe it. */
function replanSolved(contact: Contact, now: f64, struck: bool, agenda: Agenda): void {
  const fast = relativeSweep(contact) * world.substeps > SWEEP_TOLERANCE * contact.size;
  const bouncing = contact.restitution > 0 && isBouncing(contact);
  // A lane that was confirmed for the old path is an endless plane, which the new one could hit.
  const misleads = fast && (struck || !contact.bodyA.isDynamic || !contact.bodyB.isDynamic);
  if ((bouncing || misleads) && loadOf(contact) == 0) {
    forgetLoad(contact);
    replanWatched(contact, now, agenda);
  } else if (bouncing) schedule(contact, now, IMPACT_PRECISION * contact.size, agenda);
  else if (fast) schedule(contact, now, (-SWEEP_TOLERANCE / 2) * contact.size, agenda);
  else dequeue(contact, agenda);
}

function isBouncing(contact: Contact): bool {
  const speed = closingSpeedOf(contact);
  if (speed <= 0) return false;
  const normalX = contact.lane.read(offsetof<PointBlock>("normalX"));
  const normalY = contact.lane.read(offsetof<PointBlock>("normalY"));
  return bounces(contact, speed, pressingAcceleration(contact, normalX, normalY));
}
