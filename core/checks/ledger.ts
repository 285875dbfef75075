// Accounts for the heap: each of its lines belongs to exactly one record, buffer or free block.
import { FIRST_BLOCK, LARGEST_RECORD, LINE, freeListOf, heap, rounded } from "../memory/heap";
import { Buffer } from "../memory/list";

/** One byte for each line of the heap, which is 1 once the line has been claimed. */
@unmanaged
export class Ledger extends Buffer {
  open(): void {
    const lines = (heap.end - FIRST_BLOCK) / LINE;
    memory.fill(this.append(lines), 0, lines);
    for (let size = LINE; size <= LARGEST_RECORD; size += LINE) {
      for (let free = load<usize>(freeListOf(size)); free != 0; free = load<usize>(free))
        this.claimBytes(free, size);
    }
    for (let block = heap.spare; block; block = block!.next)
      this.claimBytes(changetype<usize>(block), block.size);
  }

  claimBytes(address: usize, bytes: usize): void {
    assert(
      address >= FIRST_BLOCK &&
        address < heap.end &&
        bytes <= heap.end - address &&
        address % LINE == 0,
      "a record lies outside the heap",
    );
    const first = this.start + (address - FIRST_BLOCK) / LINE;
    for (let line = first, end = first + rounded(bytes) / LINE; line < end; line++) {
      assert(load<u8>(line) == 0, "two records share memory");
      store<u8>(line, 1);
    }
  }

  @inline claim<T>(record: T): void {
    this.claimBytes(changetype<usize>(record), offsetof<T>());
  }

  /** A list or table, and its contents. */
  claimBuffer(buffer: Buffer): void {
    this.claim(buffer);
    assert(buffer.size <= buffer.capacity, "a buffer has overflowed");
    if (buffer.capacity > 0) this.claimBytes(buffer.start, buffer.capacity);
  }

  close(): void {
    for (let line = this.start; line < this.end; line++)
      assert(load<u8>(line) == 1, "memory has leaked");
  }
}
