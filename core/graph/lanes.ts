// Gives constraints their lanes, and keeps the blocks free of holes.
import { CHECKED } from "../checked";
import { clear, create } from "../memory/heap";
import { Body } from "../records/body";
import { Block, Constraint, Lane, LaneKind, Lanes } from "../records/lanes";

export function createLanes(kind: LaneKind, blockSize: usize, spacing: i32): Lanes {
  const lanes = create<Lanes>();
  lanes.kind = kind;
  lanes.blockSize = blockSize;
  lanes.spacing = spacing;
  return lanes;
}

export function addLane(lanes: Lanes, constraint: Constraint, ground: Body): Lane {
  if (CHECKED) assert(!constraint.lanes, "a constraint gets a second lane");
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

export function copyLane(to: Lane, from: Lane, blockSize: usize): void {
  for (let field: usize = 0; field < blockSize; field += 16)
    store<u32>(to.addressOf(field), load<u32>(from.addressOf(field)));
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
