import { checkIndex } from "../checked";
import { allocate, discard, release } from "./heap";
import { ScratchHeader, WORLD_ADDRESS, allocateScratch } from "./space";

/** Bytes that grow at the end, in the heap or in scratch. */
@unmanaged
export class Buffer {
  start: usize;
  size: usize;
  capacity: usize;

  @inline get end(): usize {
    return this.start + this.size;
  }

  @inline append(bytes: usize): usize {
    this.size += bytes;
    if (this.size > this.capacity) grow(this, bytes);
    return this.end - bytes;
  }

  @inline clear(): void {
    this.size = 0;
  }
}

/** For a buffer whose size already counts the `added` bytes. */
function grow(buffer: Buffer, added: usize): void {
  const capacity = (buffer.size + (buffer.size >> 1) + 63) & ~63;
  const inHeap = changetype<usize>(buffer) >= WORLD_ADDRESS;
  const start = inHeap
    ? allocate(capacity)
    : allocateScratch(changetype<ScratchHeader>(buffer), capacity);
  memory.copy(start, buffer.start, buffer.size - added);
  if (inHeap) release(buffer.start, buffer.capacity);
  buffer.start = start;
  buffer.capacity = capacity;
}

/** For each set of four bits, the shuffle that brings the chosen words to the front. */
const PACKINGS = memory.data(16 * 16, 16);
for (let chosen = 0; chosen < 16; chosen++) {
  let to = PACKINGS + chosen * 16;
  for (let left = chosen; left; left &= left - 1, to += 4) {
    store<u32>(to, 0x03020100 + ctz(left) * 0x04040404);
  }
}

/** Copies without a branch, so it writes all four words. Returns the end of the chosen. @inline */
export function copyChosen(to: usize, items: v128, chosen: i32): usize {
  v128.store(to, i8x16.swizzle(items, v128.load(PACKINGS + (chosen << 4))));
  return to + (popcnt(chosen) << 2);
}

/** Words: indices, or references to records that live elsewhere. */
@unmanaged
export class List<T> extends Buffer {
  @inline get length(): i32 {
    return (this.size >> 2) as i32;
  }

  @inline at(index: i32): T {
    checkIndex(index, this.length);
    return load<T>(this.start + ((index as usize) << 2));
  }

  @inline put(index: i32, item: T): void {
    checkIndex(index, this.length);
    store<T>(this.start + ((index as usize) << 2), item);
  }

  push(item: T): void {
    this.pushInline(item);
  }

  /** For the hottest callers only, since each gets a copy of it. */
  @inline pushInline(item: T): void {
    store<T>(this.append(4), item);
  }

  /** Pushes those of four items whose bits are set in `chosen`. */
  @inline pushChosen(items: v128, chosen: i32): void {
    const end = copyChosen(this.append(16), items, chosen);
    this.size = end - this.start;
  }

  @inline pop(): T {
    checkIndex(0, this.length);
    this.size -= 4;
    return load<T>(this.end);
  }

  /** Or −1. */
  indexOf(item: T): i32 {
    let index = this.length - 1;
    while (index >= 0 && this.at(index) != item) index--;
    return index;
  }

  /** Fills the hole with the last item, and returns that item so that it can note its new index. */
  @inline removeAt(index: i32): T {
    this.put(index, this.at(this.length - 1));
    return this.pop();
  }
}

/** Records side by side. */
@unmanaged
export class Table<T> extends Buffer {
  @inline get length(): i32 {
    return (this.size / offsetof<T>()) as i32;
  }

  @inline at(index: i32): T {
    checkIndex(index, this.length);
    return changetype<T>(this.start + (index as usize) * offsetof<T>());
  }

  @inline add(): T {
    return changetype<T>(this.append(offsetof<T>()));
  }

  /** The record is valid until the next is added. */
  @inline pop(): T {
    checkIndex(0, this.length);
    this.size -= offsetof<T>();
    return changetype<T>(this.end);
  }
}

/** Frees a buffer of the heap, with its contents. */
export function discardBuffer(buffer: Buffer): void {
  release(buffer.start, buffer.capacity);
  discard(buffer);
}
