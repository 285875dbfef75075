// A corner that a neighbouring piece covers is no corner of the surface, so it gives no normal.
// Neighbours are looked up when a contact nears a corner, so tiles can come and go at no cost.
import { clipToFace } from "../geometry/clip";
import { Frame } from "../geometry/frame";
import { ContactPoint, Manifold } from "../geometry/manifold";
import { distanceTo, extentAlong } from "../geometry/support";
import { boxAround, overlaps } from "../math/box";
import { greater, lengthOf, lesser } from "../math/scalar";
import { List } from "../memory/list";
import { localList, localRecord } from "../memory/locals";
import { BodyType } from "../records/body";
import { Contact } from "../records/contact";
import { Piece } from "../records/shape";
import { world } from "../records/world";
import { findPieces } from "../trees/search";
import { treeOf } from "../trees/tree";
import { BURIED_DEPTH, FEW_PIECES, HAIR, NEGLIGIBLE, PRECISION, SPECULATIVE_GAP } from "../tuning";
import { TOUCHING_GAP } from "../tuning";
import { mayMeet } from "./filter";
import { loadOf } from "./readings";

/** The shape of a query. @inline */
function isProbe(piece: Piece): bool {
  return piece.body == world.ground;
}

/** @inline */
export function mayHaveNeighbours(piece: Piece): bool {
  return (
    piece.count > 1 &&
    !isProbe(piece) &&
    (piece.body.type == BodyType.Static || piece.body.pieceCount > 1)
  );
}

/**
 * Corrects the manifold of a pair that is near, which may leave it with no points. Returns false if
 * it lies inside the surface that the pieces form, where only a neighbour can be hit.
 */
export function smoothSeams(contact: Contact, manifold: Manifold): bool {
  if (
    manifold.count > 0 &&
    mayHaveNeighbours(contact.pieceA) &&
    !smoothSide(contact, false, manifold)
  ) {
    return false;
  }
  return (
    manifold.count == 0 || !mayHaveNeighbours(contact.pieceB) || smoothSide(contact, true, manifold)
  );
}

function smoothSide(contact: Contact, flipped: bool, manifold: Manifold): bool {
  const neighbours = localList<Piece>();
  const own = flipped ? contact.pieceB : contact.pieceA;
  const mover = contact.otherPiece(own);
  const frame = flipped ? manifold.frameB : manifold.frameA;
  const size = contact.size as f64;
  const normalX = flipped ? -manifold.normalX : manifold.normalX;
  const normalY = flipped ? -manifold.normalY : manifold.normalY;
  const corner = touchedCorner(own, frame, size, flipped == manifold.flipped, manifold);
  if (corner < 0) {
    // A pair that bears a load has been through this test.
    if (contact.isSolved && loadOf(contact) > 0) return true;
    if (
      !isPointCovered(
        contact,
        own,
        frame,
        manifold.first,
        manifold.second,
        normalX,
        normalY,
        neighbours,
        manifold,
      )
    )
      return true;
    return (
      manifold.count == 2 &&
      !isPointCovered(
        contact,
        own,
        frame,
        manifold.second,
        manifold.first,
        normalX,
        normalY,
        neighbours,
        manifold,
      )
    );
  }
  const at = own.corner(corner);
  const x = frame.x + frame.turnX(at.x, at.y);
  const y = frame.y + frame.turnY(at.x, at.y);
  findNeighbours(
    own,
    frame,
    mover,
    x + normalX * own.radius,
    y + normalY * own.radius,
    size,
    neighbours,
  );
  if (overhang(frame, x, y, normalX, normalY, neighbours) - own.radius <= PRECISION * size)
    return true;

  // Of the corner's two faces, the real surface is the one that looks at the mover more freely.
  const moverFrame = flipped ? manifold.frameA : manifold.frameB;
  let best = -1;
  let leastOverhang: f64 = Infinity;
  for (let turn = 0; turn < 2; turn++) {
    const face = turn == 0 ? corner : own.before(corner);
    const faceX = frame.turnX(own.corner(face).normalX, own.corner(face).normalY);
    const faceY = frame.turnY(own.corner(face).normalX, own.corner(face).normalY);
    if ((moverFrame.x - x) * faceX + (moverFrame.y - y) * faceY <= 0) continue;
    // Just off the face, a little way along it from the corner.
    const along = (turn == 0 ? 2 : -2) * TOUCHING_GAP * size;
    const out = own.radius + HAIR * size;
    if (
      isInNeighbour(
        frame,
        x - faceY * along + faceX * out,
        y + faceX * along + faceY * out,
        neighbours,
      )
    )
      continue;
    const amount = overhang(frame, x, y, faceX, faceY, neighbours);
    if (amount >= leastOverhang) continue;
    leastOverhang = amount;
    best = face;
  }
  const gap = manifold.gap;
  const wasFlipped = manifold.flipped;
  if (best < 0) return false;
  // A circle touches a face only where the face is nearest, and then it is at no corner.
  if (mover.count > 1)
    clipToFace(own, frame, best, mover, moverFrame, flipped, size, false, manifold);
  else if (!isNormalOf(own, frame, best, normalX, normalY)) manifold.count = 0;
  if (manifold.separation < gap - BURIED_DEPTH * size) manifold.count = 0;
  if (manifold.count > 0) return true;
  // The first axis still bounds the gap.
  manifold.normalX = flipped ? -normalX : normalX;
  manifold.normalY = flipped ? -normalY : normalY;
  manifold.gap = gap;
  manifold.flipped = wasFlipped;
  return gap > -BURIED_DEPTH * size;
}

/** Whether a neighbour covers the surface at a contact point, a little towards the other point. */
function isPointCovered(
  contact: Contact,
  own: Piece,
  frame: Frame,
  point: ContactPoint,
  other: ContactPoint,
  normalX: f64,
  normalY: f64,
  neighbours: List<Piece>,
  manifold: Manifold,
): bool {
  const size = contact.size as f64;
  const span = lengthOf(other.x - point.x, other.y - point.y);
  const out = 0.5 * (TOUCHING_GAP * size - point.separation);
  let x = point.x + normalX * out;
  let y = point.y + normalY * out;
  if (manifold.count == 2) {
    const share = lesser(0.5, (TOUCHING_GAP * size) / span);
    x += share * (other.x - point.x);
    y += share * (other.y - point.y);
  }
  findNeighbours(own, frame, contact.otherPiece(own), x, y, size, neighbours);
  return isInNeighbour(frame, x, y, neighbours);
}

function isInNeighbour(frame: Frame, x: f64, y: f64, neighbours: List<Piece>): bool {
  for (let index = 0; index < neighbours.length; index++) {
    if (distanceFrom(neighbours.at(index), frame, x, y) < 0) return true;
  }
  return false;
}

/** From a neighbour that moves as `frame` does, to a point of the world. */
function distanceFrom(piece: Piece, frame: Frame, x: f64, y: f64): f64 {
  const neighbourFrame = localRecord<Frame>();
  neighbourFrame.place(piece, frame.offset);
  const localX = neighbourFrame.unturnX(x - neighbourFrame.x, y - neighbourFrame.y);
  return distanceTo(
    piece,
    localX,
    neighbourFrame.unturnY(x - neighbourFrame.x, y - neighbourFrame.y),
  );
}

/** @inline */
function isNormalOf(piece: Piece, frame: Frame, face: i32, x: f64, y: f64): bool {
  const corner = piece.corner(face);
  return (
    corner.normalX * frame.unturnX(x, y) + corner.normalY * frame.unturnY(x, y) > 1 - NEGLIGIBLE
  );
}

/**
 * The corner of a piece that bears the manifold, or −1. A face that lies level on it does so only if the
 * normal is its own: under the other's, the least tilt would make a slope of each tile.
 */
function touchedCorner(
  piece: Piece,
  frame: Frame,
  size: f64,
  ownsNormal: bool,
  manifold: Manifold,
): i32 {
  const range = 2 * SPECULATIVE_GAP * size + Math.abs(manifold.separation);
  const level =
    ownsNormal &&
    manifold.count == 2 &&
    Math.abs(manifold.first.separation - manifold.second.separation) < SPECULATIVE_GAP * size;
  if (
    level &&
    lengthOf(manifold.second.x - manifold.first.x, manifold.second.y - manifold.first.y) > range
  )
    return -1;
  const point = manifold.closerPoint;
  const x = frame.unturnX(point.x - frame.x, point.y - frame.y);
  const y = frame.unturnY(point.x - frame.x, point.y - frame.y);
  let nearest = -1;
  let least = (range + piece.radius) * (range + piece.radius);
  for (let index = 0; index < piece.count; index++) {
    const toX = piece.corner(index).x - x;
    const toY = piece.corner(index).y - y;
    if (toX * toX + toY * toY > least) continue;
    least = toX * toX + toY * toY;
    nearest = index;
  }
  return nearest;
}

/** Lists the pieces at a point that move with `own` and that would stop the mover as well. */
function findNeighbours(
  own: Piece,
  frame: Frame,
  mover: Piece,
  x: f64,
  y: f64,
  size: f64,
  neighbours: List<Piece>,
): void {
  const isStatic = own.body.type == BodyType.Static;
  neighbours.clear();
  const spot = boxAround(x, y, TOUCHING_GAP * size);
  if (isStatic || own.body.pieceCount > FEW_PIECES) findPieces(treeOf(own.body), spot, neighbours);
  else findSiblings(own, spot, neighbours);
  for (let index = neighbours.length - 1; index >= 0; index--) {
    const piece = neighbours.at(index);
    const solid =
      !piece.shape.sensor && (own.shape.isOneWay || !piece.shape.isOneWay || holds(piece, mover));
    const joined = piece != own && solid && (isStatic || piece.body == own.body);
    if (
      joined &&
      (isProbe(mover) ? !piece.body.disabled : mayMeet(piece, mover)) &&
      distanceFrom(piece, frame, x, y) <= TOUCHING_GAP * size
    )
      continue;
    neighbours.removeAt(index);
  }
}

/** A one-way piece is part of the surface only for what it is stopping just now. */
function holds(piece: Piece, mover: Piece): bool {
  if (isProbe(mover)) return false;
  for (let contact = mover.firstContact; contact; contact = contact!.nextOf(mover)) {
    if (contact.otherPiece(mover) == piece) return contact.isSolved || contact.hasSavedForce;
  }
  return false;
}

function findSiblings(own: Piece, spot: v128, neighbours: List<Piece>): void {
  for (let piece = own.body.firstPiece; piece; piece = piece!.next) {
    if (piece != own && overlaps(piece.box, spot)) neighbours.push(piece);
  }
}

/** How far the neighbours reach beyond a point in a direction. */
function overhang(
  frame: Frame,
  x: f64,
  y: f64,
  normalX: f64,
  normalY: f64,
  neighbours: List<Piece>,
): f64 {
  const neighbourFrame = localRecord<Frame>();
  let furthest: f64 = -Infinity;
  for (let index = 0; index < neighbours.length; index++) {
    const piece = neighbours.at(index);
    neighbourFrame.place(piece, frame.offset);
    const middle = (neighbourFrame.x - x) * normalX + (neighbourFrame.y - y) * normalY;
    const localX = neighbourFrame.unturnX(normalX, normalY);
    const localY = neighbourFrame.unturnY(normalX, normalY);
    furthest = greater(furthest, middle + extentAlong(piece, localX, localY));
  }
  return furthest;
}
