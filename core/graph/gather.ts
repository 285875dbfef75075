// Moves motions between bodies and the lanes of blocks. A pass gathers for a run of blocks, then
// computes, then scatters. Short loops let the processor work on several blocks at once, and that
// hides both cache misses and the long chain of arithmetic in each.
import { add, highHalves, lowHalves, mul, sub, zero, zipHigh, zipLow } from "../math/wide";
import { SHELF } from "../memory/space";
import { Body, BodyPlan, BodyState, Shelf } from "../records/body";
import { Block, Lanes, SolverBlock } from "../records/lanes";

/** B's linear motion less A's, and the angular motion of each, for four pairs. */
@unmanaged
export class Relative {
  x: v128;
  y: v128;
  angleA: v128;
  angleB: v128;
}

/** B gets the impulse (x, y) and `turnB`. A gets the opposite of (x, y) and of `turnA`. */
@unmanaged
export class Impulses {
  x: v128;
  y: v128;
  turnA: v128;
  turnB: v128;
}

/** What passes between the phases for one block. */
@unmanaged
export class Exchange {
  /** Each contact's impulses, times the speeds at which the relax pass found it giving way to them. */
  work: v128;

  @inline get velocity(): Relative {
    return changetype<Relative>(changetype<usize>(this) + offsetof<Exchange>());
  }

  @inline get moved(): Relative {
    return changetype<Relative>(changetype<usize>(this.velocity) + offsetof<Relative>());
  }

  /** They replace the velocity. */
  @inline get impulses(): Impulses {
    return changetype<Impulses>(this.velocity);
  }

  @inline get next(): Exchange {
    return changetype<Exchange>(changetype<usize>(this) + EXCHANGE_SIZE);
  }
}

const EXCHANGE_SIZE: usize = offsetof<Exchange>() + 2 * offsetof<Relative>();
/** Few enough that a run's blocks and bodies stay in the first-level cache. */
const RUN: usize = 16;
/** Room for the exchanges of one run. @inline */
export function localExchanges(): Exchange {
  return changetype<Exchange>(memory.data((RUN * EXCHANGE_SIZE) as i32, 16));
}

const VELOCITY: usize = SHELF * Shelf.State + offsetof<BodyState>("velocity");
const UNCONSTRAINED: usize = SHELF * Shelf.State + offsetof<BodyState>("unconstrained");
const MOVED: usize = SHELF * Shelf.State + offsetof<BodyState>("moved");
const ADVANCE: usize = SHELF * Shelf.Plan + offsetof<BodyPlan>("advance");
const SIDE_A: usize = offsetof<Block>("bodiesA");
const SIDE_B: usize = offsetof<Block>("bodiesB");

/** The end of the run that starts at a block. Blocks that may share a body go one by one. @inline */
export function runEnd(lanes: Lanes, start: usize): usize {
  return min(lanes.end, start + lanes.blockSize * (lanes.spacing == 1 ? RUN : 1));
}

/** The address of one lane's body. @inline */
function bodyAt(block: usize, side: usize, lane: usize): usize {
  return load<usize>(block + (side + lane * 4));
}

/** @inline */
function gatherBlock(block: usize, field: usize, into: Relative): void {
  const a0 = v128.load(bodyAt(block, SIDE_A, 0) + field);
  const a1 = v128.load(bodyAt(block, SIDE_A, 1) + field);
  const a2 = v128.load(bodyAt(block, SIDE_A, 2) + field);
  const a3 = v128.load(bodyAt(block, SIDE_A, 3) + field);
  const b0 = v128.load(bodyAt(block, SIDE_B, 0) + field);
  const b1 = v128.load(bodyAt(block, SIDE_B, 1) + field);
  const b2 = v128.load(bodyAt(block, SIDE_B, 2) + field);
  const b3 = v128.load(bodyAt(block, SIDE_B, 3) + field);
  const low = zipLow(sub(b0, a0), sub(b1, a1));
  const high = zipLow(sub(b2, a2), sub(b3, a3));
  into.x = lowHalves(low, high);
  into.y = highHalves(low, high);
  into.angleA = lowHalves(zipHigh(a0, a1), zipHigh(a2, a3));
  into.angleB = lowHalves(zipHigh(b0, b1), zipHigh(b2, b3));
}

export function gatherVelocities(start: usize, end: usize, size: usize, exchanges: Exchange): void {
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    gatherBlock(at, VELOCITY, exchange.velocity);
  }
}

export function gatherMoves(start: usize, end: usize, size: usize, exchanges: Exchange): void {
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    gatherBlock(at, MOVED, exchange.moved);
  }
}

export function gatherAdvances(start: usize, end: usize, size: usize, exchanges: Exchange): void {
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    gatherBlock(at, ADVANCE, exchange.moved);
  }
}

/** An immovable body may stand in several lanes. It gains nothing, so every store agrees. @inline */
function addToBodies(block: usize, side: usize, field: usize, x: v128, y: v128, spin: v128): void {
  const body0 = bodyAt(block, side, 0);
  const body1 = bodyAt(block, side, 1);
  const body2 = bodyAt(block, side, 2);
  const body3 = bodyAt(block, side, 3);
  const linearLow = zipLow(x, y);
  const linearHigh = zipHigh(x, y);
  const spinLow = zipLow(spin, zero());
  const spinHigh = zipHigh(spin, zero());
  const velocity0 = gained(body0, side, field, lowHalves(linearLow, spinLow));
  const velocity1 = gained(body1, side, field, highHalves(linearLow, spinLow));
  const velocity2 = gained(body2, side, field, lowHalves(linearHigh, spinHigh));
  const velocity3 = gained(body3, side, field, highHalves(linearHigh, spinHigh));
  v128.store(body0 + field, velocity0);
  v128.store(body1 + field, velocity1);
  v128.store(body2 + field, velocity2);
  v128.store(body3 + field, velocity3);
}

/** @inline */
function gained(body: usize, side: usize, field: usize, change: v128): v128 {
  const velocity = v128.load(body + field);
  return side == SIDE_A ? sub(velocity, change) : add(velocity, change);
}

/** @inline */
function scatterBlock(at: usize, field: usize, exchange: Exchange): void {
  const block = changetype<SolverBlock>(at);
  const x = exchange.impulses.x;
  const y = exchange.impulses.y;
  const spinA = mul(block.invInertiaA, exchange.impulses.turnA);
  addToBodies(at, SIDE_A, field, mul(block.invMassA, x), mul(block.invMassA, y), spinA);
  const spinB = mul(block.invInertiaB, exchange.impulses.turnB);
  addToBodies(at, SIDE_B, field, mul(block.invMassB, x), mul(block.invMassB, y), spinB);
}

export function scatterImpulses(start: usize, end: usize, size: usize, exchanges: Exchange): void {
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next)
    scatterBlock(at, VELOCITY, exchange);
}

/** The impulses count as forces, so the next warm start leaves them out. */
export function takeFromWarmStarts(block: usize, exchange: Exchange): void {
  scatterBlock(block, UNCONSTRAINED, exchange);
}

/** A lane has one mass for both axes, so what it has given along a locked one is taken away again. */
export function keepLocks(start: usize, end: usize, size: usize): void {
  for (let at = start; at < end; at += size) {
    for (let lane: usize = 0; lane < 8; lane++) {
      const body = changetype<Body>(bodyAt(at, lane < 4 ? SIDE_A : SIDE_B, lane & 3));
      if (!body.locked) continue;
      body.state.velocity = body.allowed(body.state.velocity);
      body.state.unconstrained = body.allowed(body.state.unconstrained);
    }
  }
}
