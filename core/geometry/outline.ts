// Turns corners into a piece. They are convex, and in the order that turns +x towards +y.
import { greater, lengthOf } from "../math/scalar";
import { Table } from "../memory/list";
import { localTable } from "../memory/locals";
import { Piece } from "../records/shape";
import { FLUSH_SLOPE } from "../tuning";
import { cosineBetween } from "./support";

@unmanaged
export class Point {
  x: f64;
  y: f64;
}

export function takeOutline(piece: Piece, outline: Table<Point>, radius: f64): void {
  const count = outline.length;
  let sumX: f64 = 0;
  let sumY: f64 = 0;
  for (let index = 0; index < count; index++) {
    sumX += outline.at(index).x;
    sumY += outline.at(index).y;
  }
  piece.cornerCount = count as u8;
  piece.hasFlatCorner = false;
  piece.localX = sumX / count;
  piece.localY = sumY / count;
  piece.radius = radius as f32;
  piece.givenRadius = radius;
  piece.extent = 0;
  // Spare lanes repeat the last corner, which changes no minimum or maximum.
  for (let lane = 0; lane < piece.groupCount * 4; lane++) {
    const index = min(lane, count - 1);
    const from = outline.at(index);
    const to = outline.at(piece.after(index));
    const length = count > 1 ? lengthOf(to.x - from.x, to.y - from.y) : 1;
    const x = from.x - piece.localX;
    const y = from.y - piece.localY;
    piece.corner(lane).place(x, y, (to.y - from.y) / length, (from.x - to.x) / length);
    piece.extent = greater(piece.extent, lengthOf(x, y));
  }
  for (let index = 0; index < count; index++) {
    if (cosineBetween(piece, index, piece.after(index)) > 1 - (FLUSH_SLOPE * FLUSH_SLOPE) / 2)
      piece.hasFlatCorner = true;
  }
}

/** Room for TypeScript to write `count` corners, which lasts until the next call. */
export function beginOutline(count: i32): Table<Point> {
  const outline = localTable<Point>();
  outline.append((count as usize) * offsetof<Point>());
  return outline;
}

export function cornerAt(outline: Table<Point>, index: i32): Point {
  return outline.at(index);
}
