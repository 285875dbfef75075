// A ray against one piece, in the piece's frame. A ray that starts inside does not hit it.
import { Piece } from "../records/shape";
import { NEGLIGIBLE } from "../tuning";
import { distanceTo } from "./support";

/** Its fraction must be set to the furthest that counts, and is lowered by a hit. */
@unmanaged
export class RayHit {
  fraction: f64;
  normalX: f64;
  normalY: f64;

  offer(fraction: f64, normalX: f64, normalY: f64): bool {
    if (!(fraction >= 0 && fraction <= this.fraction)) return false;
    this.fraction = fraction;
    this.normalX = normalX;
    this.normalY = normalY;
    return true;
  }
}

/** @inline */
export function castAtPiece(piece: Piece, x: f64, y: f64, dx: f64, dy: f64, rayHit: RayHit): bool {
  if (piece.count == 1) return castAtCircle(x, y, dx, dy, piece.radius, rayHit);
  return piece.count == 2 || piece.radius > 0
    ? castAtRounded(piece, x, y, dx, dy, rayHit)
    : castAtPolygon(piece, x, y, dx, dy, rayHit);
}

function castAtCircle(x: f64, y: f64, dx: f64, dy: f64, radius: f64, rayHit: RayHit): bool {
  const squared = dx * dx + dy * dy;
  const aside = x * dy - y * dx;
  const room = radius * radius * squared - aside * aside;
  if (room < 0) return false;
  const fraction = (-(x * dx + y * dy) - Math.sqrt(room)) / squared;
  return rayHit.offer(fraction, (x + fraction * dx) / radius, (y + fraction * dy) / radius);
}

function castAtRounded(piece: Piece, x: f64, y: f64, dx: f64, dy: f64, rayHit: RayHit): bool {
  if (distanceTo(piece, x, y) < 0) return false;
  let hit = false;
  for (let index = 0; index < piece.count; index++) {
    const from = piece.corner(index);
    const to = piece.corner(piece.after(index));
    if (piece.radius > 0 && castAtCircle(x - from.x, y - from.y, dx, dy, piece.radius, rayHit))
      hit = true;
    const approach = -(dx * from.normalX + dy * from.normalY);
    if (approach <= 0) continue;
    const height = (x - from.x) * from.normalX + (y - from.y) * from.normalY - piece.radius;
    const fraction = height / approach;
    const run =
      (y + fraction * dy - from.y) * from.normalX - (x + fraction * dx - from.x) * from.normalY;
    const length = (to.y - from.y) * from.normalX - (to.x - from.x) * from.normalY;
    // A hair of overlap, so that no ray slips between two links of a chain.
    if (Math.abs(2 * run - length) > length * (1 + NEGLIGIBLE)) continue;
    if (rayHit.offer(fraction, from.normalX, from.normalY)) hit = true;
  }
  return hit;
}

function castAtPolygon(piece: Piece, x: f64, y: f64, dx: f64, dy: f64, rayHit: RayHit): bool {
  let entry: f64 = -Infinity;
  let exit: f64 = Infinity;
  let face = 0;
  for (let index = 0; index < piece.count; index++) {
    const corner = piece.corner(index);
    const height = (x - corner.x) * corner.normalX + (y - corner.y) * corner.normalY;
    const approach = -(dx * corner.normalX + dy * corner.normalY);
    const fraction = height / approach;
    if (approach == 0 && height > NEGLIGIBLE * piece.extent) return false;
    const enters = approach > 0 && fraction > entry;
    face = select<i32>(index, face, enters);
    entry = select<f64>(fraction, entry, enters);
    exit = select<f64>(fraction, exit, approach < 0 && fraction < exit);
  }
  const corner = piece.corner(face);
  return entry <= exit && rayHit.offer(entry, corner.normalX, corner.normalY);
}
