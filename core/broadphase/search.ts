import { neg, splat } from "../math/wide";
import { List } from "../memory/list";
import { Piece } from "../shapes/shape";
import { Node, Tree } from "./node";

/** A tree is less than 80 nodes deep, and a search holds three nodes back for each. */
const stack = memory.data(256 * 4, 16);

/** Appends the pieces whose boxes overlap `box`, and returns how many nodes that took. */
export function findPieces(tree: Tree, box: v128, found: List<Piece>): i32 {
  const limits = neg(box);
  const negatedMinX = splat(f32x4.extract_lane(limits, 0));
  const negatedMinY = splat(f32x4.extract_lane(limits, 1));
  const maxX = splat(f32x4.extract_lane(limits, 2));
  const maxY = splat(f32x4.extract_lane(limits, 3));
  let visited = 0;
  let top = stack;
  let node = tree.root;
  while (true) {
    visited++;
    const inX = v128.and(f32x4.le(node.minX, maxX), f32x4.le(node.negatedMaxX, negatedMinX));
    const inY = v128.and(f32x4.le(node.minY, maxY), f32x4.le(node.negatedMaxY, negatedMinY));
    const hits = i32x4.bitmask(v128.and(inX, inY));
    const leaves = node.leaves as i32;
    top = pushChildren(top, node, hits & ~leaves);
    if (hits & leaves) {
      const end = found.append(16);
      found.size = pushChildren(end, node, hits & leaves) - found.start;
    }
    if (top == stack) return visited;
    top -= 4;
    node = changetype<Node>(load<usize>(top));
  }
}

/** Writes the chosen children from `start` on without a branch, and returns their end. @inline */
function pushChildren(start: usize, node: Node, slots: i32): usize {
  let end = start;
  store<usize>(end, changetype<usize>(node.child(0)));
  end += (slots & 1) << 2;
  store<usize>(end, changetype<usize>(node.child(1)));
  end += (slots & 2) << 1;
  store<usize>(end, changetype<usize>(node.child(2)));
  end += slots & 4;
  store<usize>(end, changetype<usize>(node.child(3)));
  return end + ((slots & 8) >> 1);
}
