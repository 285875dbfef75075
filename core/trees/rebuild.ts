// Builds a tree afresh from the top down, once searches have worn it enough to pay for that.
import { emptyBox } from "../math/box";
import { add, min, mul, neg, splat, sub, swapHalves } from "../math/wide";
import { discard } from "../memory/heap";
import { Table } from "../memory/list";
import { localTable } from "../memory/locals";
import { Piece } from "../records/shape";
import { Node, Tree } from "../records/tree";
import { SPATIAL_DEPTH, WEAR_PER_PIECE } from "../tuning";
import { createNode } from "./tree";

@unmanaged
class Leaf {
  x: f32;
  y: f32;
  piece: Piece;
  unused: i32;

  @inline get all(): v128 {
    return v128.load(changetype<usize>(this));
  }

  set all(value: v128) {
    v128.store(changetype<usize>(this), value);
  }
}

export function rebuildIfWorn(tree: Tree): void {
  const leaves = localTable<Leaf>();
  if (tree.wear <= WEAR_PER_PIECE * tree.count) return;
  tree.wear = 0;

  dismantle(tree.root, leaves);
  tree.root = build(0, leaves.length, 0, leaves);
}

function dismantle(node: Node, leaves: Table<Leaf>): void {
  for (let slots = node.used as i32; slots; slots &= slots - 1) {
    const slot = ctz(slots);
    if (!node.holdsLeaf(slot)) {
      dismantle(changetype<Node>(node.child(slot)), leaves);
      continue;
    }
    const box = node.boxAt(slot);
    const leaf = leaves.add();
    leaf.all = mul(sub(box, swapHalves(box)), splat(0.5));
    leaf.piece = changetype<Piece>(node.child(slot));
    leaf.unused = 0;
  }
  discard(node);
}

function build(first: i32, end: i32, depth: i32, leaves: Table<Leaf>): Node {
  const node = createNode();
  if (end - first <= 4) {
    for (let index = first; index < end; index++) addBranch(node, index, index + 1, depth, leaves);
    return node;
  }
  const middle = split(first, end, depth, leaves);
  addHalves(node, first, middle, depth, leaves);
  addHalves(node, middle, end, depth, leaves);
  return node;
}

function addHalves(node: Node, first: i32, end: i32, depth: i32, leaves: Table<Leaf>): void {
  const middle = end - first > 2 && end - first <= 4 ? end : split(first, end, depth, leaves);
  addBranch(node, first, middle, depth, leaves);
  addBranch(node, middle, end, depth, leaves);
}

function addBranch(node: Node, first: i32, end: i32, depth: i32, leaves: Table<Leaf>): void {
  if (end - first == 1) {
    const piece = leaves.at(first).piece;
    node.adopt(piece, piece.box, true);
  } else if (end > first) {
    const child = build(first, end, depth + 1, leaves);
    node.adopt(child, child.bounds, false);
  }
}

/** Parts the leaves at the middle of their longer side, and returns where the second part starts. */
function split(first: i32, end: i32, depth: i32, leaves: Table<Leaf>): i32 {
  const half = (first + end) >> 1;
  if (end - first <= 2 || depth > SPATIAL_DEPTH) return half;
  let box = emptyBox();
  for (let index = first; index < end; index++) {
    const center = v128.load64_splat(changetype<usize>(leaves.at(index)));
    box = min(box, f32x4.shuffle(center, neg(center), 0, 1, 6, 7));
  }
  const sides = neg(add(box, swapHalves(box)));
  const middle = mul(sub(box, swapHalves(box)), splat(0.5));
  const byX = f32x4.extract_lane(sides, 0) > f32x4.extract_lane(sides, 1);
  const pivot = byX ? f32x4.extract_lane(middle, 0) : f32x4.extract_lane(middle, 1);
  // Every leaf is swapped, whichever side it is on, since a branch here is a coin toss.
  let boundary = first;
  for (let index = first; index < end; index++) {
    const leaf = leaves.at(index);
    const low = select<f32>(leaf.x, leaf.y, byX) < pivot;
    const held = leaf.all;
    leaf.all = leaves.at(boundary).all;
    leaves.at(boundary).all = held;
    boundary += i32(low);
  }
  return boundary == first || boundary == end ? half : boundary;
}
