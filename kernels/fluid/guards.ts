// Lists for each tile the pieces that its particles could meet in this step.
import { greater } from "../../core/math/scalar";
import { abs, max, zero } from "../../core/math/wide";
import { fourth, most, third } from "./lanes";
import { Piece, pieces } from "./solids";
import { particles } from "./state";
import { Table, next } from "./table";
import {
  TILE,
  Tile,
  cellsBetween,
  meetTiles,
  met,
  noteReach,
  occupiedTiles,
  spots,
  tiles,
} from "./tiles";
import { SKIN } from "./tuning";

export const NO_GUARD = -1;
/** How much further than its own move, and than any piece's, a particle may be put. */
export const LEEWAY: f64 = 4 * SKIN;

@unmanaged
export class Guard {
  /** The tile's cells from which a particle's own move can reach the piece. */
  cells: u64;
  piece: Piece;
  next: i32;
}

export const guards = new Table<Guard>();

/** Gives each tile the longest move of its particles. */
export function measureReach(): void {
  let spot = spots.first;
  for (let index = 0; index < occupiedTiles(); index++) tiles.at(index).reach = 0;
  for (let each = particles.first, end = particles.end; each != end;) {
    const index = spot.slot >> 6;
    let longest = zero();
    for (; each != end && spot.slot >> 6 == index; each = next(each), spot = next(spot))
      longest = max(longest, abs(each.motion));
    const tile = tiles.at(index);
    tile.reach = most(tile.reach, most(third(longest), fourth(longest)));
    noteReach(tile.reach);
  }
}

export function furthestTravel(): f64 {
  let travel: f64 = 0;
  for (let piece = pieces.first; piece != pieces.end; piece = next(piece))
    travel = greater(travel, piece.travel);
  return travel;
}

/** A slanted piece has a large box, so each of the cells in that is asked. */
function cellsNear(piece: Piece, tile: Tile): u64 {
  const box = piece.box;
  const reach = tile.reach + SKIN;
  let near =
    cellsBetween(
      box.minX - reach - tile.left,
      box.minY - reach - tile.bottom,
      box.maxX + reach - tile.left,
      box.maxY + reach - tile.bottom,
    ) & tile.marks;
  const furthest = Math.SQRT2 * (0.5 + tile.reach) + SKIN + piece.travel;
  for (let left = near; left != 0; left &= left - 1) {
    const place = ctz(left) as i32;
    const distance = piece.distanceTo(
      tile.left + (place & 7) + 0.5,
      tile.bottom + (place >> 3) + 0.5,
    );
    if (distance > furthest) near &= ~((1 as u64) << place);
  }
  return near;
}

/** `shove` is how far one piece may push a particle towards another. */
export function postGuards(shove: f64): void {
  guards.length = 0;
  for (let index = 0; index < occupiedTiles(); index++) {
    tiles.at(index).firstGuard = NO_GUARD;
    tiles.at(index).guarded = 0;
  }
  for (let piece = pieces.first; piece != pieces.end; piece = next(piece)) {
    const margin = shove + LEEWAY + SKIN;
    meetTiles(piece.box, margin, occupiedTiles());
    for (let each = 0; each < met.length; each++) {
      const tile = tiles.at(met.at(each).value);
      const furthest = Math.SQRT2 * (margin + tile.reach + 0.5 * TILE) + piece.travel;
      if (piece.distanceTo(tile.left + TILE / 2, tile.bottom + TILE / 2) > furthest) continue;
      const guard = guards.add();
      guard.piece = piece;
      guard.cells = cellsNear(piece, tile);
      guard.next = tile.firstGuard;
      tile.firstGuard = guards.length - 1;
      tile.guarded |= guard.cells;
    }
  }
}
