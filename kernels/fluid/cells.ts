// Turns the tiles' marks into linked cells, in rows from the lowest up, as the solver needs them.
import { zero } from "../../core/math/wide";
import { ABSENT, keyOf } from "./key-map";
import { Lanes, lanesIn } from "./lanes";
import { Cell, Row, cells, rows } from "./records";
import { Particle, Tint, particles, pressures, tints } from "./state";
import { Table, next } from "./table";
import { Index, Spot, TILE, findTile, spots, tiles } from "./tiles";

/** The 64 cells of a tile. */
@unmanaged
export class TileCells {
  firstFour: v128;

  @inline at(place: i32): Cell {
    return load<Cell>(changetype<usize>(this) + 4 * place);
  }

  @inline set(place: i32, cell: Cell): void {
    store<Cell>(changetype<usize>(this) + 4 * place, cell);
  }
}

@unmanaged
class Ranked {
  key: i64;
  tile: i32;
}

/** Sixteen for each tile, and first sixteen for a tile that is absent. */
const directory = new Table<TileCells>();
const order = new Table<Ranked>();

/** @inline */
export function cellsOf(tile: i32): TileCells {
  return directory.at(16 * (tile - ABSENT));
}

export function cellAt(x: i32, y: i32): Cell {
  return cellsOf(findTile(x >> 3, y >> 3)).at((y & 7) * TILE + (x & 7));
}

/** Shell's sort, which is quick on tiles that are nearly in order already. */
function rankTiles(): void {
  order.resize(tiles.length);
  for (let index = 0; index < tiles.length; index++) {
    order.at(index).key = keyOf(tiles.at(index).x, tiles.at(index).y);
    order.at(index).tile = index;
  }
  let gap = 1;
  while (gap < tiles.length / 9) gap = 3 * gap + 1;
  for (; gap > 0; gap /= 3) {
    for (let index = gap; index < order.length; index++) {
      const key = order.at(index).key;
      const tile = order.at(index).tile;
      let place = index;
      for (; place >= gap && order.at(place - gap).key > key; place -= gap) {
        order.at(place).key = order.at(place - gap).key;
        order.at(place).tile = order.at(place - gap).tile;
      }
      order.at(place).key = key;
      order.at(place).tile = tile;
    }
  }
}

/** @inline */
function begin(cell: Cell, left: Cell, low: Cell, nowhere: Cell, air: Row): void {
  cell.weight = cell.momentum = zero();
  cell.left = left;
  cell.low = low;
  cell.right = cell.high = nowhere;
  left.right = low.high = cell;
  cell.cuts = 0;
  cell.isCrowded = false;
  cell.row = air;
  cell.density = cell.pressure = 0;
}

function makeRoom(): void {
  let count = 1;
  for (let tile = tiles.first; tile != tiles.end; tile = next(tile))
    count += popcnt(tile.marks) as i32;
  cells.length = 0;
  cells.resize(count);
  rows.blank(1);
  rows.reserve(count);
  const air = rows.first;
  air.neighbours = i32x4.splat(changetype<i32>(air));
  directory.length = 0;
  directory.resize(16 * (tiles.length + 1));
  const nowhere = i32x4.splat(changetype<i32>(cells.first));
  for (let at = directory.start, end = changetype<usize>(directory.end); at < end; at += 16)
    v128.store(at, nowhere);
}

export function layCells(): void {
  rankTiles();
  makeRoom();
  const nowhere = cells.first;
  const air = rows.first;
  let cell = nowhere;
  for (let rank = 0; rank < order.length; rank++) {
    const tile = tiles.at(order.at(rank).tile);
    const own = cellsOf(order.at(rank).tile);
    const toLeft = cellsOf(findTile(tile.x - 1, tile.y));
    const below = cellsOf(findTile(tile.x, tile.y - 1));
    for (let marks = tile.marks; marks != 0; marks &= marks - 1) {
      const place = ctz(marks) as i32;
      const left = place & 7 ? own.at(place - 1) : toLeft.at(place + 7);
      const low = place >> 3 ? own.at(place - 8) : below.at(place + 56);
      cell = next(cell);
      own.set(place, cell);
      begin(cell, left, low, nowhere, air);
      cell.x = tile.x * TILE + (place & 7);
      cell.y = tile.y * TILE + (place >> 3);
    }
  }
  begin(nowhere, nowhere, nowhere, nowhere, air);
  for (let each = nowhere, end = cells.end; each != end; each = next(each))
    each.open = each.neighbours;
  const slots = cellsOf(0);
  for (let spot = spots.first, end = spots.end; spot != end; spot = next(spot)) {
    spot.cell = changetype<usize>(slots.at(spot.slot));
  }
}

/** Gives the cells the pressures that their places had in the last step. */
export function recallPressures(): void {
  let tileKey = i64.MAX_VALUE;
  let own = cellsOf(ABSENT);
  for (let four = pressures.first, end = pressures.end; four != end; four = next(four)) {
    if (keyOf(four.x >> 3, four.y >> 3) != tileKey) {
      tileKey = keyOf(four.x >> 3, four.y >> 3);
      own = cellsOf(findTile(four.x >> 3, four.y >> 3));
    }
    const place = (four.y & 7) * TILE + (four.x & 4);
    for (let lane = 0; lane < 4; lane++)
      own.at(place + lane).pressure = changetype<Lanes>(four).at(lane);
  }
  cells.first.pressure = 0;
}

/** Keeps the rows' solutions for the next step. */
export function keepPressures(): void {
  pressures.length = 0;
  pressures.reserve(rows.length);
  let four = pressures.first;
  for (let row = rows.at(1), end = rows.end; row != end; row = next(row)) {
    const cell = row.cell;
    if (pressures.length == 0 || four.x != (cell.x & ~3) || four.y != cell.y) {
      four = pressures.add();
      four.values = zero();
      four.x = cell.x & ~3;
      four.y = cell.y;
      four.unused = 0;
    }
    changetype<Lanes>(four).set(cell.x & 3, lanesIn(row, offsetof<Row>("solution")).at(0));
  }
}

const starts = new Table<Index>();
const sortedParticles = new Table<Particle>();
const sortedTints = new Table<Tint>();
const sortedSpots = new Table<Spot>();

/** Puts the particles in the order of their cells, for the cache and the branch predictor. */
export function sortParticles(): void {
  const count = particles.length;
  starts.blank(cells.length + 1);
  for (let index = 0; index < count; index++) {
    starts.at(cells.indexOf(changetype<Cell>(spots.at(index).cell)) + 1).value++;
  }
  for (let index = 1; index < starts.length; index++)
    starts.at(index).value += starts.at(index - 1).value;
  sortedParticles.resize(count);
  sortedTints.resize(count);
  sortedSpots.resize(count);
  for (let index = 0; index < count; index++) {
    const spot = spots.at(index);
    const place = starts.at(cells.indexOf(changetype<Cell>(spot.cell))).value++;
    sortedParticles.at(place).place = particles.at(index).place;
    sortedParticles.at(place).motion = particles.at(index).motion;
    sortedTints.at(place).channels = tints.at(index).channels;
    v128.store(changetype<usize>(sortedSpots.at(place)), v128.load(changetype<usize>(spot)));
  }
  particles.swapWith(sortedParticles);
  tints.swapWith(sortedTints);
  spots.swapWith(sortedSpots);
}
