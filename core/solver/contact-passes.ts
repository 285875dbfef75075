// The solver's passes over contacts: Erin Catto's soft step, on Jacobians that stay fixed.
import { PointBlock, TwoPointBlock } from "../contacts/contact";
import { add, clamp, cross, dot, highHalves, lowHalves, max, min, mul, neg } from "../math/wide";
import { reciprocal, splat, sub, zero } from "../math/wide";
import { CONTACT_LEAK, CONTACT_PUSH } from "../tuning";
import { MOVED, SIDE_A, SIDE_B, VELOCITY } from "./gather";
import { angles, applyImpulses, firstPair, secondPair } from "./gather";
import { LaneKind, Lanes } from "./lanes";

export function warmStartContacts(lanes: Lanes): void {
  const twoPoints = lanes.kind == LaneKind.TwoPoints;
  for (let at = lanes.start, end = lanes.end; at < end; at += lanes.blockSize) {
    const block = changetype<TwoPointBlock>(at);
    const slide = block.slideImpulse;
    let push = block.impulse;
    let turnA = add(dot(block.armA, block.slideArmA, push, slide), block.rollImpulse);
    let turnB = add(dot(block.armB, block.slideArmB, push, slide), block.rollImpulse);
    if (twoPoints) {
      push = add(push, block.secondImpulse);
      turnA = add(turnA, mul(block.secondArmA, block.secondImpulse));
      turnB = add(turnB, mul(block.secondArmB, block.secondImpulse));
    }
    applyAlongNormal(block, push, slide, turnA, turnB);
  }
}

// Each pass is a function of its own, so that the engine compiles and tiers it up alone.

export function solveOnePoint(lanes: Lanes, rate: f32): void {
  pass(lanes, rate, false, false);
}

export function solveTwoPoints(lanes: Lanes, rate: f32): void {
  pass(lanes, rate, true, false);
}

export function relaxOnePoint(lanes: Lanes, rate: f32): void {
  pass(lanes, rate, false, true);
}

export function relaxTwoPoints(lanes: Lanes, rate: f32): void {
  pass(lanes, rate, true, true);
}

/**
 * Solving pushes overlaps out, softly. Relaxing follows the move, and takes the speed of that push
 * away again. `rate` is substeps per second. @inline
 */
function pass(lanes: Lanes, rate: f32, twoPoints: bool, relaxing: bool): void {
  const size = twoPoints ? offsetof<TwoPointBlock>() : offsetof<PointBlock>();
  const closeRate = splat(rate);
  const pushRate = splat(rate * CONTACT_PUSH);
  const leak = splat(CONTACT_LEAK);
  for (let at = lanes.start, end = lanes.end; at < end; at += size) {
    const block = changetype<TwoPointBlock>(at);
    if (relaxing) updateGaps(block, twoPoints);
    const low = firstPair(block, VELOCITY);
    const high = secondPair(block, VELOCITY);
    const speedX = lowHalves(low, high);
    const speedY = highHalves(low, high);
    const spinA = angles(block, SIDE_A, VELOCITY);
    const spinB = angles(block, SIDE_B, VELOCITY);
    const opening = dot(speedX, speedY, block.normalX, block.normalY);
    const sliding = sub(cross(block.normalX, block.normalY, speedX, speedY), block.surfaceSpeed);

    const before = block.impulse;
    const surplus = add(
      add(opening, spareSpeed(block.gap, closeRate, pushRate, relaxing)),
      cross(block.armB, block.armA, spinA, spinB),
    );
    let load = zero();
    let push = zero();
    let turnA = zero();
    let turnB = zero();
    if (twoPoints) {
      const secondBefore = block.secondImpulse;
      const secondSurplus = add(
        add(opening, spareSpeed(block.secondGap, closeRate, pushRate, relaxing)),
        cross(block.secondArmB, block.secondArmA, spinA, spinB),
      );
      const given = dot(block.response, block.crossResponse, before, secondBefore);
      const secondGiven = dot(block.crossResponse, block.secondResponse, before, secondBefore);
      solveBothPoints(
        block,
        sub(kept(given, block.gap, leak, relaxing), surplus),
        sub(kept(secondGiven, block.secondGap, leak, relaxing), secondSurplus),
      );
      const change = sub(block.impulse, before);
      const secondChange = sub(block.secondImpulse, secondBefore);
      load = add(block.impulse, block.secondImpulse);
      push = add(change, secondChange);
      turnA = dot(block.armA, block.secondArmA, change, secondChange);
      turnB = dot(block.armB, block.secondArmB, change, secondChange);
    } else {
      load = max(zero(), sub(kept(before, block.gap, leak, relaxing), mul(block.mass, surplus)));
      block.impulse = load;
      push = sub(load, before);
      turnA = mul(block.armA, push);
      turnB = mul(block.armB, push);
    }
    if (relaxing) block.stepImpulse = add(block.stepImpulse, load);

    const newSpinA = sub(spinA, mul(block.invInertiaA, turnA));
    const newSpinB = add(spinB, mul(block.invInertiaB, turnB));
    const slip = add(sliding, cross(block.slideArmB, block.slideArmA, newSpinA, newSpinB));
    const slide = frictionImpulse(block, load, slip);
    turnA = add(turnA, mul(block.slideArmA, slide));
    turnB = add(turnB, mul(block.slideArmB, slide));
    if (v128.any_true(block.rollingArm)) {
      const gained = dot(block.invInertiaA, block.invInertiaB, turnA, turnB);
      const roll = rollingImpulse(block, load, add(sub(spinB, spinA), gained));
      turnA = add(turnA, roll);
      turnB = add(turnB, roll);
    }
    applyAlongNormal(block, push, slide, turnA, turnB);
  }
}

/** @inline */
function updateGaps(block: TwoPointBlock, twoPoints: bool): void {
  const low = firstPair(block, MOVED);
  const high = secondPair(block, MOVED);
  const turnA = angles(block, SIDE_A, MOVED);
  const turnB = angles(block, SIDE_B, MOVED);
  const opened = dot(lowHalves(low, high), highHalves(low, high), block.normalX, block.normalY);
  block.gap = add(block.gap, add(opened, cross(block.armB, block.armA, turnA, turnB)));
  if (!twoPoints) return;
  const turned = cross(block.secondArmB, block.secondArmA, turnA, turnB);
  block.secondGap = add(block.secondGap, add(opened, turned));
}

/** The speed at which a gap may close, which is negative while an overlap is pushed out. @inline */
function spareSpeed(gap: v128, closeRate: v128, pushRate: v128, relaxing: bool): v128 {
  if (relaxing) return mul(max(gap, zero()), closeRate);
  return max(mul(gap, closeRate), mul(gap, pushRate));
}

/** What is left of a past impulse after the leak of an overlapping contact. @inline */
function kept(impulse: v128, gap: v128, leak: v128, relaxing: bool): v128 {
  if (relaxing) return impulse;
  return sub(impulse, v128.and(mul(impulse, leak), f32x4.lt(gap, zero())));
}

/**
 * The two impulses, neither negative, that add at least the wanted speed at each point. Starting
 * from the second's share when both push, one round of solving them in turn is exact. @inline
 */
function solveBothPoints(block: TwoPointBlock, wanted: v128, secondWanted: v128): void {
  const together = max(zero(), dot(block.inverseCross, block.inverseSecond, wanted, secondWanted));
  const dependent = f32x4.eq(block.inverseSecond, zero());
  const guess = v128.or(together, v128.and(block.secondImpulse, dependent));
  const impulse = max(zero(), mul(block.mass, sub(wanted, mul(block.crossResponse, guess))));
  const rest = sub(secondWanted, mul(block.crossResponse, impulse));
  block.impulse = impulse;
  block.secondImpulse = max(zero(), mul(block.secondMass, rest));
}

/** Coulomb friction: the impulse that stops the slip, as far as the load allows. @inline */
function frictionImpulse(block: PointBlock, load: v128, slip: v128): v128 {
  const limit = mul(block.friction, load);
  const before = block.slideImpulse;
  const allowed = min(max(sub(before, mul(block.slideMass, slip)), neg(limit)), limit);
  block.slideImpulse = allowed;
  return sub(allowed, before);
}

/** @inline */
function rollingImpulse(block: PointBlock, load: v128, spin: v128): v128 {
  const limit = mul(block.rollingArm, load);
  const inertia = reciprocal(add(block.invInertiaA, block.invInertiaB));
  const before = block.rollImpulse;
  const allowed = clamp(sub(before, mul(inertia, spin)), neg(limit), limit);
  block.rollImpulse = allowed;
  return sub(allowed, before);
}

/** @inline */
function applyAlongNormal(block: PointBlock, push: v128, slide: v128, a: v128, b: v128): void {
  const x = cross(block.normalX, block.normalY, slide, push);
  const y = dot(block.normalY, block.normalX, push, slide);
  applyImpulses(block, x, y, a, b);
}
