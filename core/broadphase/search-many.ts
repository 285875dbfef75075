// Many searches of a tree at once. One search waits for each node in turn, while many, taken breadth
// first, keep the processor busy and overlap their cache misses.
import { firstWord, keepRead } from "../memory/fetch";
import { List, copyChosen, scratchList } from "../memory/list";
import { Piece } from "../shapes/shape";
import { Node, Tree } from "./node";
import { Limits } from "./search";

/** Records are aligned to 64 bytes, so the low bits of an address can number this many searches. */
export const MOST_SEARCHES = 32;
const NUMBER_BITS: usize = 63;

const allLimits = memory.data(MOST_SEARCHES * offsetof<Limits>(), 64);
/** Nodes and pieces, each with the number of its search. */
const visits = scratchList<usize>();
const finds = scratchList<usize>();

/** Where each search's finds start, once they are sorted. */
const starts = memory.data(4 * (MOST_SEARCHES + 2), 4);

/** @inline */
function limitsOf(search: i32): Limits {
  return changetype<Limits>(allLimits + (search as usize) * offsetof<Limits>());
}

export function setSearch(search: i32, box: v128): void {
  limitsOf(search).set(box);
}

/** Runs the searches that were set, and returns how many nodes that took. */
export function runSearches(tree: Tree, count: i32): i32 {
  visits.clear();
  for (let search = 0; search < count; search++) visits.push(changetype<usize>(tree.root) + search);
  let done: usize = 0;
  while (done < visits.size) {
    const waiting = visits.size - done;
    let nextVisit = visits.append(4 * waiting);
    let nextFind = finds.append(4 * waiting);
    for (let at = visits.start + done, end = at + waiting; at < end; at += 4) {
      const visit = load<usize>(at);
      const node = changetype<Node>(visit & ~NUMBER_BITS);
      const hits = limitsOf(searchOf(visit)).hitsIn(node);
      const leaves = node.leaves as i32;
      const children = v128.or(node.children, i32x4.splat(searchOf(visit)));
      nextVisit = copyChosen(nextVisit, children, hits & ~leaves);
      nextFind = copyChosen(nextFind, children, hits & leaves);
    }
    visits.size = nextVisit - visits.start;
    finds.size = nextFind - finds.start;
    done += waiting;
  }
  return visits.length;
}

/** @inline */
export function findsOf(search: i32): i32 {
  return load<i32>(starts + 4 * search);
}

/** @inline */
function addToStart(search: i32, amount: i32): void {
  store<i32>(starts + 4 * search, findsOf(search) + amount);
}

/** @inline */
function searchOf(find: usize): i32 {
  return (find & NUMBER_BITS) as i32;
}

/** Hands over what was found, search by search. This counting sort works one place up. */
export function sortFinds(count: i32, found: List<Piece>): void {
  memory.fill(starts, 0, 4 * (count + 2));
  const start = finds.start;
  const end = finds.end;
  for (let at = start; at < end; at += 4) addToStart(searchOf(load<usize>(at)) + 2, 1);
  for (let search = 2; search <= count; search++) addToStart(search, findsOf(search - 1));
  found.clear();
  found.append(finds.size);
  let sum = 0;
  for (let at = start; at < end; at += 4) {
    const piece = changetype<Piece>(load<usize>(at) & ~NUMBER_BITS);
    const next = searchOf(load<usize>(at)) + 1;
    found.put(findsOf(next), piece);
    addToStart(next, 1);
    sum += firstWord(piece);
  }
  keepRead(sum);
  finds.clear();
}
