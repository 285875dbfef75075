// Decides what becomes of each pair in this step: watched, solved, or left to the impact phase.
import { requestSurveys, takeLevelOf } from "../bodies/levels";
import { spinsFast } from "../bodies/path";
import { pathWords } from "../bodies/prefetch";
import { wake } from "../bodies/sleep";
import { bounces, pressingAcceleration } from "../contacts/bounce";
import { awaitsDecision, decide, forgetDecisionIfApart } from "../contacts/decision";
import { aimOutOfHook } from "../contacts/hooks";
import { solveWithManifold } from "../contacts/lane";
import { forgetLoad, watch } from "../contacts/lifecycle";
import { needsSurvey } from "../contacts/mass-ratio";
import { closingSpeedIn, collidePair, liesFlat, nearGapOf, placePair } from "../contacts/measure";
import { trackPassing } from "../contacts/one-way";
import { makeHot, makeHotBeyond, senseLater } from "../contacts/pending";
import { loadOf } from "../contacts/readings";
import { lookHalfAStepAhead, rocks } from "../contacts/rocking";
import { isSquashed } from "../contacts/squash";
import { firstTouch } from "../contacts/time-of-impact";
import { isCarriedRound, mayBeginToRide } from "../contacts/turning";
import { Verdict, isSqueezedThrough, verdictAlong } from "../contacts/verdict";
import { countInWarmStart } from "../contacts/warm-start";
import { adoptTouch } from "../events/touches";
import { Manifold, localManifold } from "../geometry/manifold";
import { isGraphFull } from "../graph/graph";
import { along, xOf, yOf } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { neg, sub, zero } from "../math/wide";
import { FETCH_BATCH, firstWord, keepRead } from "../memory/prefetch";
import { Agenda } from "../records/agenda";
import { Body } from "../records/body";
import { Contact, ContactTrait, Overlap } from "../records/contact";
import { world } from "../records/world";
import { LINEAR_SLOP } from "../tuning";
import { PRECISION, SAFE_DEPTH, SPECULATIVE_GAP, SWEEP_TOLERANCE } from "../tuning";
import { trackOverlap } from "./overlaps";
import { findStaleContacts } from "./recycle";

export function updateContacts(agenda: Agenda): void {
  findStaleContacts(agenda);
  updateStaleContacts(agenda);
}

export function updateStaleContacts(agenda: Agenda): void {
  const manifold = localManifold();
  for (let start = 0; start < agenda.stale.length;) {
    const end = min(start + FETCH_BATCH, agenda.stale.length);
    fetch(start, end, agenda);
    for (; start < end; start++) {
      const contact = agenda.stale.at(start);
      manifold.isLetIn = false;
      updateContact(contact, manifold, agenda);
      if (manifold.isLetIn) contact.overlap = Overlap.Entering;
    }
  }
  agenda.stale.clear();
}

/** Reads a word of each record that a batch will need, so that their cache misses overlap. */
function fetch(start: i32, end: i32, agenda: Agenda): void {
  let sum = 0;
  for (let index = start; index < end; index++) sum += agenda.stale.at(index).slot;
  for (let index = start; index < end; index++) {
    const contact = agenda.stale.at(index);
    sum += firstWord(contact.pieceA) + firstWord(contact.pieceA.group(0));
    sum += firstWord(contact.pieceB) + firstWord(contact.pieceB.group(0));
    sum += pathWords(contact.bodyA) + pathWords(contact.bodyB);
    sum += firstWord(contact.bodyA) + firstWord(contact.bodyB);
  }
  for (let index = start; index < end; index++) {
    const contact = agenda.stale.at(index);
    sum += firstWord(contact.pieceA.group(contact.pieceA.groupCount - 1));
    sum += firstWord(contact.pieceB.group(contact.pieceB.groupCount - 1));
  }
  keepRead(sum);
}

function updateContact(contact: Contact, manifold: Manifold, agenda: Agenda): void {
  const size = contact.size as f64;
  const near = nearGapOf(contact);
  const travelA = contact.bodyA.plan.travel;
  const travelB = contact.bodyB.plan.travel;
  const travel = sub(travelB, travelA);
  const turning = contact.turning(travelA, travelB);
  const shift = Math.abs(xOf(travel)) + Math.abs(yOf(travel));
  placePair(contact, zero(), zero(), manifold);
  collidePair(contact, manifold);
  if (isSqueezedThrough(contact, manifold)) return;
  forgetDecisionIfApart(contact, manifold.gap);
  if (contact.has(ContactTrait.OneWay)) trackPassing(contact, manifold.gap);

  const normalX = manifold.normalX;
  const normalY = manifold.normalY;
  const gap = manifold.gap;
  const endGap = gap + along(travel, normalX, normalY) - turning;
  if (contact.isSensor) {
    if (gap < near || endGap < near) senseLater(contact, agenda);
    watch(contact, normalX, normalY, lesser(gap, endGap) - near);
    return;
  }

  // A pair that would close by more than rounding may yet miss, so its hit is confirmed first.
  let meets: bool =
    gap < near &&
    (endGap > -PRECISION * size || isHeld(contact, manifold)) &&
    verdictAlong(contact, neg(travel), manifold) == Verdict.Solid;
  if (awaitsDecision(contact)) {
    if (meets && gap <= LINEAR_SLOP * size)
      meets = decide(contact, closingSpeedIn(contact, manifold), manifold);
    else {
      // It is asked about at the moment that it strikes.
      if (lesser(gap, endGap) < near) makeHot(contact, agenda);
      if (contact.overlap == Overlap.Placed) contact.overlap = Overlap.Unexplained;
      watch(contact, normalX, normalY, lesser(gap, endGap) - near);
      return;
    }
  }
  meets = trackOverlap(contact, meets, gap, manifold);
  if (meets && isSquashed(contact, manifold, travel, turning))
    requestSurveys(contact.dynamicBody, 1);
  const turns = meets && isCarriedRound(contact);
  if (turns) agenda.turning.push(contact);
  if (contact.ignoredDepth > 0) {
    solveContact(contact, zero(), zero(), -1, manifold);
    agenda.overlapping.push(contact);
    return;
  }
  const meetsNow = meets;
  if (!meets && endGap < 0 && contact.overlap != Overlap.Passing) {
    // A lane is a plane, which does not describe a pair that turns much before it meets.
    if (
      spinsFast(contact.bodyA, travelA) ||
      spinsFast(contact.bodyB, travelB) ||
      (contact.restitution > 0 && bouncesAfter(contact, gap, endGap, normalX, normalY))
    ) {
      makeHotBeyond(contact, gap, normalX, normalY, agenda);
    } else {
      const tolerance = (shift > size ? PRECISION : LINEAR_SLOP) * size;
      const earliest = gap > 0 ? gap / (gap - endGap) : 0;
      meets =
        firstTouch(contact, travelA, travelA, travelB, travelB, earliest, tolerance, manifold) <= 1;
    }
  }
  // A sweep that ran out of rounds, or on into a surface past a seam, has not found where the pair meets.
  if (meets && !meetsNow && Math.abs(manifold.separation) > near) makeHot(contact, agenda);
  else if (meets) {
    // One point is cheaper to solve, so a far one is dropped unless a wall or floor depends on it.
    // A blow at one end of a plank brings the other down faster than it fell.
    const closing = turning + 2 * greater(0, -along(travel, manifold.normalX, manifold.normalY));
    const furthest = greater(manifold.first.separation, manifold.second.separation);
    const movable = contact.isBetweenDynamic;
    if (
      movable &&
      manifold.count == 2 &&
      furthest > greater(0, manifold.separation) + 2 * (near + closing)
    )
      manifold.keepCloserPoint();
    const rocking = !turns && rocks(contact, manifold);
    if (rocking && contact.isSolved && meetsNow) lookHalfAStepAhead(contact, neg(travel), manifold);
    const spare = (rocking ? PRECISION : 2 * SPECULATIVE_GAP) * size;
    const slack = mayBeginToRide(contact) ? -1 : spare - shift - turning;
    const isSolved = !lands(contact, manifold) && tryToSolve(contact, slack, manifold);
    // One pass of the solver may leave a body on its course, and then nothing else would have it swept.
    const mayPass =
      endGap + turning < -SAFE_DEPTH * size || skimsTurningFace(contact, shift, turning);
    if (!isSolved || mayPass) makeHot(contact, agenda);
    if (isSolved) return;
  }
  watch(contact, normalX, normalY, lesser(gap, endGap) - near);
}

/** A lane's plane does not turn, so it misses a face that swings into the way of what slides along it. @inline */
function skimsTurningFace(contact: Contact, shift: f64, turning: f64): bool {
  const reaches = contact.pieceA.reach + contact.pieceB.reach;
  return shift * turning > SWEEP_TOLERANCE * contact.size * reaches;
}

/** Whether a pair that is near touches already, or will as soon as nothing else holds it up. @inline */
function isHeld(contact: Contact, manifold: Manifold): bool {
  if (manifold.gap <= 0 || contact.isSolved || contact.hasSavedForce) return true;
  if (contact.isBetweenDynamic) return false;
  const pressing = pressingAcceleration(contact, manifold.normalX, manifold.normalY);
  return manifold.gap < 0.5 * pressing * world.timeStep * world.timeStep;
}

function bouncesAfter(contact: Contact, gap: f64, endGap: f64, normalX: f64, normalY: f64): bool {
  const speed = (gap - endGap) / world.timeStep;
  return bounces(contact, speed, pressingAcceleration(contact, normalX, normalY));
}

/** Whether a body with corners or feet flies into an immovable one. One pass of the solver would set it spinning. @inline */
function lands(contact: Contact, manifold: Manifold): bool {
  if (contact.isBetweenDynamic || contact.isSolved) return false;
  const body = contact.dynamicBody;
  return (
    body.colours == 0 &&
    body.reach > 0 &&
    !body.settings.assembly &&
    closingSpeedIn(contact, manifold) * world.timeStep > SPECULATIVE_GAP * contact.size
  );
}

/** Gives the contact a lane, unless it is about to bounce. */
function tryToSolve(contact: Contact, slack: f64, manifold: Manifold): bool {
  const bouncy = contact.restitution > 0;
  let pressing: f64 = 0;
  if (bouncy || world.listensToAny) {
    pressing = pressingAcceleration(contact, manifold.normalX, manifold.normalY);
    const point = manifold.closerPoint;
    const speed = closingSpeedIn(contact, manifold);
    if (bouncy && bounces(contact, speed + pressing * world.timeStep * 0.5, pressing)) return false;
    // What is left of the gap is crossed under that acceleration.
    const closed = along(
      sub(manifold.frameA.offset, manifold.frameB.offset),
      manifold.normalX,
      manifold.normalY,
    );
    const fall = 2 * pressing * greater(0, point.separation + closed);
    if (contact.blowSteps == 0) contact.approachSpeed = Math.sqrt(speed * speed + fall) as f32;
    if (world.listensToAny && !contact.isSolved && loadOf(contact) > 0) adoptTouch(contact);
  }
  // A bouncy pair must be looked at again before it can close fast enough to bounce.
  const calm = (0.5 * pressing * world.timeStep * world.timeStep) / contact.restitution;
  solveContact(contact, zero(), zero(), bouncy ? lesser(slack, calm) : slack, manifold);
  return true;
}

export function solveContact(
  contact: Contact,
  nowA: v128,
  nowB: v128,
  slack: f64,
  manifold: Manifold,
): void {
  const isNew = !contact.isSolved;
  if (isNew && isGraphFull(contact.bodyA, contact.bodyB)) {
    world.overcrowded = true;
    forgetLoad(contact);
    return;
  }
  if (isNew) {
    prepareToMeet(contact.bodyA, contact.bodyB);
    prepareToMeet(contact.bodyB, contact.bodyA);
  } else countInWarmStart(contact, -1);
  if (contact.overlap == Overlap.Hooked) aimOutOfHook(contact, manifold);
  solveWithManifold(contact, nowA, nowB, slack, manifold);
  countInWarmStart(contact, 1);
  if (world.listensToAny && contact.blowSteps == 0) notePoint(contact, manifold);
  if (isNew && needsSurvey(contact)) requestSurveys(contact.dynamicBody, 1);
}

function prepareToMeet(body: Body, met: Body): void {
  if (!body.isDynamic) return;
  wake(body);
  if (body.level == 0 && met.level > 0) takeLevelOf(met, body);
}

/** For the `hit` event: the closer point, or the middle of a face that lands flat. */
function notePoint(contact: Contact, manifold: Manifold): void {
  const both = liesFlat(contact, manifold);
  contact.pointX = both ? (manifold.first.x + manifold.second.x) / 2 : manifold.closerPoint.x;
  contact.pointY = both ? (manifold.first.y + manifold.second.y) / 2 : manifold.closerPoint.y;
}
