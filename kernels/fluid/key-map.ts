import { Table, next } from "./table";

export const ABSENT = -1;
const FIRST_SIZE = 64;

@unmanaged
class Entry {
  key: i64;
  /** One more than the index, so that an entry of zeros is free. */
  value: i32;
}

/** Keys of places sort by row, and then by column. @inline */
export function keyOf(x: i32, y: i32): i64 {
  return ((y as i64) << 32) + x;
}

/** From keys to indices, by open addressing. */
export class KeyMap {
  private entries: Table<Entry> = new Table<Entry>();
  private spare: Table<Entry> = new Table<Entry>();
  private count: i32 = 0;

  constructor() {
    this.clear();
  }

  clear(): void {
    this.entries.blank(max(FIRST_SIZE, (4 << (32 - clz(this.count))) >> 1));
    this.count = 0;
  }

  get(key: i64): i32 {
    return this.entryFor(key).value - 1;
  }

  /** The key must be absent. */
  set(key: i64, index: i32): void {
    if (2 * ++this.count > this.entries.length) this.grow();
    const entry = this.entryFor(key);
    entry.key = key;
    entry.value = index + 1;
  }

  @inline private entryFor(key: i64): Entry {
    const entries = this.entries;
    const mask = entries.length - 1;
    let place = (((key as u64) * 0x1e3779b97f4a7c15) >>> 36) as i32;
    let entry = entries.at(place & mask);
    while (entry.value != 0 && entry.key != key) entry = entries.at(++place & mask);
    return entry;
  }

  private grow(): void {
    const old = this.spare;
    old.swapWith(this.entries);
    this.entries.blank(2 * old.length);
    for (let each = old.first; each != old.end; each = next(each)) {
      if (each.value == 0) continue;
      const entry = this.entryFor(each.key);
      entry.key = each.key;
      entry.value = each.value;
    }
  }
}
