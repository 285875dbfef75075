// Checks the two trees, and that their boxes hold what is in them.
import { Frame, boundsOf } from "../geometry/frame";
import { contains, emptyBox } from "../math/box";
import { abs, add, scale, splat, zero } from "../math/wide";
import { localRecord } from "../memory/locals";
import { Piece } from "../records/shape";
import { Node, Tree } from "../records/tree";
import { world } from "../records/world";
import { treeOf } from "../trees/tree";
import { NEGLIGIBLE } from "../tuning";
import { Ledger } from "./ledger";

export function checkTrees(ledger: Ledger): void {
  let pieces = 0;
  for (let index = 0; index < world.bodies.length; index++)
    pieces += world.bodies.at(index).pieceCount;
  assert(
    checkTree(world.staticTree, ledger) + checkTree(world.movingTree, ledger) == pieces,
    "the trees do not hold every piece",
  );
}

function checkTree(tree: Tree, ledger: Ledger): i32 {
  ledger.claim(tree);
  assert(
    !tree.root.parent && checkNode(tree, tree.root, ledger) == tree.count,
    "a tree is damaged",
  );
  return tree.count;
}

/** Returns how many pieces hang below it. */
function checkNode(tree: Tree, node: Node, ledger: Ledger): i32 {
  ledger.claim(node);
  assert(
    (node.leaves & ~node.used) == 0 && (node.used != 0 || node == tree.root),
    "a node is damaged",
  );
  let pieces = 0;
  for (let slot = 0; slot < 4; slot++) {
    const box = node.boxAt(slot);
    if (!((node.used as i32) & (1 << slot))) {
      assert(contains(box, emptyBox()) && contains(emptyBox(), box), "an empty slot has a box");
      continue;
    }
    const child = node.child(slot);
    assert(child.parent == node && (child.slot as i32) == slot, "a child does not know its parent");
    if (node.holdsLeaf(slot)) {
      checkLeaf(tree, changetype<Piece>(child), box);
      pieces++;
    } else {
      assert(contains(box, changetype<Node>(child).bounds), "a box does not hold its children");
      pieces += checkNode(tree, changetype<Node>(child), ledger);
    }
  }
  return pieces;
}

function checkLeaf(tree: Tree, piece: Piece, box: v128): void {
  assert(
    treeOf(piece.body) == tree && contains(box, piece.box),
    "a piece is misplaced in the trees",
  );
  const frame = localRecord<Frame>();
  frame.place(piece, zero());
  const bounds = boundsOf(piece, frame);
  // Boxes are kept up by sums of f32 displacements, each of which rounds.
  const rounding = scale(add(abs(bounds), splat(piece.reach + piece.radius)), 16 * NEGLIGIBLE);
  assert(contains(box, add(bounds, rounding)), "a piece has left its box");
}
