// A corner that a neighbouring piece covers is no corner of the surface, so it gives no normal.
import { clipToFace } from "../geometry/clip";
import { Frame } from "../geometry/frame";
import { Manifold } from "../geometry/manifold";
import { lengthOf, lesser } from "../math/scalar";
import { List } from "../memory/list";
import { localList } from "../memory/locals";
import { Contact } from "../records/contact";
import { Piece } from "../records/shape";
import { BURIED_DEPTH, FLUSH_SLOPE, HAIR, NEGLIGIBLE, NOISE_SPEED, PRECISION } from "../tuning";
import { SPECULATIVE_GAP, TOUCHING_GAP } from "../tuning";
import { closingSpeedIn, collidePair } from "./measure";
import { findNeighbours, isAnyCloser, isInNeighbour, mayHaveNeighbours } from "./neighbours";
import { overhang } from "./neighbours";
import { alignmentOf, loadOf } from "./readings";

/**
 * Corrects the manifold of a pair that is near, which may leave it with no points. Returns false if
 * it lies inside the surface that the pieces form, where only a neighbour can be hit.
 */
export function smoothSeams(contact: Contact, manifold: Manifold): bool {
  const neighbours = localList<Piece>();
  const gap = manifold.gap;
  for (let side = 0; side < 2 && manifold.count > 0; side++) {
    const flipped = side == 1;
    if (!mayHaveNeighbours(flipped ? contact.pieceB : contact.pieceA)) continue;
    const isLoaded = gap < 0 && keepsLoad(contact, manifold);
    const rests =
      isLoaded && Math.abs(closingSpeedIn(contact, manifold)) < NOISE_SPEED * contact.size;
    const isExposed = smoothSide(contact, flipped, isLoaded, neighbours, manifold);
    if (isExposed && manifold.count > 0) continue;
    // In a crease, each of two pieces could leave the mover to the other. What rests there needs both.
    if (!rests && isAnyCloser(neighbours, gap, contact, flipped, manifold)) return isExposed;
    // The corner's own normal may stand across the surface, so it is the last resort.
    if (manifold.count == 0 && gap < 0) collidePair(contact, manifold);
  }
  return true;
}

/** Whether the pair bears a load along much the same normal. @inline */
function keepsLoad(contact: Contact, manifold: Manifold): bool {
  return (
    contact.isSolved && alignmentOf(contact, manifold) > 1 - FLUSH_SLOPE && loadOf(contact) > 0
  );
}

function smoothSide(
  contact: Contact,
  flipped: bool,
  isLoaded: bool,
  neighbours: List<Piece>,
  manifold: Manifold,
): bool {
  const own = flipped ? contact.pieceB : contact.pieceA;
  const mover = contact.otherPiece(own);
  const frame = flipped ? manifold.frameB : manifold.frameA;
  const size = contact.size as f64;
  const normalX = flipped ? -manifold.normalX : manifold.normalX;
  const normalY = flipped ? -manifold.normalY : manifold.normalY;
  const corner = touchedCorner(own, frame, size, flipped == manifold.flipped, manifold);
  // A pair that bears a load has been through this test.
  if (corner < 0)
    return isLoaded || isExposed(contact, own, frame, normalX, normalY, neighbours, manifold);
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
  let leastOverhang = overhang(frame, x, y, normalX, normalY, neighbours);
  if (leastOverhang - own.radius <= PRECISION * size) return true;

  // Of the corner's two faces, the real surface is the one that looks at the mover more freely. A buried
  // one serves only if it is freer than the corner itself.
  const moverFrame = flipped ? manifold.frameA : manifold.frameB;
  let best = -1;
  let isBestFree = false;
  for (let turn = 0; turn < 2; turn++) {
    const face = turn == 0 ? corner : own.before(corner);
    const faceX = frame.turnX(own.corner(face).normalX, own.corner(face).normalY);
    const faceY = frame.turnY(own.corner(face).normalX, own.corner(face).normalY);
    if ((moverFrame.x - x) * faceX + (moverFrame.y - y) * faceY <= 0) continue;
    // Just off the face, a little way along it from the corner.
    const along = (turn == 0 ? 2 : -2) * TOUCHING_GAP * size;
    const out = own.radius + HAIR * size;
    const spotX = x - faceY * along + faceX * out;
    const isFree = !isInNeighbour(frame, spotX, y + faceX * along + faceY * out, neighbours);
    const amount = overhang(frame, x, y, faceX, faceY, neighbours);
    if (isFree == isBestFree ? amount >= leastOverhang : isBestFree) continue;
    isBestFree = isFree;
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
  if (select<f64>(manifold.separation, manifold.gap, isBestFree) < gap - BURIED_DEPTH * size)
    manifold.count = 0;
  if (manifold.count > 0) return isBestFree;
  // The first axis still bounds the gap.
  manifold.normalX = flipped ? -normalX : normalX;
  manifold.normalY = flipped ? -normalY : normalY;
  manifold.gap = gap;
  manifold.flipped = wasFlipped;
  return isBestFree;
}

/** Whether the neighbours leave the surface free at a contact point, or between the two. */
function isExposed(
  contact: Contact,
  own: Piece,
  frame: Frame,
  normalX: f64,
  normalY: f64,
  neighbours: List<Piece>,
  manifold: Manifold,
): bool {
  const size = contact.size as f64;
  const first = manifold.first;
  const second = manifold.count == 2 ? manifold.second : first;
  const span = lengthOf(second.x - first.x, second.y - first.y);
  const inset = lesser(0.5, (TOUCHING_GAP * size) / span);
  for (let spot = 0; spot < 2 * manifold.count - 1; spot++) {
    const share = spot == 0 ? inset : spot == 1 ? 1 - inset : 0.5;
    const separation = first.separation + share * (second.separation - first.separation);
    const out = TOUCHING_GAP * size - separation / 2;
    const x = first.x + share * (second.x - first.x) + normalX * out;
    const y = first.y + share * (second.y - first.y) + normalY * out;
    findNeighbours(own, frame, contact.otherPiece(own), x, y, size, neighbours);
    if (!isInNeighbour(frame, x, y, neighbours)) return true;
  }
  return false;
}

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
