// Queries with a shape. The shape becomes a piece that hangs on the ground body without its knowing,
// so that the narrow phase and the time of impact serve here as they do in a step.
import { findPieces } from "../broadphase/search";
import { collide } from "../contacts/collide";
import { Contact } from "../contacts/contact";
import { first, frameA, frameB, manifold, second } from "../contacts/manifold";
import { firstTouch, placeAlong } from "../impacts/time-of-impact";
import { inflate, sweep } from "../math/box";
import { along, motion } from "../math/motion";
import { greater } from "../math/scalar";
import { zero } from "../math/wide";
import { fixedRecord } from "../memory/list";
import { boundsOf } from "../shapes/frame";
import { takeOutline } from "../shapes/outline";
import { Piece } from "../shapes/shape";
import { world } from "../world";
import { addResult, candidates, isWanted, results } from "./result";

/** A cast stops within this share of the probe's size. */
const PRECISION: f64 = 1e-4;

/** Room for a piece's record and its greatest number of corners. */
const probe = changetype<Piece>(memory.data(128 + 64 * 16, 16));
const pair = fixedRecord<Contact>();

/** Makes the outline, which is in world coordinates, the probe, and lists what lies on its path. */
function placeProbe(radius: f64, path: v128): void {
  takeOutline(probe, radius);
  probe.body = world.ground;
  probe.x = probe.localX;
  probe.y = probe.localY;
  pair.sensor = true;
  pair.size = greater(probe.extent + radius, 1e-3 * world.metre) as f32;
  frameA.place(probe, zero());
  const box = sweep(inflate(boundsOf(probe, frameA), PRECISION * pair.size), path);
  candidates.clear();
  findPieces(world.movingTree, box, candidates);
  findPieces(world.staticTree, box, candidates);
}

/** Pairs the probe with a piece, and returns whether the probe is A. */
function pairWith(piece: Piece): bool {
  const leads = probe.count > piece.count;
  pair.pieceA = leads ? probe : piece;
  pair.pieceB = leads ? piece : probe;
  return leads;
}

/** Adds the manifold as a point on the piece's surface. */
function addManifold(piece: Piece, probeLeads: bool, fraction: f64): void {
  const normalX = probeLeads ? -manifold.normalX : manifold.normalX;
  const normalY = probeLeads ? -manifold.normalY : manifold.normalY;
  let x = probeLeads ? frameA.x : frameB.x;
  let y = probeLeads ? frameA.y : frameB.y;
  if (
    manifold.count == 2 &&
    Math.abs(first.separation - second.separation) < PRECISION * pair.size
  ) {
    manifold.setSingle((first.x + second.x) / 2, (first.y + second.y) / 2, first.separation);
  }
  if (manifold.count == 2) manifold.keepCloserPoint();
  if (manifold.count == 1) {
    x = first.x - (normalX * first.separation) / 2;
    y = first.y - (normalY * first.separation) / 2;
  }
  addResult(piece, x, y, normalX, normalY, fraction);
}

/** Finds the pieces that the outline overlaps or touches, and returns how many results there are. */
export function overlapOutline(radius: f64): i32 {
  placeProbe(radius, zero());
  for (let index = 0; index < candidates.length; index++) {
    const piece = candidates.at(index);
    if (!isWanted(piece)) continue;
    const leads = pairWith(piece);
    const now = piece.body.path.delta;
    placeAlong(pair, leads ? zero() : now, zero(), leads ? now : zero(), zero(), 1);
    collide(pair.pieceA, pair.pieceB, pair.size, 0);
    if (manifold.gap <= 0) addManifold(piece, leads, manifold.gap);
  }
  return results.length;
}

/** Finds the pieces that the outline runs into on its way. One that it only leaves is no hit. */
export function castOutline(radius: f64, dx: f64, dy: f64): i32 {
  const path = motion(dx, dy, 0);
  placeProbe(radius, path);
  const tolerance = PRECISION * pair.size + 2e-7 * (Math.abs(dx) + Math.abs(dy));
  for (let index = 0; index < candidates.length; index++) {
    const piece = candidates.at(index);
    if (!isWanted(piece)) continue;
    const leads = pairWith(piece);
    const now = piece.body.path.delta;
    const fraction = leads
      ? firstTouch(pair, path, path, now, zero(), 0, tolerance)
      : firstTouch(pair, now, zero(), path, path, 0, tolerance);
    const approach = along(path, manifold.normalX, manifold.normalY) * (leads ? 1 : -1);
    if (fraction <= 1 && approach > tolerance) addManifold(piece, leads, fraction);
  }
  return results.length;
}
