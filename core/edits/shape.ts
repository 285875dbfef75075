// Adds, changes and removes shapes between steps.
import { seatPiece } from "../bodies/mass";
import { rouse, wakeNeighbours } from "../bodies/sleep";
import { enterTree, leaveTree } from "../broadphase/boxes";
import { pairUp } from "../broadphase/pairs";
import { takeOverDecision } from "../contacts/decision";
import { takeOverLoad } from "../contacts/lifecycle";
import { createPartners } from "../contacts/partners";
import { listTouch } from "../events/touches";
import { Point, takeOutline } from "../geometry/outline";
import { allocate, create } from "../memory/heap";
import { Table } from "../memory/list";
import { Body, BodyType } from "../records/body";
import { Contact, Decision, Overlap } from "../records/contact";
import { Piece, Shape, pieceBytes } from "../records/shape";
import { reshapeBody } from "./body";
import { endSensedPairs, freePieces, freeShape, refilter } from "./upkeep";

/** The new shape needs its material and pieces, and then `updateShape` or `reshapeBody`. */
export function createShape(body: Body): Shape {
  const shape = create<Shape>();
  shape.body = body;
  shape.next = body.firstShape;
  if (body.firstShape) body.firstShape!.previous = shape;
  body.firstShape = shape;
  return shape;
}

/** Adds a convex outline, ahead of those that the shape has. One with none must be the newest. */
export function addPiece(shape: Shape, outline: Table<Point>, radius: f64): void {
  const body = shape.body;
  const piece = changetype<Piece>(allocate(pieceBytes((outline.length + 3) >> 2)));
  takeOutline(piece, outline, radius);
  piece.body = body;
  piece.shape = shape;
  piece.partners = createPartners(64);
  const next = shape.firstPiece ? shape.firstPiece : body.firstPiece;
  piece.next = next;
  piece.previous = next ? next.previous : null;
  if (next) next.previous = piece;
  if (piece.previous) piece.previous!.next = piece;
  else body.firstPiece = piece;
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

export function setSensor(shape: Shape, sensor: bool): void {
  if (shape.sensor == sensor) return;
  for (let piece = shape.firstPiece; piece && piece.shape == shape; piece = piece!.next)
    endSensedPairs(piece);
  shape.sensor = sensor;
}

/** Drops a shape's old pieces, from this one on. Those just added take over their contacts. */
export function replacePieces(firstOld: Piece): void {
  const shape = firstOld.shape;
  rouse(shape.body);
  for (let old: Piece | null = firstOld; old && old.shape == shape; old = old.next) {
    wakeNeighbours(old);
    leaveTree(old);
  }
  for (let piece = shape.firstPiece!; piece != firstOld; piece = piece.next!) {
    enterTree(piece);
    pairUp(piece);
  }
  const isConvex = shape.firstPiece!.next == firstOld;
  for (let old: Piece | null = firstOld; old && old.shape == shape; old = old.next) {
    for (let contact = old.firstContact; contact; contact = contact!.nextOf(old))
      handOver(contact, contact.otherPiece(old), shape, isConvex);
  }
  freePieces(firstOld);
  updateShape(shape);
}

/** Heirs that turn out not to touch end their touches in the next step, with no event while one does. */
function handOver(from: Contact, other: Piece, shape: Shape, withLoad: bool): void {
  for (let heir = other.firstContact; heir; heir = heir!.nextOf(other)) {
    const piece = heir.otherPiece(other);
    if (piece.shape != shape || !piece.parent) continue;
    if (from.touchNumber > 0 && heir.touchNumber <= 0) listTouch(heir);
    if (from.decision != Decision.None) takeOverDecision(heir, from);
    if (from.overlap == Overlap.Passing) heir.overlap = Overlap.Passing;
    if (withLoad) takeOverLoad(heir, from);
    heir.impulseRise += from.impulseRise;
    if (from.tracksRise) heir.tracksRise = true;
  }
}

export function destroyShape(shape: Shape): void {
  const body = shape.body;
  freeShape(shape);
  if (body.type != BodyType.Static) reshapeBody(body);
}
