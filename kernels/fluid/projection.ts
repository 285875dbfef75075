// Turns the solved pressures into changes of velocity on every face.
import { add, clamp, mul, splat, sub, zero } from "../../core/math/wide";
import { Lanes, Side, bySide, first, isAlongX, second, unpack } from "./lanes";
import { Cell, Cut, Row, cells, cuts, rows } from "./records";
import { setup } from "./state";
import { next, single } from "./table";
import { FURTHEST_SHIFT, SMOOTHING } from "./tuning";

const ALONG_X = (1 << Side.Left) | (1 << Side.Right);
const ALONG_Y = (1 << Side.Low) | (1 << Side.High);

export function applyPressures(): void {
  const outwards = f32x4(-1, 1, -1, 1);
  const furthest = splat(FURTHEST_SHIFT);
  const furthestBack = splat(-FURTHEST_SHIFT);
  for (let row = rows.at(1), end = rows.end; row != end; row = next(row)) {
    const own = unpack(row.solution);
    const slope = mul(row.conductance, outwards);
    const shift = mul(sub(splat(second(own)), row.beside(offsetof<Row>("solution") + 4)), slope);
    row.cell.change = mul(sub(splat(first(own)), row.beside(offsetof<Row>("solution"))), slope);
    row.cell.shift = clamp(shift, furthestBack, furthest);
  }
}

/** @inline */
function flowAlong(cell: Cell, lower: Side): f32 {
  const atLower = cell.velocities.at(lower) + cell.changes.at(lower);
  const atUpper = cell.velocities.at(lower + 1) + cell.changes.at(lower + 1);
  if (cell.cuts & (1 << lower)) return atUpper;
  return cell.cuts & (2 << lower) ? atLower : 0.5 * (atLower + atUpper);
}

/** A cell's new velocity, by its faces that have no wall. @inline */
export function flowIn(cell: Cell, fall: v128): v128 {
  return add(f32x4(flowAlong(cell, Side.Left), flowAlong(cell, Side.Low), 0, 0), fall);
}

/** Particles take their velocity as if they slid along a wall, but are moved with that wall's own flux. */
function slideAlong(cut: Cut, fall: v128): void {
  const cell = cut.cell;
  const flow = flowIn(cell, fall);
  for (let side = 0; side < 4; side++) {
    if (!cut.holds(side)) continue;
    const wallX = cut.wallVelocityX(side);
    const wallY = cut.wallVelocityY(side);
    const x = (cell.cuts & ALONG_X) == ALONG_X ? wallX : first(flow);
    const y = (cell.cuts & ALONG_Y) == ALONG_Y ? wallY : second(flow);
    const closing = (wallX - x) * cut.normalsX.at(side) + (wallY - y) * cut.normalsY.at(side);
    const sliding = isAlongX(side)
      ? x + closing * cut.normalsX.at(side)
      : y + closing * cut.normalsY.at(side);
    cell.changes.set(
      side,
      sliding - (isAlongX(side) ? first(fall) : second(fall)) - cell.velocities.at(side),
    );
    cell.shifts.set(side, (isAlongX(side) ? wallX : wallY) - sliding);
  }
}

export function slideAlongWalls(): void {
  const fall = setup.fall;
  for (let cut = cuts.first; cut != cuts.end; cut = next(cut))
    if (cut.cell.row != rows.first) slideAlong(cut, fall);
}

const changes = single<Lanes>();
const shifts = single<Lanes>();

/** Air takes the changes of the liquid beside it. A face that the two share keeps the liquid's. */
function extendInto(cell: Cell): void {
  const air = i32x4.splat(changetype<i32>(rows.first));
  const liquid = i32x4.bitmask(i32x4.ne(cell.beside(offsetof<Cell>("row")), air));
  changes.all = shifts.all = zero();
  for (let sides = liquid; sides != 0; sides &= sides - 1) {
    const share = splat(1 / (popcnt(liquid) as f32));
    changes.all = add(changes.all, mul(cell.across(ctz(sides)).change, share));
    shifts.all = add(shifts.all, mul(cell.across(ctz(sides)).shift, share));
  }
  for (let sides = liquid; sides != 0; sides &= sides - 1) {
    const side = ctz(sides);
    const opposite = side ^ 1;
    const neighbour = cell.across(side);
    changes.set(side, neighbour.changes.at(opposite));
    shifts.set(side, neighbour.shifts.at(opposite));
    if (liquid & (1 << opposite)) continue;
    changes.set(opposite, changes.at(side));
    shifts.set(opposite, shifts.at(side));
  }
  cell.change = changes.all;
  cell.shift = shifts.all;
}

/** Leaves in each cell what its particles are to take. */
export function finishCells(): void {
  const fall = bySide(setup.fall);
  const smoothing = splat(SMOOTHING);
  for (let cell = cells.at(1), end = cells.end, air = rows.first; cell != end; cell = next(cell)) {
    if (cell.row == air) extendInto(cell);
    const change = add(cell.change, fall);
    cell.weight = add(change, mul(cell.velocity, smoothing));
    cell.momentum = add(add(cell.velocity, change), cell.shift);
  }
}
