// Many searches of a tree at once. One search waits for each node in turn, while many, taken breadth
// first, keep the processor busy and overlap their cache misses.
import { copyChosen } from "../memory/list";
import { localList } from "../memory/locals";
import { Node, Tree } from "../records/tree";
import { Batch, NUMBER_BITS, searchOf } from "./finds";

/** Adds to the batch's finds by its first `count` searches, and returns how many nodes that took. */
export function runSearches(tree: Tree, count: i32, batch: Batch): i32 {
  // Nodes, each with the number of its search.
  const visits = localList<usize>();

  for (let search = 0; search < count; search++)
    visits.pushInline(changetype<usize>(tree.root) + search);
  let done: usize = 0;
  while (done < visits.size) {
    const waiting = visits.size - done;
    let nextVisit = visits.append(4 * waiting);
    let nextFind = batch.finds.append(4 * waiting);
    for (let at = visits.start + done, end = at + waiting; at < end; at += 4) {
      const visit = load<usize>(at);
      const node = changetype<Node>(visit & ~NUMBER_BITS);
      const hits = batch.limitsOf(searchOf(visit)).hitsIn(node);
      const leaves = node.leaves as i32;
      const children = v128.or(node.children, i32x4.splat(searchOf(visit)));
      nextVisit = copyChosen(nextVisit, children, hits & ~leaves);
      nextFind = copyChosen(nextFind, children, hits & leaves);
    }
    visits.size = nextVisit - visits.start;
    batch.finds.size = nextFind - batch.finds.start;
    done += waiting;
  }
  return visits.length;
}
