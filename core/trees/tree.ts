// Single changes to a tree. Full nodes split upwards, as in an R-tree, so it stays shallow.
import { emptyBox, halfPerimeter } from "../math/box";
import { min } from "../math/wide";
import { create, discard } from "../memory/heap";
import { Body, BodyType } from "../records/body";
import { Piece } from "../records/shape";
import { Node, Tree, TreeItem } from "../records/tree";
import { world } from "../records/world";
import { INSERTION_WEAR, SMALL_BOX_PREFERENCE } from "../tuning";

const FULL: u16 = 15;

/** Makes the boxes above a node fit it again. */
export function refit(start: Node): void {
  let node = start;
  for (let parent = node.parent; parent; parent = node.parent) {
    const bounds = node.bounds;
    if (i32x4.all_true(f32x4.eq(bounds, parent.boxAt(node.slot)))) return;
    parent.setBox(node.slot, bounds);
    node = parent;
  }
}

export function insertPiece(tree: Tree, piece: Piece): void {
  let node = tree.root;
  while (node.used != 0) {
    const slot = closestSlot(node, piece.box);
    if (node.holdsLeaf(slot)) break;
    node = changetype<Node>(node.child(slot));
  }
  hang(tree, node, piece, piece.box, true);
  tree.count++;
  wearOut(tree, INSERTION_WEAR);
}

export function removePiece(tree: Tree, piece: Piece): void {
  let node = piece.parent!;
  node.vacate(piece.slot);
  while (node.used == 0 && node != tree.root) {
    const parent = node.parent!;
    parent.vacate(node.slot);
    discard(node);
    node = parent;
  }
  refit(node);
  piece.parent = null;
  tree.count--;
}

/** @inline */
export function wearOut(tree: Tree, work: i32): void {
  if (tree.wear < 1 << 30) tree.wear += work;
}

/** The slot whose box grows least by taking in `box`; of several, the smallest. */
function closestSlot(node: Node, box: v128): i32 {
  let best = ctz(node.used as i32);
  let bestCost: f32 = Infinity;
  for (let slots = node.used as i32; slots; slots &= slots - 1) {
    const own = node.boxAt(ctz(slots));
    const cost = halfPerimeter(min(own, box)) - halfPerimeter(own) * SMALL_BOX_PREFERENCE;
    if (cost >= bestCost) continue;
    bestCost = cost;
    best = ctz(slots);
  }
  return best;
}

function hang(tree: Tree, node: Node, item: TreeItem, box: v128, isLeaf: bool): void {
  if (node.used != FULL) {
    node.adopt(item, box, isLeaf);
    refit(node);
    return;
  }
  const sibling = createNode();
  const slot = closestSlot(node, box);
  sibling.adopt(node.child(slot), node.boxAt(slot), node.holdsLeaf(slot));
  sibling.adopt(item, box, isLeaf);
  node.vacate(slot);
  if (node == tree.root) {
    tree.root = createNode();
    tree.root.adopt(node, node.bounds, false);
  }
  refit(node);
  hang(tree, node.parent!, sibling, sibling.bounds, false);
}

/** @inline */
export function treeOf(body: Body): Tree {
  return body.type == BodyType.Static ? world.staticTree : world.movingTree;
}

export function createNode(): Node {
  const node = create<Node>();
  node.minX = emptyBox();
  node.minY = emptyBox();
  node.negatedMaxX = emptyBox();
  node.negatedMaxY = emptyBox();
  return node;
}

export function createTree(): Tree {
  const tree = create<Tree>();
  tree.root = createNode();
  return tree;
}
