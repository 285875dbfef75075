// What a batch of searches has found. Telling new pairs from known ones goes by address alone, since
// in a large world each look at a piece is a cache miss.
import { List, scratchList } from "../memory/list";
import { Piece } from "../shapes/shape";

/** Records are aligned to 64 bytes, so the low bits of an address can number this many searches. */
export const MOST_SEARCHES = 32;
export const NUMBER_BITS: usize = 63;
const STRUCK_OUT: usize = 32;

/** Pieces, each with the number of the search that found it. */
export const finds = scratchList<usize>();

/** A hash table with open addressing, of offsets in `finds`. An empty slot is negative. */
const table = scratchList<usize>();
let shift: u32 = 0;

/** Where each search's finds start, once they are sorted. */
const starts = memory.data(4 * (MOST_SEARCHES + 2), 4);

/** @inline */
export function searchOf(tagged: usize): i32 {
  return (tagged & NUMBER_BITS) as i32;
}

/** Fibonacci hashing. @inline */
function slotOf(find: usize): usize {
  return (((find as u32) * 0x9e3779b1) >> shift) << 2;
}

/** Prepares for `strikeOut`. A small table is kept sparse, so that most keys get their first slot. */
export function indexFinds(): void {
  shift = clz<u32>(min(8 * finds.length + 7, 2 * finds.length + 4096));
  const bytes: usize = 4 << (32 - shift);
  table.clear();
  const slots = table.append(bytes);
  for (let at = slots; at < slots + bytes; at += 16) v128.store(at, i32x4.splat(-1));
  for (let offset: usize = 0, start = finds.start, size = finds.size; offset < size; offset += 4) {
    let slot = slotOf(load<usize>(start + offset));
    while (load<i32>(slots + slot) >= 0) slot = (slot + 4) & (bytes - 1);
    store<usize>(slots + slot, offset);
  }
}

/** Drops a piece from a search's finds, and returns whether it was among them. @inline */
export function strikeOut(piece: Piece, search: i32): bool {
  const find = changetype<usize>(piece) + search;
  for (let slot = slotOf(find); ; slot = (slot + 4) & (table.size - 1)) {
    const offset = load<i32>(table.start + slot);
    if (offset < 0) return false;
    if (load<usize>(finds.start + offset) != find) continue;
    store<usize>(finds.start + offset, find | STRUCK_OUT);
    return true;
  }
}

/** @inline */
export function findsOf(search: i32): i32 {
  return load<i32>(starts + 4 * search);
}

/** @inline */
function addToStart(search: i32, amount: i32): void {
  store<i32>(starts + 4 * search, findsOf(search) + amount);
}

/** Hands over the finds that are left, search by search. This counting sort works one place up. */
export function takeFinds(count: i32, found: List<Piece>): void {
  found.clear();
  found.append(finds.size);
  const start = finds.start;
  let end = start;
  for (let at = start, last = finds.end; at < last; at += 4) {
    const find = load<usize>(at);
    store<usize>(end, find);
    end += usize(!(find & STRUCK_OUT)) << 2;
  }
  for (let search = 0; search < count + 2; search++) store<i32>(starts + 4 * search, 0);
  for (let at = start; at < end; at += 4) addToStart(searchOf(load<usize>(at)) + 2, 1);
  for (let search = 2; search <= count; search++) addToStart(search, findsOf(search - 1));
  for (let at = start; at < end; at += 4) {
    const next = searchOf(load<usize>(at)) + 1;
    found.put(findsOf(next), changetype<Piece>(load<usize>(at) & ~NUMBER_BITS));
    addToStart(next, 1);
  }
  found.size = end - start;
  finds.clear();
}
