/** @inline */
function strideOf<T>(): usize {
  return offsetof<T>() <= 8 ? 8 : (offsetof<T>() + 15) & ~15;
}

/** The record after this one in its table. @inline */
export function next<T>(record: T): T {
  return changetype<T>(changetype<usize>(record) + strideOf<T>());
}

/** @inline */
export function previous<T>(record: T): T {
  return changetype<T>(changetype<usize>(record) - strideOf<T>());
}

/** Records side by side. They move when the table grows, so keep one only while there is room. */
export class Table<T> {
  start: usize = 0;
  length: i32 = 0;
  private capacity: i32 = 0;

  @inline at(index: i32): T {
    return changetype<T>(this.start + (index as usize) * strideOf<T>());
  }

  @inline get first(): T {
    return changetype<T>(this.start);
  }

  /** Where a record after the last would be. */
  @inline get end(): T {
    return this.at(this.length);
  }

  @inline indexOf(record: T): i32 {
    return ((changetype<usize>(record) - this.start) / strideOf<T>()) as i32;
  }

  /** Makes room for so many in all. */
  reserve(count: i32): void {
    if (count <= this.capacity) return;
    this.capacity = max(count + (count >> 2), 2 * this.capacity);
    const start = (heap.alloc((this.capacity as usize) * strideOf<T>() + 64) + 63) & ~63;
    memory.copy(start, this.start, (this.length as usize) * strideOf<T>());
    this.start = start;
  }

  /** New records hold whatever was there. */
  resize(length: i32): void {
    this.reserve(length);
    this.length = length;
  }

  @inline add(): T {
    if (this.length == this.capacity) this.reserve(this.length + 1);
    return this.at(this.length++);
  }

  /** Makes it so many records of zeros. */
  blank(length: i32): void {
    this.length = 0;
    this.resize(length);
    memory.fill(this.start, 0, (length as usize) * strideOf<T>());
  }

  swapWith(other: Table<T>): void {
    const start = this.start;
    const length = this.length;
    const capacity = this.capacity;
    this.start = other.start;
    this.length = other.length;
    this.capacity = other.capacity;
    other.start = start;
    other.length = length;
    other.capacity = capacity;
  }
}

/** A record of which there is one. @inline */
export function single<T>(): T {
  const start = (heap.alloc(offsetof<T>() + 16) + 15) & ~15;
  return changetype<T>(start);
}
