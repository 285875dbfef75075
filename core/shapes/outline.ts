// Turns corners that TypeScript has written to a buffer into a piece.
import { greater, lengthOf } from "../math/scalar";
import { scratchTable } from "../memory/list";
import { Piece } from "./shape";

@unmanaged
export class Point {
  x: f64;
  y: f64;
}

/** Convex, and in the order that turns +x towards +y. */
export const outline = scratchTable<Point>();

/** The address at which to write `count` corners. */
export function beginOutline(count: i32): usize {
  outline.clear();
  return outline.append((count as usize) * offsetof<Point>());
}

export function takeOutline(piece: Piece, radius: f64): void {
  const count = outline.length;
  let sumX: f64 = 0;
  let sumY: f64 = 0;
  for (let index = 0; index < count; index++) {
    sumX += outline.at(index).x;
    sumY += outline.at(index).y;
  }
  piece.count = count;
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
}
