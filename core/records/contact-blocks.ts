// What the lanes of contacts hold.
import { Block, Lanes, SolverBlock } from "./lanes";

/** Pairs that are apart. An axis that parts them bounds their gap for as long as they move. */
@unmanaged
export class WatchBlock extends Block {
  normalX: v128;
  normalY: v128;
  reachA: v128;
  reachB: v128;
  /** What the gap has to spare, at the end of this step, before the pair is near. */
  slack: v128;
}

/** Contacts with one point. An arm is the torque of a unit push at the point. */
@unmanaged
export class PointBlock extends SolverBlock {
  normalX: v128;
  normalY: v128;
  armA: v128;
  armB: v128;
  /** The speed that a unit impulse gives, and its inverse. */
  response: v128;
  mass: v128;
  /** Two points lie on one line, so one row of friction serves both. */
  slideArmA: v128;
  slideArmB: v128;
  slideMass: v128;
  friction: v128;
  /** The share of its load that it forgets in each substep while it overlaps. */
  softness: v128;
  /** The sum of its normal impulses in this step. */
  stepImpulse: v128;
  slideImpulse: v128;
  impulse: v128;
  gap: v128;
}

/** Contacts with two points, which are solved together. */
@unmanaged
export class TwoPointBlock extends PointBlock {
  secondGap: v128;
  secondImpulse: v128;
  secondArmA: v128;
  secondArmB: v128;
  secondMass: v128;
  secondResponse: v128;
  /** The speed at either point that a unit impulse at the other gives. */
  crossResponse: v128;
  /** The second row of the inverse of that matrix. */
  inverseCross: v128;
  inverseSecond: v128;
}

/** The annex of a block of solved contacts: what is read once a step, or for few materials. */
@unmanaged
export class AnnexBlock extends Block {
  reachA: v128;
  reachB: v128;
  /** How much further the pair may move before its points are found afresh. */
  slack: v128;
  /** The gap past which a body is being crushed against an immovable or far heavier one. */
  deepest: v128;
  surfaceSpeed: v128;
  /** The slip that a unit impulse along the normal gives, since a locked axis turns it aside. */
  skew: v128;
  /** The torque against rolling, for each unit of load. */
  rollingArm: v128;
  rollImpulse: v128;
  /** During a solve pass, half the angle by which the pair is about to be carried round. */
  halfTurn: v128;
  /** The load under which it last opened, or 0. */
  openingLoad: v128;

  @inline get next(): AnnexBlock {
    return changetype<AnnexBlock>(changetype<usize>(this) + offsetof<AnnexBlock>());
  }
}

/** @inline */
export function annexOf(lanes: Lanes, block: usize): AnnexBlock {
  const index = ((block - lanes.start) / lanes.blockSize) as i32;
  return changetype<AnnexBlock>(lanes.annex!.lane(4 * index));
}
