// Moves motions between four pairs of bodies and the lanes of a block.
import { Body } from "../bodies/body";
import { add, highHalves, lowHalves, mul, neg, sub, zero, zipHigh, zipLow } from "../math/wide";
import { Block, SolverBlock } from "./lanes";

export const VELOCITY: usize = offsetof<Body>("velocity");
export const MOVED: usize = offsetof<Body>("moved");
export const ADVANCE: usize = offsetof<Body>("advance");
export const SIDE_A: usize = offsetof<Block>("bodiesA");
export const SIDE_B: usize = offsetof<Block>("bodiesB");

/** The address of one lane's body. @inline */
function bodyAt(block: Block, side: usize, lane: usize): usize {
  return load<usize>(changetype<usize>(block) + (side + lane * 4));
}

/** @inline */
function difference(block: Block, field: usize, lane: usize): v128 {
  const a = v128.load(bodyAt(block, SIDE_A, lane) + field);
  return sub(v128.load(bodyAt(block, SIDE_B, lane) + field), a);
}

/** B's motion less A's in the first two lanes: (x0, x1, y0, y1). @inline */
export function firstPair(block: Block, field: usize): v128 {
  return zipLow(difference(block, field, 0), difference(block, field, 1));
}

/** The same in the last two lanes. Halves of the two pairs make the x and the y vector. @inline */
export function secondPair(block: Block, field: usize): v128 {
  return zipLow(difference(block, field, 2), difference(block, field, 3));
}

/** The angular part of a motion of the four bodies on one side. @inline */
export function angles(block: Block, side: usize, field: usize): v128 {
  const first = v128.load(bodyAt(block, side, 0) + field);
  const second = v128.load(bodyAt(block, side, 1) + field);
  const third = v128.load(bodyAt(block, side, 2) + field);
  const fourth = v128.load(bodyAt(block, side, 3) + field);
  return lowHalves(zipHigh(first, second), zipHigh(third, fourth));
}

/** An immovable body may stand in several lanes. It gains nothing, so every store agrees. @inline */
function addToVelocities(block: Block, side: usize, x: v128, y: v128, spin: v128): void {
  const body0 = bodyAt(block, side, 0);
  const body1 = bodyAt(block, side, 1);
  const body2 = bodyAt(block, side, 2);
  const body3 = bodyAt(block, side, 3);
  const linearLow = zipLow(x, y);
  const linearHigh = zipHigh(x, y);
  const spinLow = zipLow(spin, zero());
  const spinHigh = zipHigh(spin, zero());
  const velocity0 = add(v128.load(body0, VELOCITY), lowHalves(linearLow, spinLow));
  const velocity1 = add(v128.load(body1, VELOCITY), highHalves(linearLow, spinLow));
  const velocity2 = add(v128.load(body2, VELOCITY), lowHalves(linearHigh, spinHigh));
  const velocity3 = add(v128.load(body3, VELOCITY), highHalves(linearHigh, spinHigh));
  v128.store(body0, velocity0, VELOCITY);
  v128.store(body1, velocity1, VELOCITY);
  v128.store(body2, velocity2, VELOCITY);
  v128.store(body3, velocity3, VELOCITY);
}

/** Gives B the impulse (x, y) and `turnB`, and A the opposite of (x, y) and of `turnA`. @inline */
export function applyImpulses(
  block: SolverBlock,
  x: v128,
  y: v128,
  turnA: v128,
  turnB: v128,
): void {
  const shareA = neg(block.invMassA);
  const spinA = mul(neg(block.invInertiaA), turnA);
  addToVelocities(block, SIDE_A, mul(shareA, x), mul(shareA, y), spinA);
  const shareB = block.invMassB;
  addToVelocities(block, SIDE_B, mul(shareB, x), mul(shareB, y), mul(block.invInertiaB, turnB));
}
