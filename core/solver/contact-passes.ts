// The arithmetic of contacts, for a run of blocks: Erin Catto's soft step, on fixed Jacobians.
// A pass is given the run's first annex only if some contact has rare friction, or is carried round.
import { Exchange, Relative } from "../graph/gather";
import { add, clamp, cross, div, dot, max, min, mul, reciprocal, sub, zero } from "../math/wide";
import { AnnexBlock, PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { SolverConstants } from "./constants";

/** @inline */
function blockSize(twoPoints: bool): usize {
  return twoPoints ? offsetof<TwoPointBlock>() : offsetof<PointBlock>();
}

export function warmStartContacts(
  start: usize,
  end: usize,
  firstAnnex: AnnexBlock | null,
  twoPoints: bool,
  opensStep: bool,
  exchanges: Exchange,
): void {
  const size = blockSize(twoPoints);
  let annex = firstAnnex;
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    const block = changetype<TwoPointBlock>(at);
    if (opensStep) block.stepImpulse = zero();
    const slide = block.slideImpulse;
    let push = block.impulse;
    let turnA = dot(block.armA, block.slideArmA, push, slide);
    let turnB = dot(block.armB, block.slideArmB, push, slide);
    if (annex) {
      turnA = add(turnA, annex.rollImpulse);
      turnB = add(turnB, annex.rollImpulse);
      annex = annex.next;
    }
    if (twoPoints) {
      push = add(push, block.secondImpulse);
      turnA = add(turnA, mul(block.secondArmA, block.secondImpulse));
      turnB = add(turnB, mul(block.secondArmB, block.secondImpulse));
    }
    giveImpulses(block, exchange, push, slide, turnA, turnB);
  }
}

/** A body that is carried round moves along the chord of its arc, which is its velocity turned half way. */
export function aimAlongArcs(
  start: usize,
  end: usize,
  size: usize,
  firstAnnex: AnnexBlock,
  exchanges: Exchange,
): void {
  let annex = firstAnnex;
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    const velocity = exchange.velocity;
    const x = velocity.x;
    velocity.x = add(x, mul(annex.halfTurn, velocity.y));
    velocity.y = sub(velocity.y, mul(annex.halfTurn, x));
    annex = annex.next;
  }
}

// Each pass is a function of its own, so that the engine compiles and tiers it up alone.

export function solveOnePoint(
  start: usize,
  end: usize,
  firstAnnex: AnnexBlock | null,
  exchanges: Exchange,
  constants: SolverConstants,
): void {
  pushApart(start, end, false, false, exchanges, constants);
  applyFriction(start, end, firstAnnex, false, false, exchanges);
}

export function solveTwoPoints(
  start: usize,
  end: usize,
  firstAnnex: AnnexBlock | null,
  exchanges: Exchange,
  constants: SolverConstants,
): void {
  pushApart(start, end, true, false, exchanges, constants);
  applyFriction(start, end, firstAnnex, true, false, exchanges);
}

export function relaxOnePoint(
  start: usize,
  end: usize,
  firstAnnex: AnnexBlock | null,
  exchanges: Exchange,
  constants: SolverConstants,
): void {
  pushApart(start, end, false, true, exchanges, constants);
  applyFriction(start, end, firstAnnex, false, true, exchanges);
}

export function relaxTwoPoints(
  start: usize,
  end: usize,
  firstAnnex: AnnexBlock | null,
  exchanges: Exchange,
  constants: SolverConstants,
): void {
  pushApart(start, end, true, true, exchanges, constants);
  applyFriction(start, end, firstAnnex, true, true, exchanges);
}

/** What `pushApart` hands on to `applyFriction`, in the place of the moves, which it has used up. */
@unmanaged
export class Push {
  impulse: v128;
  turnA: v128;
  turnB: v128;
  load: v128;
}

/** The impulses along the normal. @inline */
function pushApart(
  start: usize,
  end: usize,
  twoPoints: bool,
  relaxing: bool,
  exchanges: Exchange,
  constants: SolverConstants,
): void {
  const size = blockSize(twoPoints);
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    const block = changetype<TwoPointBlock>(at);
    const push = changetype<Push>(exchange.moved);
    const armA = block.armA;
    const armB = block.armB;
    let gap = block.gap;
    const opened = relaxing ? alongNormal(block, exchange.moved) : zero();
    if (relaxing) {
      gap = add(gap, add(opened, byTurning(armA, armB, exchange.moved)));
      block.gap = gap;
    }
    const opening = alongNormal(block, exchange.velocity);
    const speed = add(opening, byTurning(armA, armB, exchange.velocity));
    const before = block.impulse;
    if (!twoPoints) {
      const softening = mul(
        softnessAt(block, gap),
        stillNeeded(mul(block.response, before), speed),
      );
      const surplus = add(speed, spareSpeed(gap, softening, relaxing, constants));
      const load = max(zero(), sub(before, mul(block.mass, surplus)));
      push.load = load;
      if (relaxing) {
        exchange.work = mul(load, surplus);
        block.stepImpulse = add(block.stepImpulse, load);
      }
      const change = sub(load, before);
      block.impulse = load;
      if (relaxing && constants.isFine) block.impulse = eased(load, before, constants);
      push.impulse = change;
      push.turnA = mul(armA, change);
      push.turnB = mul(armB, change);
      continue;
    }

    const secondArmA = block.secondArmA;
    const secondArmB = block.secondArmB;
    let secondGap = block.secondGap;
    if (relaxing) {
      secondGap = add(secondGap, add(opened, byTurning(secondArmA, secondArmB, exchange.moved)));
      block.secondGap = secondGap;
    }
    const secondSpeed = add(opening, byTurning(secondArmA, secondArmB, exchange.velocity));
    const secondBefore = block.secondImpulse;
    const shared = block.crossResponse;
    const given = dot(block.response, shared, before, secondBefore);
    const secondGiven = dot(shared, block.secondResponse, before, secondBefore);
    const softness = softnessAt(block, min(gap, secondGap));
    const surplus = add(
      speed,
      spareSpeed(gap, mul(softness, stillNeeded(given, speed)), relaxing, constants),
    );
    const secondSpare = spareSpeed(
      secondGap,
      mul(softness, stillNeeded(secondGiven, secondSpeed)),
      relaxing,
      constants,
    );
    const secondSurplus = add(secondSpeed, secondSpare);
    const wanted = sub(given, surplus);
    const secondWanted = sub(secondGiven, secondSurplus);

    // From the second's share when both points push, one round of solving them in turn is exact.
    const together = dot(block.inverseCross, block.inverseSecond, wanted, secondWanted);
    const dependent = f32x4.eq(block.inverseSecond, zero());
    const guess = v128.or(max(zero(), together), v128.and(secondBefore, dependent));
    const load = max(zero(), mul(block.mass, sub(wanted, mul(shared, guess))));
    const secondLoad = max(zero(), mul(block.secondMass, sub(secondWanted, mul(shared, load))));
    push.load = add(load, secondLoad);
    if (relaxing) {
      exchange.work = dot(load, secondLoad, surplus, secondSurplus);
      block.stepImpulse = add(block.stepImpulse, add(load, secondLoad));
    }
    const change = sub(load, before);
    const secondChange = sub(secondLoad, secondBefore);
    block.impulse = load;
    block.secondImpulse = secondLoad;
    if (relaxing && constants.isFine) {
      // Both points alike, or the load would shift from one to the other, and tip the body.
      const total = eased(push.load, add(before, secondBefore), constants);
      const kept = min(constants.one, div(total, push.load));
      block.impulse = mul(load, kept);
      block.secondImpulse = mul(secondLoad, kept);
    }

    push.impulse = add(change, secondChange);
    push.turnA = dot(armA, secondArmA, change, secondChange);
    push.turnB = dot(armB, secondArmB, change, secondChange);
  }
}

/** Sliding and rolling friction, under the load that the contact now bears. @inline */
function applyFriction(
  start: usize,
  end: usize,
  firstAnnex: AnnexBlock | null,
  twoPoints: bool,
  relaxing: bool,
  exchanges: Exchange,
): void {
  let annex = firstAnnex;
  const size = blockSize(twoPoints);
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    const block = changetype<PointBlock>(at);
    const push = changetype<Push>(exchange.moved);
    const velocity = exchange.velocity;
    const load = push.load;

    const armA = block.slideArmA;
    const armB = block.slideArmB;
    const spinA = sub(velocity.angleA, mul(block.invInertiaA, push.turnA));
    const spinB = add(velocity.angleB, mul(block.invInertiaB, push.turnB));
    let sliding = cross(block.normalX, block.normalY, velocity.x, velocity.y);
    if (annex) sliding = add(sub(sliding, annex.surfaceSpeed), mul(annex.skew, push.impulse));
    const slip = add(sliding, cross(armB, armA, spinA, spinB));
    const slide = frictionImpulse(block, load, slip);
    if (relaxing) exchange.work = add(exchange.work, max(zero(), mul(block.slideImpulse, slip)));
    let turnA = add(push.turnA, mul(armA, slide));
    let turnB = add(push.turnB, mul(armB, slide));
    if (annex && v128.any_true(annex.rollingArm)) {
      const gained = dot(block.invInertiaA, block.invInertiaB, turnA, turnB);
      const spin = add(sub(velocity.angleB, velocity.angleA), gained);
      const roll = rollingImpulse(block, annex, load, spin);
      turnA = add(turnA, roll);
      turnB = add(turnB, roll);
    }
    if (annex) annex = annex.next;
    giveImpulses(block, exchange, push.impulse, slide, turnA, turnB);
  }
}

/** @inline */
function alongNormal(block: PointBlock, motion: Relative): v128 {
  return dot(motion.x, motion.y, block.normalX, block.normalY);
}

/** @inline */
function byTurning(armA: v128, armB: v128, motion: Relative): v128 {
  return sub(mul(armB, motion.angleB), mul(armA, motion.angleA));
}

/**
 * The share of its load that a contact forgets while it overlaps. It holds for both points, since a rigid one
 * beside a soft one would swap the load with it for ever. @inline
 */
function softnessAt(block: PointBlock, leastGap: v128): v128 {
  return v128.and(block.softness, f32x4.lt(leastGap, zero()));
}

/** The speed that a load gave, less what only opens the contact. Otherwise it would sink after a blow, as if that went on. @inline */
function stillNeeded(given: v128, opening: v128): v128 {
  return sub(given, max(zero(), opening));
}

/**
 * The speed at which a gap may close, which is negative while an overlap is pushed out. `softening` is
 * the speed that the forgotten load gave. @inline
 */
function spareSpeed(gap: v128, softening: v128, relaxing: bool, constants: SolverConstants): v128 {
  if (relaxing) return max(mul(gap, constants.rate), zero());
  const soft = max(
    add(mul(gap, constants.contactPush), softening),
    mul(gap, constants.contactRecovery),
  );
  return max(mul(gap, constants.rate), soft);
}

/** Coulomb friction: the impulse that stops the slip, as far as the load allows. @inline */
function frictionImpulse(block: PointBlock, load: v128, slip: v128): v128 {
  const limit = mul(block.friction, load);
  const before = block.slideImpulse;
  const allowed = min(max(sub(before, mul(block.slideMass, slip)), sub(zero(), limit)), limit);
  block.slideImpulse = allowed;
  return sub(allowed, before);
}

/** @inline */
function rollingImpulse(block: PointBlock, annex: AnnexBlock, load: v128, spin: v128): v128 {
  const limit = mul(annex.rollingArm, load);
  const inertia = reciprocal(add(block.invInertiaA, block.invInertiaB));
  const before = annex.rollImpulse;
  const allowed = clamp(sub(before, mul(inertia, spin)), sub(zero(), limit), limit);
  annex.rollImpulse = allowed;
  return sub(allowed, before);
}

/** @inline */
export function giveImpulses(
  block: PointBlock,
  exchange: Exchange,
  push: v128,
  slide: v128,
  turnA: v128,
  turnB: v128,
): void {
  const normalX = block.normalX;
  const normalY = block.normalY;
  exchange.impulses.x = sub(mul(normalX, push), mul(normalY, slide));
  exchange.impulses.y = add(mul(normalY, push), mul(normalX, slide));
  exchange.impulses.turnA = turnA;
  exchange.impulses.turnB = turnB;
}

/**
 * The load to start the next substep with. Overdoing a drop stills the quiver of a stiff stack. The bodies
 * do not feel it in this pass, or light ones would chatter. @inline
 */
function eased(load: v128, before: v128, constants: SolverConstants): v128 {
  return max(zero(), add(load, mul(constants.contactEase, min(zero(), sub(load, before)))));
}
