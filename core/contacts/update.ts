// Decides what becomes of each pair in this step: watched, solved, or left to the impact phase.
import { pathWords } from "../bodies/fetch";
import { senseLater } from "../events/sensors";
import { adoptTouch } from "../events/touches";
import { bounces, pressingAcceleration } from "../impacts/bounce";
import { makeHot, makeHotBeyond } from "../impacts/schedule";
import { PRECISION, firstTouch } from "../impacts/time-of-impact";
import { wake } from "../islands/sleep";
import { isCrushing } from "../islands/stiffness";
import { along, project, xOf, yOf } from "../math/motion";
import { greater } from "../math/scalar";
import { sub, zero } from "../math/wide";
import { FETCH_BATCH, firstWord, keepRead } from "../memory/fetch";
import { isGraphFull } from "../solver/graph";
import { GLANCE, NEAR, RECYCLE, TOUCHING } from "../tuning";
import { Phase, world } from "../world";
import { collide } from "./collide";
import { Contact, WatchBlock } from "./contact";
import { emerge } from "./emerge";
import { solveWithManifold } from "./lane";
import { forgetLoad, watchLaneOf } from "./lifecycle";
import { ContactPoint, first, frameA, frameB, manifold, second } from "./manifold";
import { comesFromOpenSide, trackPassing } from "./one-way";
import { loadOf } from "./readings";
import { findStaleContacts, staleContacts } from "./recycle";
import { isBuried, smoothSeams } from "./seams";

/** A slow confirmed hit is placed to this share of the size. The solver closes the rest. */
const CONFIRMED: f64 = 0.01;

export function updateContacts(): void {
  findStaleContacts();
  updateStaleContacts();
}

export function updateStaleContacts(): void {
  for (let start = 0; start < staleContacts.length;) {
    const end = min(start + FETCH_BATCH, staleContacts.length);
    fetch(start, end);
    for (; start < end; start++) updateContact(staleContacts.at(start));
  }
  staleContacts.clear();
}

/** Reads a word of each record that a batch will need, so that their cache misses overlap. */
function fetch(start: i32, end: i32): void {
  let sum = 0;
  for (let index = start; index < end; index++) sum += staleContacts.at(index).slot;
  for (let index = start; index < end; index++) {
    const contact = staleContacts.at(index);
    sum += firstWord(contact.pieceA) + firstWord(contact.pieceA.group(0));
    sum += firstWord(contact.pieceB) + firstWord(contact.pieceB.group(0));
    sum += pathWords(contact.bodyA) + pathWords(contact.bodyB);
  }
  for (let index = start; index < end; index++) {
    const contact = staleContacts.at(index);
    sum += firstWord(contact.pieceA.group(contact.pieceA.groupCount - 1));
    sum += firstWord(contact.pieceB.group(contact.pieceB.groupCount - 1));
  }
  keepRead(sum);
}

function updateContact(contact: Contact): void {
  const a = contact.pieceA;
  const b = contact.pieceB;
  const size = contact.size as f64;
  const near = NEAR * size;
  const travelA = contact.bodyA.plan.travel;
  const travelB = contact.bodyB.plan.travel;
  const travel = sub(travelB, travelA);
  const turning = contact.turning(travelA, travelB);
  const shift = Math.abs(xOf(travel)) + Math.abs(yOf(travel));
  frameA.place(a, zero());
  frameB.place(b, zero());
  collide(a, b, size, near);
  if (contact.oneWay) trackPassing(contact);

  const normalX = manifold.normalX;
  const normalY = manifold.normalY;
  const gap = manifold.gap;
  const endGap = gap + along(travel, normalX, normalY) - turning;
  if (contact.sensor) {
    if (gap < near || endGap < near) senseLater(contact);
    watch(contact, normalX, normalY, Math.min(gap, endGap) - near);
    return;
  }

  const glancing = Math.abs(along(travel, -normalY, normalX)) + turning > GLANCE * size;
  let meets = gap < near && (!glancing || isHeld(contact)) && isSolid(contact);
  if (contact.placed || contact.shoved) {
    if (meets && world.phase == Phase.Preparing) emerge(contact);
    else contact.placed = contact.emerging = false;
    if (contact.emerging) {
      solveContact(contact, zero(), zero(), -1);
      return;
    }
  }
  if (!meets && endGap < 0 && !contact.passing) {
    if (contact.restitution > 0 && bouncesAfter(contact, gap, endGap, normalX, normalY)) {
      makeHotBeyond(contact, gap, normalX, normalY);
    } else {
      const tolerance = (shift > size ? PRECISION : CONFIRMED) * size;
      const earliest = gap > 0 ? gap / (gap - endGap) : 0;
      meets = firstTouch(contact, travelA, travelA, travelB, travelB, earliest, tolerance) <= 1;
    }
  }
  // A sweep that ran out of rounds leaves no points to solve.
  if (meets && manifold.count == 0) makeHot(contact);
  else if (meets) {
    if (
      manifold.count == 2 &&
      Math.abs(first.separation - second.separation) > 2 * (near + turning)
    ) {
      manifold.keepCloserPoint();
    }
    if (tryToSolve(contact, RECYCLE * size - shift - turning)) return;
    makeHot(contact);
  }
  watch(contact, normalX, normalY, Math.min(gap, endGap) - near);
}

/** Whether a pair that is near touches already, or will as soon as nothing else holds it up. @inline */
function isHeld(contact: Contact): bool {
  if (manifold.gap <= 0 || contact.isSolved || contact.resting) return true;
  if (contact.bodyA.isDynamic && contact.bodyB.isDynamic) return false;
  const pressing = pressingAcceleration(contact, manifold.normalX, manifold.normalY);
  return manifold.gap < 0.5 * pressing * world.timeStep * world.timeStep;
}

/** Whether the present manifold stands, once seams and one-way shapes have had their say. */
export function isSolid(contact: Contact): bool {
  if (contact.mayHaveSeams && !smoothSeams(contact) && !isBuried(contact)) return false;
  return manifold.count > 0 && !(contact.oneWay && comesFromOpenSide(contact));
}

/** @inline */
function bouncesAfter(contact: Contact, gap: f64, endGap: f64, normalX: f64, normalY: f64): bool {
  const speed = (gap - endGap) / world.timeStep;
  return bounces(contact, speed, pressingAcceleration(contact, normalX, normalY));
}

/** @inline */
function closingSpeedAt(contact: Contact, point: ContactPoint): f64 {
  const ofA = project(point.pushOn(frameA), contact.bodyA.state.velocity);
  return ofA - project(point.pushOn(frameB), contact.bodyB.state.velocity);
}

/** Gives the contact a lane, unless it is about to bounce. */
function tryToSolve(contact: Contact, slack: f64): bool {
  const bouncy = contact.restitution > 0;
  let pressing: f64 = 0;
  if (bouncy || world.listensToAny) {
    pressing = pressingAcceleration(contact, manifold.normalX, manifold.normalY);
    const point = manifold.closerPoint;
    let speed = closingSpeedAt(contact, first);
    if (manifold.count == 2) speed = greater(speed, closingSpeedAt(contact, second));
    if (bouncy && bounces(contact, speed + pressing * world.timeStep * 0.5, pressing)) return false;
    // What is left of the gap is crossed under that acceleration.
    const closed = along(sub(frameA.offset, frameB.offset), manifold.normalX, manifold.normalY);
    const fall = 2 * pressing * greater(0, point.separation + closed);
    contact.approachSpeed = Math.sqrt(speed * speed + fall) as f32;
    if (world.listensToAny && !contact.isSolved && loadOf(contact) > 0) adoptTouch(contact);
  }
  // A bouncy pair must be looked at again before it can close fast enough to bounce.
  const calm = (0.5 * pressing * world.timeStep * world.timeStep) / contact.restitution;
  solveContact(contact, zero(), zero(), bouncy ? Math.min(slack, calm) : slack);
  return true;
}

export function solveContact(contact: Contact, nowA: v128, nowB: v128, slack: f64): void {
  const isNew = !contact.isSolved;
  if (isNew && isGraphFull(contact.bodyA, contact.bodyB)) {
    world.overcrowded = true;
    forgetLoad(contact);
    return;
  }
  if (isNew && contact.bodyA.isDynamic) wake(contact.bodyA);
  if (isNew && contact.bodyB.isDynamic) wake(contact.bodyB);
  solveWithManifold(contact, nowA, nowB, slack);
  if (world.listensToAny) notePoint(contact);
  if (isNew && isCrushing(contact)) world.stepsToSurvey = 0;
}

/** For the `hit` event: the closer point, or the middle of a face that lands flat. */
function notePoint(contact: Contact): void {
  const level = Math.abs(first.separation - second.separation) < TOUCHING * contact.size;
  const both = manifold.count == 2 && level;
  contact.pointX = both ? (first.x + second.x) / 2 : manifold.closerPoint.x;
  contact.pointY = both ? (first.y + second.y) / 2 : manifold.closerPoint.y;
}

/** @inline */
function watch(contact: Contact, normalX: f64, normalY: f64, slack: f64): void {
  const lane = watchLaneOf(contact);
  lane.write(offsetof<WatchBlock>("normalX"), normalX);
  lane.write(offsetof<WatchBlock>("normalY"), normalY);
  lane.write(offsetof<WatchBlock>("reachA"), contact.pieceA.reach);
  lane.write(offsetof<WatchBlock>("reachB"), contact.pieceB.reach);
  lane.write(offsetof<WatchBlock>("slack"), slack);
  contact.resting = false;
}
