// The map of linear memory: | constants and locals | first rack | heap, growing up | room | scratch |
// The rack and the heap are all there is to a world. Scratch holds nothing between calls.
import { memoryGrew } from "../host";

/** The sizes of a rack of bodies. A shelf is long enough for the processor to read ahead along it. */
export const CELL: usize = 64;
export const SHELF: usize = 32192;
export const SHELVES: usize = 9;
export const RACK: usize = SHELVES * SHELF;

export const WORLD_ADDRESS: usize = 65536;
export const HEAP_ADDRESS: usize = WORLD_ADDRESS + RACK;
const PAGE_BITS: usize = 16;

/** A heap may take this much. It leaves the other three quarters of 2 GiB for growth in a step. */
const HEAP_LIMIT: usize = 1 << 29;
const LEAST_ROOM: usize = 1 << 20;

/** A `Buffer` whose contents lie in scratch. */
@unmanaged
export class ScratchHeader {
  start: usize;
  size: usize;
  capacity: usize;
  next: ScratchHeader | null;
}

let firstBuffer: usize = 0;
let scratchStart: usize = WORLD_ADDRESS;
let scratchEnd: usize = WORLD_ADDRESS;

function reach(end: usize): bool {
  const missing = ((end >> PAGE_BITS) as i32) + 1 - memory.size();
  if (missing <= 0) return true;
  // Growing is slow, so it takes half as much again where it can.
  if (memory.grow(missing + (memory.size() >> 1)) < 0 && memory.grow(missing) < 0) return false;
  memoryGrew();
  return true;
}

/**
 * Takes more room for a buffer, and notes the buffer so that it is told when scratch moves. The last buffer grows
 * where it is, since the first touch of each page costs microseconds.
 */
export function allocateScratch(buffer: ScratchHeader, bytes: usize): usize {
  if (buffer.capacity == 0) {
    buffer.next = changetype<ScratchHeader | null>(firstBuffer);
    firstBuffer = changetype<usize>(buffer);
  } else if (buffer.start + buffer.capacity == scratchEnd) scratchEnd = buffer.start;
  scratchEnd += bytes;
  reach(scratchEnd);
  return scratchEnd - bytes;
}

/** For an instance whose locals have been reset. */
export function forgetScratch(): void {
  firstBuffer = 0;
  scratchStart = WORLD_ADDRESS;
  scratchEnd = WORLD_ADDRESS;
}

/** Where scratch goes once the heap has reached `end`. A move touches all its pages at once, which a small game would feel. */
function scratchBeyond(end: usize): usize {
  return (end + (end >> 2) + LEAST_ROOM + 63) & ~63;
}

/** Lets the heap reach `end`. Scratch may move, so no address in it outlives an allocation. */
export function makeRoomForHeap(end: usize): void {
  if (end <= scratchStart) return;
  const shift = scratchBeyond(end) - scratchStart;
  reach(scratchEnd + shift);
  memory.copy(scratchStart + shift, scratchStart, scratchEnd - scratchStart);
  scratchStart += shift;
  scratchEnd += shift;
  let buffer = changetype<ScratchHeader | null>(firstBuffer);
  for (; buffer; buffer = buffer!.next) buffer.start += shift;
}

/**
 * Whether a heap that ends at `end` can get through one more call. No call can triple a heap, and
 * untouched pages cost nothing, so asking first means that no allocation fails half-way.
 */
export function secure(end: usize): bool {
  if (end > HEAP_LIMIT) return false;
  const heap = end * 3 + LEAST_ROOM;
  return reach(max(heap, scratchStart) + (scratchEnd - scratchStart));
}

/** Prepares for a world of `bytes` to be copied in. Nothing changes if there is no memory for it. */
export function makeRoomForWorld(bytes: usize): bool {
  const end = WORLD_ADDRESS + bytes;
  if (end > scratchStart && !reach(scratchBeyond(end) + scratchEnd - scratchStart)) return false;
  makeRoomForHeap(end);
  return true;
}
