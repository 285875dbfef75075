// Keeps contacts and trees in step with pieces that change or go.
import { wakeNeighbours } from "../bodies/sleep";
import { leaveTree } from "../broadphase/boxes";
import { pairUp } from "../broadphase/pairs";
import { isJoined, isOnlySensed, mayPair } from "../contacts/filter";
import { destroyContact, mixMaterials, watchAfresh } from "../contacts/lifecycle";
import { freePartners } from "../contacts/partners";
import { discard, release } from "../memory/heap";
import { Contact } from "../records/contact";
import { Piece, Shape, pieceBytes } from "../records/shape";
import { world } from "../records/world";

export function destroyContactsOf(piece: Piece): void {
  wakeNeighbours(piece);
  while (piece.firstContact) destroyContact(piece.firstContact!);
}

/** For a pair whose touch would change its kind, from `hit` to `enter` or back. */
export function endSensedPairs(piece: Piece): void {
  for (let index = piece.partners.count - 1; index >= 0; index--) {
    if (piece.partners.at(index).contact.isSensor) destroyContact(piece.partners.at(index).contact);
  }
}

/** Ends the contacts that a piece may no longer have, renews the rest, and starts those it lacks. */
export function refilter(piece: Piece): void {
  wakeNeighbours(piece);
  let contact: Contact | null = piece.firstContact;
  while (contact) {
    const next = contact.nextOf(piece);
    const other = contact.otherPiece(piece);
    const sensor = isOnlySensed(piece, other);
    const same = contact.isSensor == sensor && contact.isExcluded == isJoined(piece, other);
    if (same && mayPair(piece, other)) {
      mixMaterials(contact);
      if (contact.lanes) watchAfresh(contact);
    } else destroyContact(contact);
    contact = next;
  }
  pairUp(piece);
  noteStillPairs(piece);
  wakeNeighbours(piece);
}

/** Frees the pieces of a shape from this one on. */
export function freePieces(first: Piece): void {
  const shape = first.shape;
  const body = shape.body;
  let piece: Piece | null = first;
  while (piece && piece.shape == shape) {
    const next: Piece | null = piece.next;
    destroyContactsOf(piece);
    leaveTree(piece);
    if (next) next.previous = piece.previous;
    if (piece.previous) piece.previous!.next = next;
    else body.firstPiece = next;
    body.pieceCount--;
    freePartners(piece.partners);
    release(changetype<usize>(piece), pieceBytes(piece.groupCount));
    piece = next;
  }
}

export function freeShape(shape: Shape): void {
  const body = shape.body;
  freePieces(shape.firstPiece!);
  if (shape.next) shape.next!.previous = shape.previous;
  if (shape.previous) shape.previous!.next = shape.next;
  else body.firstShape = shape.next;
  discard(shape);
}

/** A step skips pairs in which nothing moves, so an edit that leaves one asks for a search. */
export function noteStillPairs(piece: Piece): void {
  for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
    if (contact.isSensor && !contact.lanes) world.listenersChanged = true;
  }
}
