// Many searches of a tree at once. One search waits for each node in turn, while many, taken breadth
// first, keep the processor busy and overlap their cache misses.
import { copyChosen, scratchList } from "../memory/list";
import { MOST_SEARCHES, NUMBER_BITS, finds, searchOf } from "./finds";
import { Node, Tree } from "./node";
import { Limits } from "./search";

const allLimits = memory.data(MOST_SEARCHES * offsetof<Limits>(), 64);
/** Nodes, each with the number of its search. */
const visits = scratchList<usize>();

/** @inline */
function limitsOf(search: i32): Limits {
  return changetype<Limits>(allLimits + (search as usize) * offsetof<Limits>());
}

export function setSearch(search: i32, box: v128): void {
  limitsOf(search).set(box);
}

/** Adds to `finds` by the searches that were set, and returns how many nodes that took. */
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
