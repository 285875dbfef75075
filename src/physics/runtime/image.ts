// A world's first rack of bodies is whole while it is in an instance. A copy leaves out the unused end
// of each shelf, so that a small world is small to keep, and quick to copy.
import { SHELF, SHELVES } from "../generated/layout.ts";

export interface WorldImage {
  readonly bytes: Uint8Array;
  /** The bytes that each shelf of the first rack lacks. */
  readonly cut: number;
}

/** Where a byte of the whole world is in an image of it. */
export function offsetInImage(offset: number, cut: number): number {
  return cut === 0 ? offset : offset - cut * Math.min(SHELVES, Math.floor(offset / SHELF));
}

export function wholeLength({ bytes, cut }: WorldImage): number {
  return bytes.length + SHELVES * cut;
}

export function copyImage(from: WorldImage, to: WorldImage): void {
  if (from.cut === to.cut) {
    to.bytes.set(from.bytes);
    return;
  }
  const used = SHELF - Math.max(from.cut, to.cut);
  for (let shelf = 0; shelf < SHELVES; shelf++) {
    const start = shelf * (SHELF - from.cut);
    to.bytes.set(from.bytes.subarray(start, start + used), shelf * (SHELF - to.cut));
  }
  to.bytes.set(from.bytes.subarray(SHELVES * (SHELF - from.cut)), SHELVES * (SHELF - to.cut));
}
