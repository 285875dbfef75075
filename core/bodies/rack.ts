// Hands out the cells of racks to bodies.
import { allocate, clear, heap } from "../memory/heap";
import { CELL, RACK, SHELF } from "../memory/space";
import { Body } from "../records/body";
import { world } from "../records/world";

/** Takes the cells of further bodies from the rack at this address. */
export function openRack(rack: usize): void {
  heap.freshCell = rack;
  heap.freshEnd = rack + SHELF;
}

/** A zeroed body that keeps its address for life. */
export function allocateBody(): Body {
  const cell = takeCell();
  for (let at = cell; at < cell + RACK; at += SHELF) clear(at, CELL);
  const body = changetype<Body>(cell);
  body.isRacked = true;
  return body;
}

export function releaseBody(body: Body): void {
  body.isRacked = false;
  store<usize>(changetype<usize>(body), world.freeCell);
  world.freeCell = changetype<usize>(body);
}

function takeCell(): usize {
  const released = world.freeCell;
  if (released != 0) {
    world.freeCell = load<usize>(released);
    return released;
  }
  if (heap.freshCell == heap.freshEnd) {
    const rack = allocate(RACK);
    world.laterRacks.push(rack);
    openRack(rack);
  }
  heap.freshCell += CELL;
  return heap.freshCell - CELL;
}
