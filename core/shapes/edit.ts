// Adds, changes and removes shapes between steps.
import { Body, BodyType } from "../bodies/body";
import { reshapeBody } from "../bodies/edit";
import { seatPiece } from "../bodies/mass";
import { enterTree, leaveTree } from "../broadphase/boxes";
import { isJoined, mayPair } from "../broadphase/filter";
import { pairUp } from "../broadphase/pairs";
import { destroyContact, destroyContactsOf, mixMaterials } from "../contacts/lifecycle";
import { wakeNeighbours, watchAfresh } from "../contacts/lifecycle";
import { Contact } from "../contacts/contact";
import { createPartners, freePartners } from "../contacts/partners";
import { noteStillPairs } from "../events/sensors";
import { allocate, create, discard, release } from "../memory/heap";
import { outline, takeOutline } from "./outline";
import { Piece, Shape, pieceBytes } from "./shape";

/** The new shape needs its material and pieces, and then `updateShape` or `reshapeBody`. */
export function createShape(body: Body): Shape {
  const shape = create<Shape>();
  shape.body = body;
  shape.next = body.firstShape;
  if (body.firstShape) body.firstShape!.previous = shape;
  body.firstShape = shape;
  return shape;
}

/** Adds the outline that was last written to the shape that was last created. */
export function addPiece(shape: Shape, radius: f64): void {
  const body = shape.body;
  const piece = changetype<Piece>(allocate(pieceBytes((outline.length + 3) >> 2)));
  takeOutline(piece, radius);
  piece.body = body;
  piece.shape = shape;
  piece.partners = createPartners(64);
  piece.next = body.firstPiece;
  if (body.firstPiece) body.firstPiece!.previous = piece;
  body.firstPiece = piece;
  body.pieceCount++;
  shape.firstPiece = piece;
  seatPiece(piece);
}

/** Takes up a new shape, or a change of its material or its filters. */
export function updateShape(shape: Shape): void {
  for (let piece = shape.firstPiece; piece && piece.shape == shape; piece = piece!.next) {
    if (!piece.parent) enterTree(piece);
    refilter(piece);
  }
  // A static body has no mass to update, so a tile map pays only for the tile that changed.
  if (shape.body.type != BodyType.Static) reshapeBody(shape.body);
}

/** Ends the contacts that a piece may no longer have, renews the rest, and starts those it lacks. */
export function refilter(piece: Piece): void {
  wakeNeighbours(piece);
  let contact: Contact | null = piece.firstContact;
  while (contact) {
    const next = contact.nextOf(piece);
    const other = contact.otherPiece(piece);
    const sensor = piece.shape.sensor || other.shape.sensor;
    const same = contact.sensor == sensor && contact.joined == isJoined(piece, other);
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

export function destroyShape(shape: Shape): void {
  const body = shape.body;
  freeShape(shape);
  if (body.type != BodyType.Static) reshapeBody(body);
}

export function freeShape(shape: Shape): void {
  const body = shape.body;
  let piece = shape.firstPiece;
  while (piece && piece.shape == shape) {
    const next = piece.next;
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
  if (shape.next) shape.next!.previous = shape.previous;
  if (shape.previous) shape.previous!.next = shape.next;
  else body.firstShape = shape.next;
  discard(shape);
}
