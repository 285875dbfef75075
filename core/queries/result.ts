import { Body } from "../bodies/body";
import { fixedRecord, scratchList, scratchTable } from "../memory/list";
import { Piece } from "../shapes/shape";

/** One piece that a query found. */
@unmanaged
export class Found {
  id: f64;
  shape: usize;
  x: f64;
  y: f64;
  /** Out of the piece. */
  normalX: f64;
  normalY: f64;
  /** The share of a cast at which it was hit, or the gap to an overlapping probe. */
  fraction: f64;
}

@unmanaged
class Filter {
  layers: u32;
  sensors: bool;
  ignored: Body | null;
}

const filter = fixedRecord<Filter>();
export const candidates = scratchList<Piece>();
export const results = scratchTable<Found>();

/** Starts a query, which then adds to the results until the next is started. */
export function beginQuery(layers: u32, sensors: bool, ignored: Body | null): void {
  filter.layers = layers;
  filter.sensors = sensors;
  filter.ignored = ignored;
  results.clear();
}

/** @inline */
export function isWanted(piece: Piece): bool {
  const shape = piece.shape;
  return (
    (shape.layer & filter.layers) != 0 &&
    (filter.sensors || !shape.sensor) &&
    piece.body != filter.ignored
  );
}

export function addResult(
  piece: Piece,
  x: f64,
  y: f64,
  normalX: f64,
  normalY: f64,
  fraction: f64,
): void {
  const found = results.add();
  found.id = piece.body.id;
  found.shape = changetype<usize>(piece.shape);
  found.x = x;
  found.y = y;
  found.normalX = normalX;
  found.normalY = normalY;
  found.fraction = fraction;
}

export function resultAt(index: i32): Found {
  return results.at(index);
}
