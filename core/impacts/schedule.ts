// Finds the impacts that are due in this substep.
import { unseenMove } from "../bodies/levels";
import { expectBriefly, expectSweep, isJostled, outrunsItself, spinsFast } from "../bodies/path";
import { extendBoxes } from "../broadphase/boxes";
import { CHECKED } from "../checked";
import { bounces, isInCrowd, pressingAcceleration } from "../contacts/bounce";
import { forgetLoad } from "../contacts/lifecycle";
import { deepestLanding } from "../contacts/one-way";
import { makeHot, senseLater, stick } from "../contacts/pending";
import { closingAt, closingSpeedOf, gapAt, gapOf, hasTwoPoints } from "../contacts/readings";
import { loadOf, normalOf } from "../contacts/readings";
import { firstRoundTouch, firstTouch } from "../contacts/time-of-impact";
import { localManifold } from "../geometry/manifold";
import { along, project, xOf, yOf } from "../math/motion";
import { greater, lesser, within } from "../math/scalar";
import { abs, add, scale, sub } from "../math/wide";
import { localList } from "../memory/locals";
import { Agenda } from "../records/agenda";
import { Body, Hold } from "../records/body";
import { Contact, ContactTrait, Listed } from "../records/contact";
import { AnnexBlock, WatchBlock } from "../records/contact-blocks";
import { world } from "../records/world";
import { BURIED_DEPTH, PRECISION, SAFE_DEPTH, SPECULATIVE_GAP, SWEEP_TOLERANCE } from "../tuning";
import { DEEPEST_OVERLAP, SWEEP_ROUNDS } from "../tuning";
import { areGrains, needsTruePoints, safeDepth } from "./crowds";
import { forgetClearances, listNearPairs } from "./near";
import { dequeue, enqueue } from "./queue";

export function scheduleHotContacts(agenda: Agenda): void {
  for (let index = 0; index < agenda.hot.length; index++) {
    const contact = agenda.hot.at(index);
    const isNear = contact.has(ContactTrait.Round) || spendClearance(contact);
    if (contact.isSolved) replanSolved(contact, 0, false, agenda);
    else if (contact.hasWatchLane && isNear) schedule(contact, 0, targetOf(contact), agenda);
  }
}

/** Takes this substep's sweeps off the gap along the pair's last known axis. Returns whether it is used up. @inline */
function spendClearance(contact: Contact): bool {
  const a = contact.bodyA.sweep;
  const b = contact.bodyB.sweep;
  contact.clearance -= (along(sub(a, b), contact.axisX, contact.axisY) +
    contact.turning(a, b)) as f32;
  return contact.clearance <= PRECISION * contact.size;
}

function setDue(contact: Contact, time: f64, agenda: Agenda): void {
  if (time <= 1) enqueue(contact, time, agenda);
  else dequeue(contact, agenda);
}

/** Queues the pair for when it closes to `target`, and keeps it hot if that may be later in the step. */
function schedule(contact: Contact, now: f64, target: f64, agenda: Agenda): void {
  const a = contact.pieceA;
  const b = contact.pieceB;
  const earliest = firstRoundTouch(
    contact,
    f64(a.reach) + a.radius + b.reach + b.radius,
    now,
    target,
  );
  if (earliest <= 1 + world.substepsLeft) makeHot(contact, agenda);
  if (contact.has(ContactTrait.Round)) setDue(contact, earliest, agenda);
  else if (earliest <= 1 && !canWaitForSolver(contact))
    sweepPair(contact, earliest, target, agenda);
  else {
    dequeue(contact, agenda);
    if (earliest <= 1) stick(contact, agenda);
    contact.clearance = -Infinity;
  }
}

function sweepPair(contact: Contact, now: f64, target: f64, agenda: Agenda): void {
  if (contact.clearance > target) {
    dequeue(contact, agenda);
    return;
  }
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
  setDue(contact, time, agenda);
  contact.clearance = -Infinity;
  if (time <= 1) return;
  // The search's last look gives an axis that parts the pair, and saves the next substeps a look.
  contact.axisX = manifold.normalX as f32;
  contact.axisY = manifold.normalY as f32;
  const leftA = sub(a.path.delta, manifold.frameA.offset);
  const leftB = sub(b.path.delta, manifold.frameB.offset);
  const approach = along(sub(leftA, leftB), manifold.normalX, manifold.normalY);
  contact.clearance = (manifold.gap - approach - contact.turning(leftA, leftB)) as f32;
}

/** A fine lane has followed most of the move already. It would claim any depth to which joints drive a link. */
function deepestClaim(contact: Contact): f64 {
  if (contact.hasLink && contact.lanes!.level > 0) return -DEEPEST_OVERLAP * contact.size;
  return contact.annexLane.read(offsetof<AnnexBlock>("deepest"));
}

/** The gap at which a pair that has a lane is struck all the same: well past what the lane knows of. */
function depthPastLane(contact: Contact): f64 {
  const claimed = contact.isSolved ? within(gapOf(contact), deepestClaim(contact), 0) : 0;
  const near = SPECULATIVE_GAP * contact.size;
  const past = lesser(claimed - near, -SWEEP_TOLERANCE * contact.size) - contact.ignoredDepth;
  // That can be a depth which the pair never reaches, even as it passes right through.
  const deepest = SAFE_DEPTH * (contact.pieceA.size + contact.pieceB.size);
  return greater(past, -greater(deepest, contact.ignoredDepth) - near);
}

/** @inline */
function targetOf(contact: Contact): f64 {
  const isSolversOwn = contact.isSolved || contact.isListed(Listed.Stuck);
  return isSolversOwn ? depthPastLane(contact) : PRECISION * contact.size;
}

/** Looks for the next impact of a pair that turned out not to strike at `now`. */
export function scheduleLater(contact: Contact, now: f64, agenda: Agenda): void {
  // At an absurd speed, there would be no end of such looks. At an absurd spin, no number of them would tell anything.
  const mostLooks: f64 = SWEEP_ROUNDS * SWEEP_ROUNDS;
  if (contact.turning(contact.bodyA.sweep, contact.bodyB.sweep) > mostLooks * contact.size) return;
  const wait = (SPECULATIVE_GAP * contact.size) / relativeSweep(contact);
  schedule(contact, now + greater(wait, 1 / mostLooks), targetOf(contact), agenda);
}

/** The most that the two outlines move against each other in a substep. */
function relativeSweep(contact: Contact): f64 {
  const a = contact.bodyA.sweep;
  const b = contact.bodyB.sweep;
  return Math.abs(xOf(b) - xOf(a)) + Math.abs(yOf(b) - yOf(a)) + contact.turning(a, b);
}

/** Whether two bodies in a crowd can do without a sweep in this substep. A solved pair may be deep already, and goes by its lane. */
function canWaitForSolver(contact: Contact): bool {
  const shift = abs(sub(contact.bodyA.sweep, contact.bodyB.sweep));
  return !contact.isSolved && isInCrowd(contact) && along(shift, 1, 1) < safeDepth(contact);
}

/**
 * For a solved pair in a crowd. Its lane saves a sweep if the pair surely stays shallow, or is plainly sinking in faster than
 * the solver stops it. Returns whether it does.
 */
function scheduleByLane(contact: Contact, now: f64, agenda: Agenda): bool {
  const moveA = unseenMove(contact.bodyA, contact.lanes!.level, agenda);
  const moveB = unseenMove(contact.bodyB, contact.lanes!.level, agenda);
  // The points of a spinner soon mislead, and it could creep through a wall.
  if (!areGrains(contact) && hasSpinner(contact)) {
    stick(contact, agenda);
    if (needsTruePoints(contact)) return false;
  }
  const spare = safeDepth(contact);
  if (project(normalOf(contact), sub(moveA, moveB)) - gapOf(contact) < spare) {
    dequeue(contact, agenda);
    return true;
  }
  if (spare < SWEEP_TOLERANCE * contact.size || needsTruePoints(contact)) return false;
  // Each point by its own gap. A plank that is deep at one end may swing the other down, and would be held for good.
  let due = sinksAt(contact, false, moveA, moveB, now);
  if (hasTwoPoints(contact)) due = lesser(due, sinksAt(contact, true, moveA, moveB, now));
  setDue(contact, due, agenda);
  return true;
}

/** The share of the substep at which a point of a lane sinks in too far, or infinity. */
function sinksAt(contact: Contact, second: bool, moveA: v128, moveB: v128, now: f64): f64 {
  const tolerance = SWEEP_TOLERANCE * contact.size;
  const gap = gapAt(contact, second);
  const closing = closingAt(contact, second, contact.bodyA.sweep, contact.bodyB.sweep);
  const ahead = closing * (1 - now);
  let excess = closingAt(contact, second, moveA, moveB) - gap - tolerance;
  // Of two grains that are deep in each other, the one behind gets a little further, or one that is stuck would stop a whole flow for good.
  if (gap < -contact.size && areGrains(contact))
    excess = lesser(excess, ahead - BURIED_DEPTH * contact.size);
  return lesser(excess, ahead - tolerance) > 0 ? greater(now, 1 - excess / closing) : Infinity;
}

/** Why a body has left the path for which its pairs were checked. */
export enum Cause {
  Solver,
  DeadHit,
  Rebound,
}

/** Looks again at the pairs of a body, from the share `now` of the substep on, but for one. Returns the effort. */
export function replan(
  body: Body,
  now: f64,
  cause: Cause,
  skipped: Contact | null,
  agenda: Agenda,
): f32 {
  const near = localList<Contact>();
  const sweep = body.sweep;
  body.impacts.strays = false;
  const isBrief = willHardlyKeepTo(sweep, body);
  const ahead = isBrief ? 0 : world.substepsLeft;
  if (!isBrief) expectSweep(body, sweep);
  else if (body.impacts.hold != Hold.Jam) expectBriefly(body, sweep);
  extendBoxes(body, scale(sweep, 1 - now), scale(sweep, ahead));
  let effort: f32 = 0;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    if (cause != Cause.Solver) effort += forgetClearances(piece);
    listNearPairs(piece, now, ahead, near);
  }
  for (let index = 0; index < near.length; index++) {
    const contact = near.at(index);
    if (contact.isSensor) senseLater(contact, agenda);
    else if (contact.isExcluded || contact == skipped) continue;
    // Hot pairs are scheduled after the solver's move, so they know of it.
    else if (contact.isListed(Listed.Hot) && cause == Cause.Solver) continue;
    else if (contact.isSolved) replanSolved(contact, now, cause == Cause.Rebound, agenda);
    else if (contact.has(ContactTrait.Round) || contact.isListed(Listed.Hot) || mayClose(contact))
      schedule(contact, now, targetOf(contact), agenda);
  }
  return effort;
}

/** It is held, knocked far aside, or fast in a crowd. Its boxes and plans then end with this substep. @inline */
function willHardlyKeepTo(sweep: v128, body: Body): bool {
  return (
    body.impacts.hold != Hold.None ||
    outrunsItself(body, scale(sub(sweep, body.path.expectedSweep), world.substeps)) ||
    (isJostled(body) && outrunsItself(body, scale(sweep, world.substeps)))
  );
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

function isBouncing(contact: Contact): bool {
  const speed = closingSpeedOf(contact);
  if (speed <= 0) return false;
  const normal = normalOf(contact);
  return bounces(contact, speed, pressingAcceleration(contact, xOf(normal), yOf(normal)));
}

/** The solver holds such a pair, unless it bounces or its points no longer describe it. */
function replanSolved(contact: Contact, now: f64, struck: bool, agenda: Agenda): void {
  if (isInCrowd(contact) && scheduleByLane(contact, now, agenda)) return;
  const fast = relativeSweep(contact) * world.substeps > SWEEP_TOLERANCE * contact.size;
  const bouncing = contact.restitution > 0 && isBouncing(contact);
  // A lane that was confirmed for the old path is an endless plane, which the new one could hit.
  // An assembly keeps it all the same, since a strike would stop one link and let its joints open.
  const misleads =
    fast &&
    !contact.lanes!.isDirect &&
    (struck || hasSpinner(contact) || !contact.isBetweenDynamic);
  // Without its lane, a pair that is crushed would be taken for one that passes a one-way shape.
  const isDeep = contact.ignoredDepth > 0 || gapOf(contact) < -deepestLanding(contact.size);
  if ((bouncing || misleads) && loadOf(contact) == 0 && !isDeep) {
    forgetLoad(contact);
    makeHot(contact, agenda);
    schedule(contact, now, targetOf(contact), agenda);
  } else if (bouncing) schedule(contact, now, PRECISION * contact.size, agenda);
  else if (fast) schedule(contact, now, depthPastLane(contact), agenda);
  else dequeue(contact, agenda);
}

function hasSpinner(contact: Contact): bool {
  return sweepsRound(contact.bodyA) || sweepsRound(contact.bodyB);
}

/** @inline */
function sweepsRound(body: Body): bool {
  return spinsFast(body, scale(body.sweep, world.substeps));
}
