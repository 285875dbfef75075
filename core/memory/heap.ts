// The world's allocator. Its own state is the first thing in the heap, so a copy includes it.
import { CHECKED } from "../checked";
import { HEAP_ADDRESS, makeRoomForHeap, secure } from "./space";

/** Every block is a whole number of cache lines. */
export const LINE: usize = 64;
export const LARGEST_RECORD: usize = 2048;
const LONGEST_RUN: usize = 16384;

@unmanaged
export class Heap {
  end: usize;
  /** Large blocks that growing buffers left behind. Records are carved from them. */
  spare: FreeBlock | null;
  /** The cells of the newest rack that no body has had yet. */
  freshCell: usize;
  freshEnd: usize;
}

@unmanaged
class FreeBlock {
  next: FreeBlock | null;
  size: usize;
}

export const heap = changetype<Heap>(HEAP_ADDRESS);
const FREE_LISTS: usize = HEAP_ADDRESS + 16;
export const FIRST_BLOCK: usize = HEAP_ADDRESS + 3 * LINE;

/** @inline */
export function rounded(bytes: usize): usize {
  return (bytes + LINE - 1) & ~(LINE - 1);
}

/** @inline */
export function freeListOf(size: usize): usize {
  return FREE_LISTS + (size / LINE) * sizeof<usize>();
}

export function resetHeap(): void {
  makeRoomForHeap(FIRST_BLOCK);
  memory.fill(HEAP_ADDRESS, 0, FIRST_BLOCK - HEAP_ADDRESS);
  heap.end = FIRST_BLOCK;
}

/** Whether there is memory for one more call, which may itself add `bytes`. */
export function hasRoom(bytes: usize): bool {
  return secure(heap.end + bytes);
}

/** A zeroed block that keeps its address for life. */
export function allocate(bytes: usize): usize {
  const size = rounded(bytes);
  const block = size <= LARGEST_RECORD ? takeRecord(size) : carve(size);
  clear(block, size);
  return block;
}

/** Zeroes whole vectors. For a few of them it is much quicker than `memory.fill`. @inline */
export function clear(start: usize, bytes: usize): void {
  for (let at = start; at < start + bytes; at += 16) v128.store(at, i32x4.splat(0));
}

/** @inline */
export function create<T>(): T {
  return changetype<T>(allocate(offsetof<T>()));
}

export function release(address: usize, bytes: usize): void {
  const size = rounded(bytes);
  if (size == 0) return;
  if (CHECKED) spoil(address, size);
  if (size <= LARGEST_RECORD) {
    store<usize>(address, load<usize>(freeListOf(size)));
    store<usize>(freeListOf(size), address);
    return;
  }
  const block = changetype<FreeBlock>(address);
  block.size = size;
  block.next = heap.spare;
  heap.spare = block;
}

/** Fills the start of a freed block with bytes that are NaN as numbers and trap as addresses. */
function spoil(address: usize, size: usize): void {
  assert(
    address >= FIRST_BLOCK && address + size <= heap.end && address % LINE == 0,
    "a freed block is not of the heap",
  );
  memory.fill(address, 0xff, min(size, LARGEST_RECORD));
}

/** @inline */
export function discard<T>(record: T): void {
  release(changetype<usize>(record), offsetof<T>());
}

/** Records of one size are made in runs, so that a pass over all bodies reads memory in order. @inline */
function takeRecord(size: usize): usize {
  if (load<usize>(freeListOf(size)) == 0) addRun(size);
  const record = load<usize>(freeListOf(size));
  store<usize>(freeListOf(size), load<usize>(record));
  return record;
}

function addRun(size: usize): void {
  // A small world stays small, since a run is a share of the heap so far.
  const count: usize = 1 + min(LONGEST_RUN, (heap.end - HEAP_ADDRESS) >> 6) / size;
  const start = carve(count * size);
  for (let index = count; index > 0; index--) release(start + (index - 1) * size, size);
}

function carve(size: usize): usize {
  let previous: FreeBlock | null = null;
  for (let block = heap.spare; block; block = block!.next) {
    if (block.size >= size) {
      if (previous) previous.next = block.next;
      else heap.spare = block.next;
      release(changetype<usize>(block) + size, block.size - size);
      return changetype<usize>(block);
    }
    previous = block;
  }
  makeRoomForHeap(heap.end + size);
  heap.end += size;
  return heap.end - size;
}
