import { Table } from "../memory/list";
import { localRecord, localTable } from "../memory/locals";
import { Body } from "../records/body";
import { Piece } from "../records/shape";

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
  /** What a contact presses and rubs with. */
  force: f64;
  /** On the other body, and signed: along the normal, turned a quarter from +x towards +y. */
  frictionForce: f64;
}

/** What may be found, and what has been. */
@unmanaged
export class Query {
  layers: u32;
  sensors: bool;
  /** A cast goes through a one-way shape from its open side. */
  throughOneWay: bool;
  ignored: Body | null;
  results: Table<Found>;
}

/** Starts a query, which lasts until the next is started. */
export function beginQuery(
  layers: u32,
  sensors: bool,
  throughOneWay: bool,
  ignored: Body | null,
): Query {
  const query = localRecord<Query>();
  query.layers = layers;
  query.sensors = sensors;
  query.throughOneWay = throughOneWay;
  query.ignored = ignored;
  query.results = localTable<Found>();
  return query;
}

/** @inline */
export function isWanted(piece: Piece, query: Query): bool {
  const shape = piece.shape;
  return (
    (shape.layer & query.layers) != 0 &&
    (query.sensors || !shape.sensor) &&
    piece.body != query.ignored &&
    !piece.body.disabled
  );
}

export function addResult(
  piece: Piece,
  x: f64,
  y: f64,
  normalX: f64,
  normalY: f64,
  fraction: f64,
  query: Query,
): Found {
  const found = query.results.add();
  found.id = piece.body.id;
  found.shape = changetype<usize>(piece.shape);
  found.x = x;
  found.y = y;
  found.normalX = normalX;
  found.normalY = normalY;
  found.fraction = fraction;
  return found;
}

export function resultAt(index: i32, query: Query): Found {
  return query.results.at(index);
}
