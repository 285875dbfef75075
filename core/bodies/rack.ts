// Bodies are stored in racks. A body has one cell on each shelf of its rack, so a pass over many
// bodies reads only the shelves that it needs, and a cache line serves two bodies. The build moves
// the fields of `Body` to their shelves, by the two sizes below.
import { allocate } from "../memory/heap";
import { world } from "../world";
import { Body } from "./body";

const CELL: usize = 32;

/** Longer shelves are a little faster, but even the smallest world has a whole rack. */
const SHELF: usize = 2016;

const RACK: usize = ((offsetof<Body>() + CELL - 1) / CELL) * SHELF;

/** A zeroed body that keeps its address for life. */
export function allocateBody(): Body {
  if (world.freeCell == 0) addRack();
  const cell = world.freeCell;
  world.freeCell = load<usize>(cell);
  for (let at = cell; at < cell + RACK; at += SHELF) {
    v128.store(at, i32x4.splat(0));
    v128.store(at, i32x4.splat(0), 16);
  }
  return changetype<Body>(cell);
}

export function releaseBody(body: Body): void {
  store<usize>(changetype<usize>(body), world.freeCell);
  world.freeCell = changetype<usize>(body);
}

function addRack(): void {
  const rack = allocate(RACK);
  for (let end = rack + SHELF; end > rack; end -= CELL) releaseBody(changetype<Body>(end - CELL));
}
