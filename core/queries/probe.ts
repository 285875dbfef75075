// Queries with a shape. The shape becomes a piece that hangs on the ground body without its knowing,
// so that the narrow phase and the time of impact serve here as they do in a step.
import { CHECKED } from "../checked";
import { grazes } from "../contacts/grazes";
import { measurePair } from "../contacts/measure";
import { deepestLanding, letsIn } from "../contacts/one-way";
import { smoothSeams } from "../contacts/seams";
import { firstTouch } from "../contacts/time-of-impact";
import { Frame, boundsOf } from "../geometry/frame";
import { Manifold, localManifold } from "../geometry/manifold";
import { Point, takeOutline } from "../geometry/outline";
import { inflate, sweptBox } from "../math/box";
import { along, motion } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { neg, zero } from "../math/wide";
import { List, Table } from "../memory/list";
import { localList, localRecord } from "../memory/locals";
import { Contact, ContactTrait } from "../records/contact";
import { Piece, pieceBytes } from "../records/shape";
import { world } from "../records/world";
import { findPieces } from "../trees/search";
import { CAST_PRECISION, SINGLE_ROUNDING, SMALLEST_PROBE, SPECULATIVE_GAP } from "../tuning";
import { Query, addResult, isWanted } from "./result";

/** Room for a piece's record and its greatest number of corners. */
const PROBE_BYTES = 128 + 64 * 16;

/** A piece outside the world, from an outline in the world's coordinates. It lasts until the next call. */
function makeProbe(outline: Table<Point>, radius: f64): Piece {
  const probe = changetype<Piece>(memory.data(PROBE_BYTES, 16));
  if (CHECKED)
    assert(
      pieceBytes((outline.length + 3) >> 2) <= (PROBE_BYTES as usize),
      "a probe has too many corners",
    );
  takeOutline(probe, outline, radius);
  probe.body = world.ground;
  probe.x = probe.localX;
  probe.y = probe.localY;
  return probe;
}

/** A contact outside the world, which `pairWith` completes. @inline */
function localPair(probe: Piece): Contact {
  const pair = localRecord<Contact>();
  pair.traits = ContactTrait.Sensor as u8;
  pair.size = greater(probe.extent + probe.givenRadius, SMALLEST_PROBE * world.metre) as f32;
  return pair;
}

/** Lists the pieces whose boxes lie on the probe's path. */
function findCandidates(probe: Piece, size: f64, path: v128, candidates: List<Piece>): void {
  const frame = localRecord<Frame>();
  frame.place(probe, zero());
  const box = sweptBox(inflate(boundsOf(probe, frame), CAST_PRECISION * size), path);
  findPieces(world.movingTree, box, candidates);
  findPieces(world.staticTree, box, candidates);
}

/** Pairs the probe with a piece, and returns whether the probe is A. */
function pairWith(piece: Piece, probe: Piece, pair: Contact): bool {
  const leads = probe.count > piece.count;
  pair.pieceA = leads ? probe : piece;
  pair.pieceB = leads ? piece : probe;
  return leads;
}

/** Adds the manifold as a point on the piece's surface. */
function addManifold(
  piece: Piece,
  probeLeads: bool,
  fraction: f64,
  pair: Contact,
  manifold: Manifold,
  query: Query,
): void {
  const normalX = probeLeads ? -manifold.normalX : manifold.normalX;
  const normalY = probeLeads ? -manifold.normalY : manifold.normalY;
  let x = probeLeads ? manifold.frameA.x : manifold.frameB.x;
  let y = probeLeads ? manifold.frameA.y : manifold.frameB.y;
  if (
    manifold.count == 2 &&
    Math.abs(manifold.first.separation - manifold.second.separation) < CAST_PRECISION * pair.size
  ) {
    manifold.setSingle(
      (manifold.first.x + manifold.second.x) / 2,
      (manifold.first.y + manifold.second.y) / 2,
      manifold.first.separation,
    );
  }
  if (manifold.count == 2) manifold.keepCloserPoint();
  if (manifold.count == 1 || manifold.gap <= SPECULATIVE_GAP * pair.size) {
    x = manifold.first.x - (normalX * manifold.first.separation) / 2;
    y = manifold.first.y - (normalY * manifold.first.separation) / 2;
  }
  addResult(piece, x, y, normalX, normalY, fraction, query);
}

/** Finds the pieces that the outline overlaps or touches, and returns how many results there are. */
export function overlapOutline(outline: Table<Point>, radius: f64, query: Query): i32 {
  const manifold = localManifold();
  const probe = makeProbe(outline, radius);
  const pair = localPair(probe);
  const candidates = localList<Piece>();
  findCandidates(probe, pair.size, zero(), candidates);
  for (let index = 0; index < candidates.length; index++) {
    const piece = candidates.at(index);
    if (!isWanted(piece, query)) continue;
    const leads = pairWith(piece, probe, pair);
    const now = piece.body.path.delta;
    measurePair(pair, leads ? zero() : now, leads ? now : zero(), manifold);
    if (manifold.gap <= 0) addManifold(piece, leads, manifold.gap, pair, manifold, query);
  }
  return query.results.length;
}

/** Finds the pieces that the outline runs into on its way. One that it only leaves is no hit. */
export function castOutline(
  outline: Table<Point>,
  radius: f64,
  dx: f64,
  dy: f64,
  query: Query,
): i32 {
  const manifold = localManifold();
  const path = motion(dx, dy, 0);
  const probe = makeProbe(outline, radius);
  const pair = localPair(probe);
  const candidates = localList<Piece>();
  findCandidates(probe, pair.size, path, candidates);
  const tolerance = CAST_PRECISION * pair.size + SINGLE_ROUNDING * (Math.abs(dx) + Math.abs(dy));
  for (let index = 0; index < candidates.length; index++) {
    const piece = candidates.at(index);
    if (!isWanted(piece, query)) continue;
    const leads = pairWith(piece, probe, pair);
    let fraction = cast(pair, leads, path, 0, tolerance, manifold);
    if (fraction <= 1 && !piece.shape.sensor)
      fraction = castPastSeams(pair, leads, path, fraction, tolerance, manifold);
    const approach = along(path, manifold.normalX, manifold.normalY) * (leads ? 1 : -1);
    if (fraction > 1 || approach <= tolerance) continue;
    if (query.throughOneWay && passes(piece, leads, pair, manifold)) continue;
    addManifold(piece, leads, fraction, pair, manifold, query);
  }
  return query.results.length;
}

/** Whether the probe comes from a one-way shape's open side, or starts deep inside it. */
function passes(piece: Piece, probeLeads: bool, pair: Contact, manifold: Manifold): bool {
  const sign: f64 = probeLeads ? -1 : 1;
  const depth = deepestLanding(halfThicknessOf(probeLeads ? pair.pieceA : pair.pieceB));
  if (piece.shape.isOneWay && manifold.gap < -depth) return true;
  return letsIn(piece.shape, sign * manifold.normalX, sign * manifold.normalY);
}

function cast(
  pair: Contact,
  probeLeads: bool,
  path: v128,
  earliest: f64,
  tolerance: f64,
  manifold: Manifold,
): f64 {
  const now = (probeLeads ? pair.pieceB : pair.pieceA).body.path.delta;
  return probeLeads
    ? firstTouch(pair, path, path, now, zero(), earliest, tolerance, manifold)
    : firstTouch(pair, now, zero(), path, path, earliest, tolerance, manifold);
}

/**
 * Goes on from a hit as a contact would, if it lies at a seam. A hit that a neighbour hides stands if
 * no other follows, since the query may not want that neighbour.
 */
function castPastSeams(
  pair: Contact,
  probeLeads: bool,
  path: v128,
  fraction: f64,
  tolerance: f64,
  manifold: Manifold,
): f64 {
  const contact = localRecord<Contact>();
  contact.pieceA = pair.pieceA;
  contact.pieceB = pair.pieceB;
  contact.traits = ContactTrait.Seams as u8;
  contact.size = halfThicknessOf(probeLeads ? pair.pieceA : pair.pieceB) as f32;
  const normalX = manifold.normalX;
  const normalY = manifold.normalY;
  const hadPoints = manifold.count > 0;
  const onSurface = smoothSeams(contact, manifold);
  const changed =
    (manifold.count > 0 && grazes(contact, probeLeads ? path : neg(path), manifold)) ||
    manifold.normalX != normalX ||
    manifold.normalY != normalY ||
    (hadPoints && manifold.count == 0);
  if (changed) {
    const later = cast(contact, probeLeads, path, fraction, tolerance, manifold);
    if (onSurface || later <= 1) return later;
  }
  return cast(pair, probeLeads, path, fraction, tolerance, manifold);
}

function halfThicknessOf(probe: Piece): f64 {
  let least = probe.extent;
  for (let index = 0; index < probe.count && probe.count > 1; index++) {
    const corner = probe.corner(index);
    least = lesser(least, corner.x * corner.normalX + corner.y * corner.normalY);
  }
  return greater(least + probe.givenRadius, SMALLEST_PROBE * world.metre);
}
