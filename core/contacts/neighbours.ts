// The pieces that form one surface with a piece. They are looked up when a contact needs them, so tiles
// can come and go at no cost.
import { Frame } from "../geometry/frame";
import { Manifold, localManifold } from "../geometry/manifold";
import { distanceTo, extentAlong } from "../geometry/support";
import { boxAround, overlaps } from "../math/box";
import { along, angleOf } from "../math/motion";
import { greater } from "../math/scalar";
import { abs, scale, sub } from "../math/wide";
import { List } from "../memory/list";
import { localRecord } from "../memory/locals";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { Piece } from "../records/shape";
import { wasTeleported, world } from "../records/world";
import { findPieces } from "../trees/search";
import { treeOf } from "../trees/tree";
import { FEW_PIECES, HAIR, TOUCHING_GAP } from "../tuning";
import { mayMeet } from "./filter";
import { measurePair } from "./measure";
import { liesAbove } from "./one-way";

/** The shape of a query. @inline */
function isProbe(piece: Piece): bool {
  return piece.body == world.ground;
}

/** @inline */
export function mayHaveNeighbours(piece: Piece): bool {
  return piece.count > 1 && !isProbe(piece) && (!piece.body.isDynamic || piece.body.pieceCount > 1);
}

/** Whether nothing can push it, and it does not turn. Only such bodies form one surface with others. */
function glides(body: Body): bool {
  return !body.isDynamic && angleOf(body.state.velocity) == 0;
}

/** Whether two such bodies keep their places against each other in this step. One whose pose alone has been set does not. */
export function movesAlike(a: Body, b: Body, size: f64): bool {
  const drift = scale(abs(sub(a.state.velocity, b.state.velocity)), world.timeStep);
  return (
    glides(a) &&
    glides(b) &&
    wasTeleported(a) == wasTeleported(b) &&
    along(drift, 1, 1) < HAIR * size
  );
}

/** Lists the pieces at a point that move with `own` and that would stop the mover as well. */
export function findNeighbours(
  own: Piece,
  frame: Frame,
  mover: Piece,
  x: f64,
  y: f64,
  size: f64,
  neighbours: List<Piece>,
): void {
  neighbours.clear();
  const spot = boxAround(x, y, TOUCHING_GAP * size);
  const tree = treeOf(own.body);
  if (glides(own.body) || own.body.pieceCount > FEW_PIECES) findPieces(tree, spot, neighbours);
  else findSiblings(own, spot, neighbours);
  // A lift that waits is part of the floor. To a cast it is not, since it may be the very body that is cast.
  if (glides(own.body) && !isProbe(mover))
    findPieces(tree == world.staticTree ? world.movingTree : world.staticTree, spot, neighbours);
  for (let index = neighbours.length - 1; index >= 0; index--) {
    const piece = neighbours.at(index);
    const solid =
      !piece.shape.sensor && (own.shape.isOneWay || !piece.shape.isOneWay || holds(piece, mover));
    const joined =
      piece != own && solid && (piece.body == own.body || movesAlike(piece.body, own.body, size));
    if (
      joined &&
      (isProbe(mover) ? !piece.body.disabled : stops(piece, mover)) &&
      distanceFrom(piece, frame, x, y) <= TOUCHING_GAP * size
    )
      continue;
    neighbours.removeAt(index);
  }
}

/** A one-way piece is part of the surface only for what lies above it, or what it is stopping just now. */
function holds(piece: Piece, mover: Piece): bool {
  if (isProbe(mover)) return false;
  if (liesAbove(piece, mover)) return true;
  const contact = contactOf(piece, mover);
  return contact != null && (contact.isSolved || contact.hasSavedForce);
}

/** The floor goes on under a wall that the mover is let through. */
function stops(piece: Piece, mover: Piece): bool {
  const contact = contactOf(piece, mover);
  return mayMeet(piece, mover) && !(contact != null && contact.passes);
}

/** Searches the shorter list, since a slab may lie on hundreds of tiles. */
function contactOf(one: Piece, other: Piece): Contact | null {
  const own = one.partners.count < other.partners.count ? one : other;
  const met = own == one ? other : one;
  let contact = own.firstContact;
  while (contact && contact.otherPiece(own) != met) contact = contact.nextOf(own);
  return contact;
}

function findSiblings(own: Piece, spot: v128, neighbours: List<Piece>): void {
  for (let piece = own.body.firstPiece; piece; piece = piece!.next) {
    if (piece != own && overlaps(piece.box, spot)) neighbours.push(piece);
  }
}

export function isInNeighbour(frame: Frame, x: f64, y: f64, neighbours: List<Piece>): bool {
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

/** How far the neighbours reach beyond a point in a direction. */
export function overhang(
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

/** Whether one of the pieces that move with A, or with B if `flipped`, is less than `gap` from the other. */
export function isAnyCloser(
  pieces: List<Piece>,
  gap: f64,
  contact: Contact,
  flipped: bool,
  manifold: Manifold,
): bool {
  const mover = flipped ? contact.pieceA : contact.pieceB;
  const offset = (flipped ? manifold.frameB : manifold.frameA).offset;
  const moverOffset = (flipped ? manifold.frameA : manifold.frameB).offset;
  const pair = localRecord<Contact>();
  const measured = localManifold();
  pair.size = contact.size;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces.at(index);
    const leads = piece.count >= mover.count;
    pair.pieceA = leads ? piece : mover;
    pair.pieceB = leads ? mover : piece;
    measurePair(pair, leads ? offset : moverOffset, leads ? moverOffset : offset, measured);
    if (measured.gap < gap) return true;
  }
  return false;
}
