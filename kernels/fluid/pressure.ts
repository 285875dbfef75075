// Which cells are liquid, and their equations. The first unknown is the pressure, which leaves no outflow. The
// second moves particles apart where they are too dense, and gives them no speed (Kugelstadt and others 2019).
import { add, div, max, mul, splat, sub } from "../../core/math/wide";
import {
  ALL_SIDES,
  byAxis,
  bySide,
  first,
  lanesOf,
  least,
  most,
  pairOf,
  second,
  total,
} from "./lanes";
import { Cell, Cut, Row, cells, rows } from "./records";
import { setup } from "./state";
import { next } from "./table";
import {
  CORRECTION,
  CROWDED,
  DENSEST,
  LEAK,
  LEAST_ROOM,
  PARTICLES_IN_CELL,
  PARTING_PRESSURE,
  PARTING_PRESSURE_BESIDE,
  PARTING_SPEED,
  SURFACE,
  THINNEST,
  TRACE,
} from "./tuning";

/** The room that a cell has for liquid, which its walls make smaller or larger. @inline */
export function roomIn(cell: Cell): f32 {
  if (cell.cuts == 0) return 1;
  const cut = cell.cut;
  const facing = v128.shuffle<f32>(cut.normalX, cut.normalY, 0, 1, 6, 7);
  const extra = mul(sub(cut.distance, splat(0.5)), mul(facing, facing));
  const sides = byAxis(extra, extra);
  return most(LEAST_ROOM, (1 + first(sides)) * (1 + second(sides)));
}

function measureCells(): void {
  const nothing = splat(1e-12);
  for (let cell = cells.at(1), end = cells.end; cell != end; cell = next(cell)) {
    const weight = cell.weight;
    const momentum = add(cell.momentum, cell.facing(offsetof<Cell>("momentum")));
    cell.velocity = div(momentum, add(add(weight, cell.facing(offsetof<Cell>("weight"))), nothing));
    cell.density = (first(weight) + second(weight)) / (PARTICLES_IN_CELL * roomIn(cell));
  }
}

/** A bit for each open neighbour in which a field is above a value. @inline */
function sidesAbove(cell: Cell, field: usize, value: f32): i32 {
  return i32x4.bitmask(f32x4.gt(cell.beside(field), splat(value)));
}

/** A thin spot under the surface is no air. @inline */
function isLiquid(cell: Cell, deep: f32): bool {
  if (cell.cuts == ALL_SIDES) return false;
  if (cell.density > SURFACE || cell.pressure > deep) return true;
  const enclosed = sidesAbove(cell, offsetof<Cell>("density"), SURFACE) | cell.cuts;
  if (cell.density > TRACE && enclosed == ALL_SIDES) return true;
  return popcnt(sidesAbove(cell, offsetof<Cell>("pressure"), deep)) >= (cell.cuts ? 1 : 3);
}

function chooseRows(deep: f32): void {
  for (let cell = cells.at(1), end = cells.end; cell != end; cell = next(cell)) {
    if (cell.density > CROWDED) {
      cell.isCrowded = cell.left.isCrowded = cell.low.isCrowded = cell.left.low.isCrowded = true;
    }
    if (!isLiquid(cell, deep)) continue;
    cell.row = rows.add();
    cell.row.cell = cell;
  }
}

/** Liquid lets go of a wall that it is leaving, or it would hang from ceilings. */
function letGo(cut: Cut, deep: f32): void {
  const cell = cut.cell;
  // A cell that has just been uncovered has no pressure yet, so its neighbours are asked too.
  if (cell.pressure > PARTING_PRESSURE * deep) return;
  if (sidesAbove(cell, offsetof<Cell>("pressure"), PARTING_PRESSURE_BESIDE * deep)) return;
  const flow = add(cell.meanVelocity, setup.fall);
  for (let side = 0; side < 4; side++) {
    if (!cut.holds(side)) continue;
    const alongX = (first(flow) - cut.wallVelocityX(side)) * cut.normalsX.at(side);
    const alongY = (second(flow) - cut.wallVelocityY(side)) * cut.normalsY.at(side);
    if (alongX + alongY > PARTING_SPEED) cut.holding &= ~(1 << side);
  }
}

/** The surface lies where the density passes one half, and has no pressure (Gibou and others 2002). @inline */
function surfaceConductance(cell: Cell): v128 {
  const own = least(1, most(cell.density, 1.1 * SURFACE));
  return max(
    splat(1),
    div(sub(splat(own), cell.beside(offsetof<Cell>("density"))), splat(own - SURFACE)),
  );
}

/** @inline */
function poseRow(row: Row, fall: v128, air: v128, deep: f32): void {
  const cell = row.cell;
  const neighbours = cell.beside(offsetof<Cell>("row"));
  let toAir = i32x4.eq(neighbours, air);
  let conductance = splat(1);
  let flow = add(cell.velocity, fall);
  let excess = cell.density - 1;
  if (cell.cuts) {
    letGo(cell.cut, deep);
    const walls = lanesOf(cell.cut.holding);
    toAir = v128.andnot(toAir, walls);
    conductance = v128.andnot(conductance, walls);
    flow = v128.andnot(flow, walls);
    // In a crevice, as at the surface, a lack of particles must draw none in.
    if (cell.cut.other) excess = most(0, excess);
  }
  if (v128.any_true(toAir)) {
    conductance = v128.bitselect(surfaceConductance(cell), conductance, toAir);
    excess = most(0, excess);
  }
  const diagonal = total(conductance) + LEAK;
  const crowding = CORRECTION * most(THINNEST, least(DENSEST, excess)) * roomIn(cell);
  row.neighbours = neighbours;
  row.conductance = conductance;
  row.diagonal = pairOf(diagonal, diagonal);
  row.residual = pairOf(total(mul(flow, f32x4(1, -1, 1, -1))), crowding);
  row.solution = pairOf(cell.pressure, 0);
}

export function poseRows(): void {
  const deep = setup.deepPressure;
  measureCells();
  chooseRows(deep);
  const fall = bySide(setup.fall);
  const air = i32x4.splat(changetype<i32>(rows.first));
  for (let row = rows.at(1), end = rows.end; row != end; row = next(row))
    poseRow(row, fall, air, deep);
}
