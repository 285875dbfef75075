// The grid exists only where there is liquid, in tiles of 8 × 8 cells. So it needs no box round it.
import { greater, lesser } from "../../core/math/scalar";
import { ABSENT, KeyMap, keyOf } from "./key-map";
import { Pair, pack } from "./lanes";
import { particles, setup } from "./state";
import { Table, next } from "./table";
import { FURTHEST } from "./tuning";

export const TILE = 8;
const FIRST_COLUMN: u64 = 0x0101010101010101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
/** Adding this to a whole f64 leaves its value in the low bits. */
const INTEGER_BITS: f64 = 6755399441055744;

@unmanaged
export class Tile {
  /** Counted in tiles. */
  x: i32;
  y: i32;
  /** A bit for each cell that is wanted, row by row. */
  marks: u64;
  spread: u64;
  /** The cells whose particles may meet a piece, and the first of those pieces. */
  guarded: u64;
  firstGuard: i32;
  /** The furthest that one of its particles is to move along an axis. */
  reach: f32;

  @inline get left(): f64 {
    return (this.x as f64) * TILE;
  }

  @inline get bottom(): f64 {
    return (this.y as f64) * TILE;
  }
}

/** Where a particle is on the grid: in the square whose lowest corner is a cell's centre. */
@unmanaged
export class Spot {
  within: Pair;
  /** 64 times its tile, plus that cell's place there. */
  slot: i32;
  cell: usize;
}

@unmanaged
export class Box {
  minX: f64;
  minY: f64;
  maxX: f64;
  maxY: f64;
}

@unmanaged
export class Index {
  value: i32;
}

export const tiles = new Table<Tile>();
export const spots = new Table<Spot>();
/** What `meetTiles` has found. */
export const met = new Table<Index>();
const places = new KeyMap();
/** The tiles that hold particles come first. */
let occupied = 0;
let furthestReach: f64 = 0;

export function occupiedTiles(): i32 {
  return occupied;
}

/** @inline */
export function findTile(x: i32, y: i32): i32 {
  return places.get(keyOf(x, y));
}

function needTile(x: i32, y: i32): i32 {
  const known = findTile(x, y);
  if (known != ABSENT) return known;
  const tile = tiles.add();
  memory.fill(changetype<usize>(tile), 0, offsetof<Tile>());
  tile.x = x;
  tile.y = y;
  places.set(keyOf(x, y), tiles.length - 1);
  return tiles.length - 1;
}

function mark(x: i32, y: i32, marks: u64): void {
  if (marks == 0) return;
  const index = needTile(x, y);
  tiles.at(index).marks |= marks;
}

/** Makes the tiles anew, and gives each particle its spot. */
export function locateParticles(): void {
  tiles.length = 0;
  places.clear();
  spots.resize(particles.length);
  const toCells = f64x2.splat(1 / setup.cell);
  const half = f64x2.splat(0.5);
  const furthest = f64x2.splat(FURTHEST);
  const nearest = f64x2.neg(furthest);
  const integerBits = f64x2.splat(INTEGER_BITS);
  let tileX = i32.MAX_VALUE;
  let tileY = 0;
  let index = 0;
  let tile = tiles.first;
  let spot = spots.first;
  for (let each = particles.first, end = particles.end; each != end; each = next(each)) {
    const free = f64x2.sub(f64x2.mul(each.place, toCells), half);
    const place = f64x2.pmin(f64x2.pmax(free, nearest), furthest);
    const corner = f64x2.floor(place);
    const whole = f64x2.add(corner, integerBits);
    const x = i32x4.extract_lane(whole, 0);
    const y = i32x4.extract_lane(whole, 2);
    if (((x >> 3) ^ tileX) | ((y >> 3) ^ tileY)) {
      index = needTile((tileX = x >> 3), (tileY = y >> 3));
      tile = tiles.at(index);
    }
    const cell = (y & 7) * TILE + (x & 7);
    tile.marks |= (1 as u64) << cell;
    spot.within = pack(f32x4.demote_f64x2_zero(f64x2.sub(place, corner)));
    spot.slot = index * 64 + cell;
    spot = next(spot);
  }
  occupied = tiles.length;
  furthestReach = 0;
}

export function noteReach(reach: f64): void {
  furthestReach = greater(furthestReach, reach);
}

/** The bits of a tile's cells from one column and row to another, which may lie outside it. */
export function cellsBetween(left: f64, bottom: f64, right: f64, top: f64): u64 {
  if (!(left < TILE && bottom < TILE && right >= 0 && top >= 0)) return 0;
  const row = (255 << (greater(left, 0) as i32)) & (255 >> (7 - (lesser(right, 7) as i32)));
  const rows = u64.MAX_VALUE << (8 * (greater(bottom, 0) as i32));
  return (FIRST_COLUMN * row) & rows & (u64.MAX_VALUE >> (8 * (7 - (lesser(top, 7) as i32))));
}

export function markBox(box: Box): void {
  for (let y = Math.floor(box.minY / TILE); y * TILE <= box.maxY; y++) {
    for (let x = Math.floor(box.minX / TILE); x * TILE <= box.maxX; x++) {
      const left = x * TILE;
      const bottom = y * TILE;
      mark(
        x as i32,
        y as i32,
        cellsBetween(box.minX - left, box.minY - bottom, box.maxX - left, box.maxY - bottom),
      );
    }
  }
}

/** A particle touches 2 × 2 cells, so each mark is spread to the right and upwards. */
export function spreadMarks(): void {
  const count = tiles.length;
  for (let index = 0; index < count; index++) tiles.at(index).spread = tiles.at(index).marks;
  for (let index = 0; index < count; index++) {
    const x = tiles.at(index).x;
    const y = tiles.at(index).y;
    const marks = tiles.at(index).spread;
    const own = marks | ((marks & ~LAST_COLUMN) << 1);
    const beside = (marks & LAST_COLUMN) >> 7;
    mark(x, y, own | (own << 8));
    mark(x + 1, y, beside | (beside << 8));
    mark(x, y + 1, own >> 56);
    mark(x + 1, y + 1, beside >> 56);
  }
}

/** @inline */
function meets(tile: Tile, box: Box, margin: f64): bool {
  const reach = margin + tile.reach;
  const inX = box.maxX >= tile.left - reach && box.minX <= tile.left + TILE + reach;
  return inX && box.maxY >= tile.bottom - reach && box.minY <= tile.bottom + TILE + reach;
}

/** Lists up to `wanted` of the first `count` tiles that come within their reach and a margin of a box. */
export function meetTiles(box: Box, margin: f64, count: i32, wanted: i32 = i32.MAX_VALUE): void {
  met.length = 0;
  const reach = margin + furthestReach;
  const left = Math.floor((box.minX - reach) / TILE);
  const right = Math.floor((box.maxX + reach) / TILE);
  const bottom = Math.floor((box.minY - reach) / TILE);
  const top = Math.floor((box.maxY + reach) / TILE);
  if ((right - left + 1) * (top - bottom + 1) > count) {
    for (let index = 0; index < count && met.length < wanted; index++) {
      if (meets(tiles.at(index), box, margin)) met.add().value = index;
    }
    return;
  }
  for (let y = bottom; y <= top && met.length < wanted; y++) {
    for (let x = left; x <= right; x++) {
      const index = findTile(x as i32, y as i32);
      if (index != ABSENT && index < count && meets(tiles.at(index), box, margin))
        met.add().value = index;
    }
  }
}
