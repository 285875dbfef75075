import { neg, splat } from "../math/wide";
import { firstWord, keepRead } from "../memory/fetch";
import { List, copyChosen, scratchList } from "../memory/list";
import { Piece } from "../shapes/shape";
import { Node, Tree } from "./node";

/** A tree is less than 80 nodes deep, and a search holds three nodes back for each. */
const stack = memory.data(256 * 4, 16);

/** The sides of a box, as the bounds on a node's fields that let a child overlap it. */
@unmanaged
class Limits {
  minX: v128;
  minY: v128;
  negatedMaxX: v128;
  negatedMaxY: v128;

  @inline set(box: v128): void {
    const limits = neg(box);
    this.negatedMaxX = splat(f32x4.extract_lane(limits, 0));
    this.negatedMaxY = splat(f32x4.extract_lane(limits, 1));
    this.minX = splat(f32x4.extract_lane(limits, 2));
    this.minY = splat(f32x4.extract_lane(limits, 3));
  }

  /** One bit for each child that overlaps the box. */
  @inline hitsIn(node: Node): i32 {
    const inX = v128.and(f32x4.le(node.minX, this.minX), f32x4.le(node.negatedMaxX, this.negatedMaxX));
    const inY = v128.and(f32x4.le(node.minY, this.minY), f32x4.le(node.negatedMaxY, this.negatedMaxY));
    return i32x4.bitmask(v128.and(inX, inY));
  }
}

/** Records are aligned to 64 bytes, so the low bits of an address can number this many searches. */
export const MOST_SEARCHES = 32;
const NUMBER_BITS: usize = 63;

const allLimits = memory.data(MOST_SEARCHES * offsetof<Limits>(), 64);
/** Nodes and pieces, each with the number of its search. */
const visits = scratchList<usize>();
const finds = scratchList<usize>();
const starts = memory.data(4 * (MOST_SEARCHES + 2), 4);

/** @inline */
function limitsOf(search: usize): Limits {
  return changetype<Limits>(allLimits + search * offsetof<Limits>());
}

/** Appends the pieces whose boxes overlap `box`, and returns how many nodes that took. */
export function findPieces(tree: Tree, box: v128, found: List<Piece>): i32 {
  const limits = limitsOf(0);
  limits.set(box);
  let visited = 0;
  let top = stack;
  let node = tree.root;
  while (true) {
    visited++;
    const hits = limits.hitsIn(node);
    const leaves = node.leaves as i32;
    top = copyChosen(top, node.children, hits & ~leaves);
    found.pushChosen(node.children, hits & leaves);
    if (top == stack) return visited;
    top -= 4;
    node = changetype<Node>(load<usize>(top));
  }
}

export function setSearch(search: i32, box: v128): void {
  limitsOf(search).set(box);
}

/**
 * Runs the searches that were set, breadth first, and returns how many nodes that took. One search
 * waits for each node in turn, while many keep the processor busy.
 */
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
      const hits = limitsOf(visit & NUMBER_BITS).hitsIn(node);
      const leaves = node.leaves as i32;
      const children = v128.or(node.children, i32x4.splat((visit & NUMBER_BITS) as i32));
      nextVisit = copyChosen(nextVisit, children, hits & ~leaves);
      nextFind = copyChosen(nextFind, children, hits & leaves);
    }
    visits.size = nextVisit - visits.start;
    finds.size = nextFind - finds.start;
    done += waiting;
  }
  return visits.length;
}

/** Hands over what the searches found, in their order. `findsOf` then tells where each one's start. */
export function sortFinds(count: i32, found: List<Piece>): void {
  memory.fill(starts, 0, 4 * (count + 2));
  for (let at = finds.start, end = finds.end; at < end; at += 4) {
    const counter = starts + 4 * (load<usize>(at) & NUMBER_BITS);
    store<i32>(counter, load<i32>(counter, 8) + 1, 8);
  }
  for (let at = starts; at < starts + 4 * count; at += 4) {
    store<i32>(at, load<i32>(at, 8) + load<i32>(at, 4), 8);
  }
  found.clear();
  const first = found.append(finds.size);
  let sum = 0;
  for (let at = finds.start, end = finds.end; at < end; at += 4) {
    const counter = starts + 4 * (load<usize>(at) & NUMBER_BITS);
    const piece = load<usize>(at) & ~NUMBER_BITS;
    const index = load<i32>(counter, 4);
    store<usize>(first + 4 * index, piece);
    store<i32>(counter, index + 1, 4);
    sum += firstWord(piece);
  }
  keepRead(sum);
  finds.clear();
}

/** @inline */
export function findsOf(search: i32): i32 {
  return load<i32>(starts + 4 * search);
}
