// Constraints live four to a block, each in one lane of its vectors, and stay there between steps.
import { Body } from "../bodies/body";
import { clear, create } from "../memory/heap";
import { Buffer, List } from "../memory/list";

/** A contact or a joint. */
@unmanaged
export class Constraint {
  bodyA: Body;
  bodyB: Body;
  /** Where it is, or null while both bodies are at rest. */
  lanes: Lanes | null;
  slot: i32;

  @inline get lane(): Lane {
    return this.lanes!.lane(this.slot);
  }

  @inline otherBody(body: Body): Body {
    return select<Body>(this.bodyB, this.bodyA, this.bodyA == body);
  }
}

/** What every block starts with: four addresses in each field. */
@unmanaged
export class Block {
  owners: v128;
  bodiesA: v128;
  bodiesB: v128;

  @inline lane(index: i32): Lane {
    return changetype<Lane>(changetype<usize>(this) + ((index as usize) << 2));
  }
}

/** A block whose constraints apply impulses. */
@unmanaged
export class SolverBlock extends Block {
  invMassA: v128;
  invInertiaA: v128;
  invMassB: v128;
  invInertiaB: v128;
}

/** One constraint's share of a block. A field is named by its offset in the block's record. */
@unmanaged
export class Lane {
  @inline get owner(): Constraint {
    return changetype<Constraint>(load<usize>(changetype<usize>(this), offsetof<Block>("owners")));
  }

  @inline get bodyA(): Body {
    return changetype<Body>(load<usize>(changetype<usize>(this), offsetof<Block>("bodiesA")));
  }

  @inline get bodyB(): Body {
    return changetype<Body>(load<usize>(changetype<usize>(this), offsetof<Block>("bodiesB")));
  }

  @inline read(field: usize): f64 {
    return load<f32>(changetype<usize>(this) + field);
  }

  @inline write(field: usize, value: f64): void {
    store<f32>(changetype<usize>(this) + field, value as f32);
  }

  @inline assign(owner: usize, a: Body, b: Body): void {
    store<usize>(changetype<usize>(this), owner, offsetof<Block>("owners"));
    store<usize>(changetype<usize>(this), changetype<usize>(a), offsetof<Block>("bodiesA"));
    store<usize>(changetype<usize>(this), changetype<usize>(b), offsetof<Block>("bodiesB"));
  }
}

export enum LaneKind {
  OnePoint,
  TwoPoints,
  Pin,
  DrivenPin,
  Rows,
  Watched,
}

/** Blocks of one kind, with no holes. Empty lanes are zero and point at an immovable body. */
@unmanaged
export class Lanes extends Buffer {
  blockSize: usize;
  /** One past the last slot in use. */
  count: i32;
  /** 1, or 4 where constraints may share a body and so need a block each. */
  spacing: i32;
  kind: LaneKind;
  colour: i32;
  level: i32;
  /** Its place in the order of solving. */
  rank: i32;
  /** It has held a constraint with a body that is not dynamic. */
  touchesGround: bool;
  /** It has held a contact with a moving surface, or one that resists rolling. */
  hasRareFriction: bool;
  /** More fields for the same slots, kept apart so that the solver's passes need not read past them. */
  annex: Lanes | null;

  @inline lane(slot: i32): Lane {
    return changetype<Block>(this.start + ((slot >> 2) as usize) * this.blockSize).lane(slot & 3);
  }
}

/** The constraints of one level: the lanes that are not empty, in the order of solving. */
@unmanaged
export class Graph extends List<Lanes> {
  /** The lanes of each zone, colour and kind, made when first needed. */
  table: List<Lanes | null>;
}

export function createLanes(kind: LaneKind, blockSize: usize, spacing: i32): Lanes {
  const lanes = create<Lanes>();
  lanes.kind = kind;
  lanes.blockSize = blockSize;
  lanes.spacing = spacing;
  return lanes;
}

export function addLane(lanes: Lanes, constraint: Constraint, ground: Body): Lane {
  constraint.lanes = lanes;
  constraint.slot = lanes.count;
  const annex = lanes.annex;
  if (annex) appendLane(annex, constraint, ground);
  return appendLane(lanes, constraint, ground);
}

/** @inline */
function appendLane(lanes: Lanes, constraint: Constraint, ground: Body): Lane {
  const slot = lanes.count;
  lanes.count += lanes.spacing;
  if ((slot & 3) == 0) {
    const start = lanes.append(lanes.blockSize);
    clear(start, lanes.blockSize);
    const block = changetype<Block>(start);
    block.bodiesA = i32x4.splat(changetype<i32>(ground));
    block.bodiesB = block.bodiesA;
  }
  const lane = lanes.lane(slot);
  lane.assign(changetype<usize>(constraint), constraint.bodyA, constraint.bodyB);
  return lane;
}

export function removeLane(constraint: Constraint, ground: Body): void {
  const lanes = constraint.lanes!;
  const annex = lanes.annex;
  lanes.lane(lanes.count - lanes.spacing).owner.slot = constraint.slot;
  fillWithLast(lanes, constraint.slot, ground);
  if (annex) fillWithLast(annex, constraint.slot, ground);
  constraint.lanes = null;
}

/** @inline */
function fillWithLast(lanes: Lanes, slot: i32, ground: Body): void {
  lanes.count -= lanes.spacing;
  const last = lanes.lane(lanes.count);
  const hole = changetype<usize>(lanes.lane(slot));
  for (let field: usize = 0, size = lanes.blockSize; field < size; field += 16) {
    store<u32>(hole + field, load<u32>(changetype<usize>(last) + field));
    store<u32>(changetype<usize>(last) + field, 0);
  }
  last.assign(0, ground, ground);
  if ((lanes.count & 3) == 0) lanes.size -= lanes.blockSize;
}
