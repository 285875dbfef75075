// What a batch of searches has found. Telling new pairs from known ones goes by address alone, since
// in a large world each look at a piece is a cache miss.
import { checkIndex } from "../checked";
import { List } from "../memory/list";
import { localList, localRecord } from "../memory/locals";
import { Piece } from "../records/shape";
import { Limits } from "./search";

/** Records are aligned to 64 bytes, so the low bits of an address can number this many searches. */
export const MOST_SEARCHES = 32;
export const NUMBER_BITS: usize = 63;
const STRUCK_OUT: usize = 32;

/** Searches that run together, and what they have found. */
@unmanaged
export class Batch {
  /** The `Limits` of each search. */
  limits: usize;
  /** Pieces, each with the number of the search that found it. */
  finds: List<usize>;
  /** A hash table with open addressing, of offsets in `finds`. An empty slot is negative. */
  table: List<usize>;
  /** Takes a hash to an index in that table. */
  shift: u32;
  /** An i32 for each search: where its finds start, once they are sorted. */
  starts: usize;

  @inline limitsOf(search: i32): Limits {
    checkIndex(search, MOST_SEARCHES);
    return changetype<Limits>(this.limits + (search as usize) * offsetof<Limits>());
  }

  @inline startOf(search: i32): i32 {
    checkIndex(search, MOST_SEARCHES + 2);
    return load<i32>(this.starts + 4 * search);
  }

  @inline setStart(search: i32, start: i32): void {
    store<i32>(this.starts + 4 * search, start);
  }

  @inline addToStart(search: i32, amount: i32): void {
    this.setStart(search, this.startOf(search) + amount);
  }
}

/** @inline */
export function localBatch(): Batch {
  const batch = localRecord<Batch>();
  batch.limits = memory.data(MOST_SEARCHES * offsetof<Limits>(), 64);
  batch.finds = localList<usize>();
  batch.table = localList<usize>();
  batch.starts = memory.data(4 * (MOST_SEARCHES + 2), 4);
  return batch;
}

/** @inline */
export function searchOf(tagged: usize): i32 {
  return (tagged & NUMBER_BITS) as i32;
}

/** Fibonacci hashing. @inline */
function slotOf(find: usize, batch: Batch): usize {
  return (((find as u32) * 0x9e3779b1) >> batch.shift) << 2;
}

/** Prepares for `strikeOut`. A small table is kept sparse, so that most keys get their first slot. */
export function indexFinds(batch: Batch): void {
  batch.shift = clz<u32>(min(8 * batch.finds.length + 7, 2 * batch.finds.length + 4096));
  const bytes: usize = 4 << (32 - batch.shift);
  batch.table.clear();
  const slots = batch.table.append(bytes);
  for (let at = slots; at < slots + bytes; at += 16) v128.store(at, i32x4.splat(-1));
  for (
    let offset: usize = 0, start = batch.finds.start, size = batch.finds.size;
    offset < size;
    offset += 4
  ) {
    let slot = slotOf(load<usize>(start + offset), batch);
    while (load<i32>(slots + slot) >= 0) slot = (slot + 4) & (bytes - 1);
    store<usize>(slots + slot, offset);
  }
}

/** Drops a piece from a search's finds, and returns whether it was among them. @inline */
export function strikeOut(piece: Piece, search: i32, batch: Batch): bool {
  const find = changetype<usize>(piece) + search;
  for (let slot = slotOf(find, batch); ; slot = (slot + 4) & (batch.table.size - 1)) {
    const offset = load<i32>(batch.table.start + slot);
    if (offset < 0) return false;
    if (load<usize>(batch.finds.start + offset) != find) continue;
    store<usize>(batch.finds.start + offset, find | STRUCK_OUT);
    return true;
  }
}

/** Hands over the finds that are left, search by search. This counting sort works one place up. */
export function takeFinds(count: i32, found: List<Piece>, batch: Batch): void {
  found.clear();
  found.append(batch.finds.size);
  const start = batch.finds.start;
  let end = start;
  for (let at = start, last = batch.finds.end; at < last; at += 4) {
    const find = load<usize>(at);
    store<usize>(end, find);
    end += usize(!(find & STRUCK_OUT)) << 2;
  }
  for (let search = 0; search < count + 2; search++) batch.setStart(search, 0);
  for (let at = start; at < end; at += 4) batch.addToStart(searchOf(load<usize>(at)) + 2, 1);
  for (let search = 2; search <= count; search++)
    batch.addToStart(search, batch.startOf(search - 1));
  for (let at = start; at < end; at += 4) {
    const next = searchOf(load<usize>(at)) + 1;
    found.put(batch.startOf(next), changetype<Piece>(load<usize>(at) & ~NUMBER_BITS));
    batch.addToStart(next, 1);
  }
  found.size = end - start;
  batch.finds.clear();
}
