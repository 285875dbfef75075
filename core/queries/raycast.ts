import { checkIndex } from "../checked";
import { letsIn } from "../contacts/one-way";
import { Frame } from "../geometry/frame";
import { RayHit, castAtPiece } from "../geometry/ray-piece";
import { distanceTo } from "../geometry/support";
import { boxAround } from "../math/box";
import { lengthOf } from "../math/scalar";
import { add, max, min, mul, neg, splat, sub, zero } from "../math/wide";
import { localList, localRecord } from "../memory/locals";
import { Piece } from "../records/shape";
import { Node, Tree } from "../records/tree";
import { world } from "../records/world";
import { STACK_DEPTH, findPieces } from "../trees/search";
import { treeOf } from "../trees/tree";
import { HAIR, NEGLIGIBLE, SINGLE_ROUNDING, STEEPEST_RAY } from "../tuning";
import { Query, addResult, isWanted } from "./result";

@unmanaged
class Ray {
  x: f64;
  y: f64;
  dx: f64;
  dy: f64;
  /** The furthest share of the ray that still matters. */
  reach: f64;
  closestOnly: bool;
}

/** A branch or leaf still to be visited, and the share of the ray at which its box begins. */
@unmanaged
class Pending {
  item: usize;
  entry: f32;
}

const PENDING: usize = offsetof<Pending>();
const LEAF: usize = 1;

/** Returns how many results there are. With `closestOnly`, that is one at most. */
export function raycast(x: f64, y: f64, toX: f64, toY: f64, closestOnly: bool, query: Query): i32 {
  const ray = localRecord<Ray>();
  ray.x = x;
  ray.y = y;
  ray.dx = toX - x;
  ray.dy = toY - y;
  ray.reach = 1;
  ray.closestOnly = closestOnly;
  if (ray.dx == 0 && ray.dy == 0) return 0;
  walk(world.movingTree, ray, query);
  walk(world.staticTree, ray, query);
  return query.results.length;
}

/** @inline */
function slope(delta: f64): v128 {
  return splat((Math.abs(delta) > 1 / STEEPEST_RAY ? 1 / delta : STEEPEST_RAY) as f32);
}

/** Visits the boxes that the ray crosses, nearest first. */
function walk(tree: Tree, ray: Ray, query: Query): void {
  const stack = memory.data(STACK_DEPTH * offsetof<Pending>(), 16);
  const entries = memory.data(16, 16);
  const x = splat(ray.x as f32);
  const y = splat(ray.y as f32);
  const perX = slope(ray.dx);
  const perY = slope(ray.dy);
  // Allows for the rounding of the ray to f32.
  const extent = Math.abs(ray.x) + Math.abs(ray.y) + Math.abs(ray.dx) + Math.abs(ray.dy);
  const blur = splat((SINGLE_ROUNDING * extent) as f32);
  let top = stack + PENDING;
  changetype<Pending>(stack).item = changetype<usize>(tree.root);
  changetype<Pending>(stack).entry = 0;
  while (top > stack) {
    top -= PENDING;
    const next = changetype<Pending>(top);
    if (next.entry > ray.reach) continue;
    if (next.item & LEAF) {
      test(changetype<Piece>(next.item - LEAF), ray, query);
      continue;
    }
    const node = changetype<Node>(next.item);
    const lowX = mul(sub(sub(node.minX, x), blur), perX);
    const highX = mul(add(sub(neg(node.negatedMaxX), x), blur), perX);
    const lowY = mul(sub(sub(node.minY, y), blur), perY);
    const highY = mul(add(sub(neg(node.negatedMaxY), y), blur), perY);
    const entry = max(zero(), max(min(lowX, highX), min(lowY, highY)));
    const exit = min(splat(ray.reach as f32), min(max(lowX, highX), max(lowY, highY)));
    v128.store(entries, entry);
    const bottom = top;
    checkIndex((((top - stack) / PENDING) as i32) + 3, STACK_DEPTH);
    for (let hits = i32x4.bitmask(f32x4.le(entry, exit)) & node.used; hits; hits &= hits - 1) {
      const slot = ctz(hits);
      const distance = load<f32>(entries + slot * 4);
      let at = top;
      for (; at > bottom && changetype<Pending>(at - PENDING).entry < distance; at -= PENDING) {
        store<u64>(at, load<u64>(at - PENDING));
      }
      changetype<Pending>(at).item =
        changetype<usize>(node.child(slot)) + usize(node.holdsLeaf(slot));
      changetype<Pending>(at).entry = distance;
      top += PENDING;
    }
  }
}

function test(piece: Piece, ray: Ray, query: Query): void {
  const rayHit = localRecord<RayHit>();
  const frame = localRecord<Frame>();
  frame.place(piece, piece.body.path.delta);
  const x = frame.unturnX(ray.x - frame.x, ray.y - frame.y);
  const y = frame.unturnY(ray.x - frame.x, ray.y - frame.y);
  const dx = frame.unturnX(ray.dx, ray.dy);
  const dy = frame.unturnY(ray.dx, ray.dy);
  rayHit.fraction = ray.reach;
  if (!castAtPiece(piece, x, y, dx, dy, rayHit) || !isWanted(piece, query)) return;
  const fraction = rayHit.fraction;
  if (piece.count > 2 && piece.body.pieceCount > 1 && crossesCut(piece, x, y, dx, dy, ray, rayHit))
    return;
  const normalX = frame.turnX(rayHit.normalX, rayHit.normalY);
  const normalY = frame.turnY(rayHit.normalX, rayHit.normalY);
  if (query.throughOneWay && letsIn(piece.shape, normalX, normalY)) return;
  if (ray.closestOnly) {
    query.results.clear();
    ray.reach = fraction;
  }
  addResult(
    piece,
    ray.x + fraction * ray.dx,
    ray.y + fraction * ray.dy,
    normalX,
    normalY,
    fraction,
    query,
  );
}

/** Whether the ray comes out of another piece of the same polygon, and so has met no surface. */
function crossesCut(
  piece: Piece,
  x: f64,
  y: f64,
  dx: f64,
  dy: f64,
  ray: Ray,
  rayHit: RayHit,
): bool {
  const next = piece.next;
  if (piece.shape.firstPiece == piece && !(next && next.shape == piece.shape)) return false;
  const before = rayHit.fraction - (HAIR * piece.extent) / lengthOf(dx, dy);
  const spot = boxAround(ray.x + before * ray.dx, ray.y + before * ray.dy, 0);
  const candidates = localList<Piece>();
  findPieces(treeOf(piece.body), spot, candidates);
  for (let index = 0; index < candidates.length; index++) {
    const other = candidates.at(index);
    if (other == piece || other.shape != piece.shape) continue;
    const fromX = x + before * dx + piece.localX - other.localX;
    const fromY = y + before * dy + piece.localY - other.localY;
    if (distanceTo(other, fromX, fromY) < -NEGLIGIBLE * other.extent) return true;
  }
  return false;
}
