import { checkIndex } from "../checked";
import { neg, splat } from "../math/wide";
import { List, copyChosen } from "../memory/list";
import { localRecord } from "../memory/locals";
import { Piece } from "../records/shape";
import { Node, Tree } from "../records/tree";

/** A tree is less than 80 nodes deep, and a search holds three nodes back for each. */
export const STACK_DEPTH = 256;

/** The sides of a box, as the bounds on a node's fields that let a child overlap it. */
@unmanaged
export class Limits {
  minX: v128;
  minY: v128;
  negatedMaxX: v128;
  negatedMaxY: v128;

  @inline set(box: v128): void {
    const sides = neg(box);
    this.negatedMaxX = splat(f32x4.extract_lane(sides, 0));
    this.negatedMaxY = splat(f32x4.extract_lane(sides, 1));
    this.minX = splat(f32x4.extract_lane(sides, 2));
    this.minY = splat(f32x4.extract_lane(sides, 3));
  }

  /** One bit for each child that overlaps the box. */
  @inline hitsIn(node: Node): i32 {
    const inX = v128.and(
      f32x4.le(node.minX, this.minX),
      f32x4.le(node.negatedMaxX, this.negatedMaxX),
    );
    const inY = v128.and(
      f32x4.le(node.minY, this.minY),
      f32x4.le(node.negatedMaxY, this.negatedMaxY),
    );
    return i32x4.bitmask(v128.and(inX, inY));
  }
}

/** Appends the pieces whose boxes overlap `box`, and returns how many nodes that took. */
export function findPieces(tree: Tree, box: v128, found: List<Piece>): i32 {
  const stack = memory.data(STACK_DEPTH * 4, 16);
  const limits = localRecord<Limits>();
  limits.set(box);
  let visited = 0;
  let top = stack;
  let node = tree.root;
  while (true) {
    visited++;
    checkIndex((((top - stack) >> 2) as i32) + 3, STACK_DEPTH);
    const hits = limits.hitsIn(node);
    const leaves = node.leaves as i32;
    top = copyChosen(top, node.children, hits & ~leaves);
    found.pushChosen(node.children, hits & leaves);
    if (top == stack) return visited;
    top -= 4;
    node = changetype<Node>(load<usize>(top));
  }
}
