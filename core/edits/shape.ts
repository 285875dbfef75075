// Adds, changes and removes shapes between steps.
import { seatPiece } from "../bodies/mass";
import { enterTree } from "../broadphase/boxes";
import { createPartners } from "../contacts/partners";
import { Point, takeOutline } from "../geometry/outline";
import { allocate, create } from "../memory/heap";
import { Table } from "../memory/list";
import { Body, BodyType } from "../records/body";
import { Piece, Shape, pieceBytes } from "../records/shape";
import { reshapeBody } from "./body";
import { freeShape, refilter } from "./upkeep";

/** The new shape needs its material and pieces, and then `updateShape` or `reshapeBody`. */
export function createShape(body: Body): Shape {
  const shape = create<Shape>();
  shape.body = body;
  shape.next = body.firstShape;
  if (body.firstShape) body.firstShape!.previous = shape;
  body.firstShape = shape;
  return shape;
}

/** Adds a convex outline to the shape that was last created. */
export function addPiece(shape: Shape, outline: Table<Point>, radius: f64): void {
  const body = shape.body;
  const piece = changetype<Piece>(allocate(pieceBytes((outline.length + 3) >> 2)));
  takeOutline(piece, outline, radius);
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

export function destroyShape(shape: Shape): void {
  const body = shape.body;
  freeShape(shape);
  if (body.type != BodyType.Static) reshapeBody(body);
}
