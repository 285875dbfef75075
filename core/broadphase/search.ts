import { neg, splat } from "../math/wide";
import { List, copyChosen } from "../memory/list";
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
    const children = changetype<usize>(node) + offsetof<Node>("children");
    top = copyChosen(top, children, hits & ~leaves);
    found.pushChosen(children, hits & leaves);
    if (top == stack) return visited;
    top -= 4;
    node = changetype<Node>(load<usize>(top));
  }
}
