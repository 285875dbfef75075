// Decides what becomes of each pair in this step: watched, solved, or left to the impact phase.
import { pathWords } from "../bodies/prefetch";
import { wake } from "../bodies/sleep";
import { bounces, pressingAcceleration } from "../contacts/bounce";
import { solveWithManifold } from "../contacts/lane";
import { forgetLoad, watch } from "../contacts/lifecycle";
import { isCrushing } from "../contacts/mass-ratio";
import { collidePair, placePair } from "../contacts/measure";
import { trackPassing } from "../contacts/one-way";
import { makeHot, makeHotBeyond, senseLater } from "../contacts/pending";
import { loadOf } from "../contacts/readings";
import { firstTouch } from "../contacts/time-of-impact";
import { isSolid } from "../contacts/verdict";
import { adoptTouch } from "../events/touches";
import { ContactPoint, Manifold, localManifold } from "../geometry/manifold";
import { isGraphFull } from "../graph/graph";
import { along, project, xOf, yOf } from "../math/motion";
import { greater } from "../math/scalar";
import { sub, zero } from "../math/wide";
import { FETCH_BATCH, firstWord, keepRead } from "../memory/prefetch";
import { Agenda } from "../records/agenda";
import { Contact, ContactTrait, Overlap } from "../records/contact";
import { Phase, world } from "../records/world";
import { CONFIRMED_PRECISION, GLANCING_SLIDE, IMPACT_PRECISION, RECYCLE_DISTANCE } from "../tuning";
import { REPORTED_GAP, SPECULATIVE_GAP } from "../tuning";
import { emerge } from "./emerge";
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
    for (; start < end; start++) updateContact(agenda.stale.at(start), manifold, agenda);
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
  const near = SPECULATIVE_GAP * size;
  const travelA = contact.bodyA.plan.travel;
  const travelB = contact.bodyB.plan.travel;
  const travel = sub(travelB, travelA);
  const turning = contact.turning(travelA, travelB);
  const shift = Math.abs(xOf(travel)) + Math.abs(yOf(travel));
  placePair(contact, zero(), zero(), manifold);
  collidePair(contact, manifold);
  if (contact.has(ContactTrait.OneWay)) trackPassing(contact, manifold);

  const normalX = manifold.normalX;
  const normalY = manifold.normalY;
  const gap = manifold.gap;
  const endGap = gap + along(travel, normalX, normalY) - turning;
  if (contact.isSensor) {
    if (gap < near || endGap < near) senseLater(contact, agenda);
    watch(contact, normalX, normalY, Math.min(gap, endGap) - near);
    return;
  }

  const glancing = Math.abs(along(travel, -normalY, normalX)) + turning > GLANCING_SLIDE * size;
  let meets = gap < near && (!glancing || isHeld(contact, manifold)) && isSolid(contact, manifold);
  if (contact.overlapsAs(Overlap.Placed | Overlap.Shoved)) {
    if (meets && world.phase == Phase.Preparing) emerge(contact, manifold);
    else contact.setOverlap(Overlap.Placed | Overlap.Emerging, false);
    if (contact.overlapsAs(Overlap.Emerging)) {
      solveContact(contact, zero(), zero(), -1, manifold);
      return;
    }
  }
  if (!meets && endGap < 0 && !contact.overlapsAs(Overlap.Passing)) {
    if (contact.restitution > 0 && bouncesAfter(contact, gap, endGap, normalX, normalY)) {
      makeHotBeyond(contact, gap, normalX, normalY, agenda);
    } else {
      const tolerance = (shift > size ? IMPACT_PRECISION : CONFIRMED_PRECISION) * size;
      const earliest = gap > 0 ? gap / (gap - endGap) : 0;
      meets =
        firstTouch(contact, travelA, travelA, travelB, travelB, earliest, tolerance, manifold) <= 1;
    }
  }
  // A sweep that ran out of rounds leaves no points to solve.
  if (meets && manifold.count == 0) makeHot(contact, agenda);
  else if (meets) {
    if (
      manifold.count == 2 &&
      Math.abs(manifold.first.separation - manifold.second.separation) > 2 * (near + turning)
    ) {
      manifold.keepCloserPoint();
    }
    if (tryToSolve(contact, RECYCLE_DISTANCE * size - shift - turning, manifold)) return;
    makeHot(contact, agenda);
  }
  watch(contact, normalX, normalY, Math.min(gap, endGap) - near);
}

/** Whether a pair that is near touches already, or will as soon as nothing else holds it up. @inline */
function isHeld(contact: Contact, manifold: Manifold): bool {
  if (manifold.gap <= 0 || contact.isSolved || contact.hasSavedForce) return true;
  if (contact.bodyA.isDynamic && contact.bodyB.isDynamic) return false;
  const pressing = pressingAcceleration(contact, manifold.normalX, manifold.normalY);
  return manifold.gap < 0.5 * pressing * world.timeStep * world.timeStep;
}

/** @inline */
function bouncesAfter(contact: Contact, gap: f64, endGap: f64, normalX: f64, normalY: f64): bool {
  const speed = (gap - endGap) / world.timeStep;
  return bounces(contact, speed, pressingAcceleration(contact, normalX, normalY));
}

/** @inline */
function closingSpeedAt(contact: Contact, point: ContactPoint, manifold: Manifold): f64 {
  const ofA = project(manifold.jacobianA(point), contact.bodyA.state.velocity);
  return ofA - project(manifold.jacobianB(point), contact.bodyB.state.velocity);
}

/** Gives the contact a lane, unless it is about to bounce. */
function tryToSolve(contact: Contact, slack: f64, manifold: Manifold): bool {
  const bouncy = contact.restitution > 0;
  let pressing: f64 = 0;
  if (bouncy || world.listensToAny) {
    pressing = pressingAcceleration(contact, manifold.normalX, manifold.normalY);
    const point = manifold.closerPoint;
    let speed = closingSpeedAt(contact, manifold.first, manifold);
    if (manifold.count == 2)
      speed = greater(speed, closingSpeedAt(contact, manifold.second, manifold));
    if (bouncy && bounces(contact, speed + pressing * world.timeStep * 0.5, pressing)) return false;
    // What is left of the gap is crossed under that acceleration.
    const closed = along(
      sub(manifold.frameA.offset, manifold.frameB.offset),
      manifold.normalX,
      manifold.normalY,
    );
    const fall = 2 * pressing * greater(0, point.separation + closed);
    contact.approachSpeed = Math.sqrt(speed * speed + fall) as f32;
    if (world.listensToAny && !contact.isSolved && loadOf(contact) > 0) adoptTouch(contact);
  }
  // A bouncy pair must be looked at again before it can close fast enough to bounce.
  const calm = (0.5 * pressing * world.timeStep * world.timeStep) / contact.restitution;
  solveContact(contact, zero(), zero(), bouncy ? Math.min(slack, calm) : slack, manifold);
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
  if (isNew && contact.bodyA.isDynamic) wake(contact.bodyA);
  if (isNew && contact.bodyB.isDynamic) wake(contact.bodyB);
  solveWithManifold(contact, nowA, nowB, slack, manifold);
  if (world.listensToAny) notePoint(contact, manifold);
  if (isNew && isCrushing(contact)) world.stepsToSurvey = 0;
}

/** For the `hit` event: the closer point, or the middle of a face that lands flat. */
function notePoint(contact: Contact, manifold: Manifold): void {
  const level =
    Math.abs(manifold.first.separation - manifold.second.separation) < REPORTED_GAP * contact.size;
  const both = manifold.count == 2 && level;
  contact.pointX = both ? (manifold.first.x + manifold.second.x) / 2 : manifold.closerPoint.x;
  contact.pointY = both ? (manifold.first.y + manifold.second.y) / 2 : manifold.closerPoint.y;
}
