// A piece's outline cuts the links between cell centres. Nothing flows through a cut link, so a line is
// tight without being thickened (Guendelman and others 2005).
import { greater, lesser } from "../../core/math/scalar";
import { splat, zero } from "../../core/math/wide";
import { cellsOf } from "./cells";
import { ALL_SIDES, Side } from "./lanes";
import { Cell, Cut, cells, crossings, cuts } from "./records";
import { Body, Piece, pieces } from "./solids";
import { Span } from "./span";
import { next, single } from "./table";
import { TILE, meetTiles, met, tiles } from "./tiles";

const NO_WALL: f32 = 2;
const span = single<Span>();

function cutOf(cell: Cell): Cut {
  if (cell.cuts != 0) return cell.cut;
  const cut = (cell.cut = cuts.add());
  cut.distance = splat(NO_WALL);
  cut.normalX = cut.normalY = zero();
  cut.cell = cell;
  cut.filler = null;
  cut.isInWall = false;
  return cut;
}

function block(
  cell: Cell,
  side: Side,
  distance: f32,
  normalX: f32,
  normalY: f32,
  body: Body,
): void {
  if (cell == cells.first) return;
  const cut = cutOf(cell);
  cell.close(side, cells.first);
  if (body.isDynamic) {
    const crossing = crossings.add();
    crossing.cell = cell;
    crossing.body = body;
    crossing.side = side;
    crossing.distance = distance;
  }
  if (distance >= cut.distances.at(side)) return;
  cut.distances.set(side, distance);
  cut.normalsX.set(side, normalX);
  cut.normalsY.set(side, normalY);
  cut.setBody(side, body);
}

function bury(cell: Cell, body: Body): void {
  if (cell == cells.first) return;
  cutOf(cell).filler = body;
  if (!body.isDynamic) cell.cut.isInWall = true;
  cell.cuts = ALL_SIDES;
  cell.open = i32x4.splat(changetype<i32>(cells.first));
}

/** Cuts along each of a tile's rows, or each of its columns. @inline */
function cutLines(piece: Piece, index: i32, isRow: bool): void {
  const tile = tiles.at(index);
  const own = cellsOf(index);
  const body = piece.body;
  const base = isRow ? tile.bottom : tile.left;
  const start = isRow ? tile.left : tile.bottom;
  const stride = isRow ? 1 : TILE;
  const last = lesser(TILE - 1, (isRow ? piece.box.maxY : piece.box.maxX) - base);
  for (
    let line = greater(0, Math.ceil((isRow ? piece.box.minY : piece.box.minX) - base));
    line <= last;
    line++
  ) {
    if (!span.find(piece, isRow, base + line)) continue;
    const head = (line as i32) * (isRow ? TILE : 1);
    const before = Math.floor(span.from) - start;
    const after = Math.floor(span.to) + 1 - start;
    if (before >= 0 && before < TILE) {
      const distance = (span.from - start - before) as f32;
      block(
        own.at(head + stride * (before as i32)),
        isRow ? Side.Right : Side.High,
        distance,
        span.fromX,
        span.fromY,
        body,
      );
    }
    if (after >= 0 && after < TILE) {
      const distance = (start + after - span.to) as f32;
      block(
        own.at(head + stride * (after as i32)),
        isRow ? Side.Left : Side.Low,
        distance,
        span.toX,
        span.toY,
        body,
      );
    }
    if (!isRow) continue;
    for (let place = greater(0, before + 1); place < lesser(TILE, after); place++)
      bury(own.at(head + (place as i32)), body);
  }
}

/** Notes which walls hold a cell's liquid, and whether they are of two bodies. */
function sumUp(cut: Cut): void {
  cut.other = null;
  cut.holding = cut.filler ? 0 : cut.cell.cuts;
  if (cut.holding == 0) return;
  cut.one = cut.bodyAt(ctz(cut.holding as i32));
  for (let side = 0; side < 4 && !cut.other; side++) {
    if (cut.holds(side) && cut.bodyAt(side) != cut.one) cut.other = cut.bodyAt(side);
  }
}

export function cutLinks(): void {
  cuts.length = crossings.length = 0;
  cuts.reserve(cells.length);
  for (let piece = pieces.first; piece != pieces.end; piece = next(piece)) {
    meetTiles(piece.box, 1, tiles.length);
    for (let each = 0; each < met.length; each++) {
      const index = met.at(each).value;
      const tile = tiles.at(index);
      if (piece.distanceTo(tile.left + TILE / 2, tile.bottom + TILE / 2) > TILE) continue;
      cutLines(piece, index, true);
      cutLines(piece, index, false);
    }
  }
  for (let cut = cuts.first; cut != cuts.end; cut = next(cut)) sumUp(cut);
}
