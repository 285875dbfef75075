// The solve feels a body only where it crosses a row or a column, so its lift would jump as it drifts, and those
// jumps would rock a float for ever. This adds what that sampling misses of the pressure of still liquid.
import { greater, lengthOf } from "../../core/math/scalar";
import { add, mul, splat, sub } from "../../core/math/wide";
import { cellAt } from "./cells";
import { Side, first, isAlongX, least, most, outward, pushAlong, second } from "./lanes";
import { Cell, Cut, cuts, rows } from "./records";
import { Body, Piece, pieces } from "./solids";
import { Span } from "./span";
import { setup } from "./state";
import { Sunken } from "./sunken";
import { gyrationOf } from "./supports";
import { next, single } from "./table";
import { BORNE_PRESSURE, WIDEST_MENDED } from "./tuning";

const sunken = single<Sunken>();
const span = single<Span>();

/** From 1 down to 0, for liquid that falls freely and so lifts nothing. */
function bearingOf(pressure: f32): f32 {
  return most(0, least(1, pressure / (BORNE_PRESSURE * (setup.fallSize as f32))));
}

/** A body moves and turns so much liquid along with it, which has this velocity. */
function addMass(body: Body, mass: f32, velocity: v128): void {
  const gyration = gyrationOf(body);
  const inertia = mass * gyration * gyration;
  body.alongX = add(body.alongX, f32x4(mass, 0, 0, 0));
  body.alongY = add(body.alongY, f32x4(0, mass, 0, 0));
  body.turning = add(body.turning, f32x4(0, 0, inertia, 0));
  body.momentum = add(body.momentum, mul(velocity, f32x4(mass, mass, inertia, 0)));
}

/** The liquid that gives the lift comes with it, or a very light body would be flung. */
function lift(body: Body, impulse: v128): void {
  const borne = mul(impulse, splat(bearingOf(body.totalPressure / (body.wetFaces as f32))));
  body.momentum = add(body.momentum, borne);
  addMass(
    body,
    (lengthOf(first(borne), second(borne)) / setup.fallSize) as f32,
    body.firstVelocity,
  );
}

function trueLift(piece: Piece, level: f64, fall: v128): v128 {
  sunken.measure(piece, level, fall);
  const torque = first(fall) * sunken.momentY - second(fall) * sunken.momentX;
  return f32x4(
    -first(fall) * (sunken.area as f32),
    -second(fall) * (sunken.area as f32),
    torque as f32,
    0,
  );
}

/** What the rows, or the columns, find of the lift that `sunken` has just measured. */
function sampledLift(piece: Piece, isRow: bool): v128 {
  const body = piece.body;
  const last = isRow ? piece.box.maxY : piece.box.maxX;
  let force: f64 = 0;
  let moment: f64 = 0;
  for (let line = Math.ceil(isRow ? piece.box.minY : piece.box.minX); line <= last; line++) {
    if (!span.find(piece, isRow, line)) continue;
    const arm = line - (isRow ? body.centerY : body.centerX);
    const from = isRow
      ? sunken.pressureAt(span.from - body.centerX, arm)
      : sunken.pressureAt(arm, span.from - body.centerY);
    const to = isRow
      ? sunken.pressureAt(span.to - body.centerX, arm)
      : sunken.pressureAt(arm, span.to - body.centerY);
    const push = greater(0, from) - greater(0, to);
    force += push;
    moment += push * arm;
  }
  return isRow
    ? f32x4(force as f32, 0, -moment as f32, 0)
    : f32x4(0, force as f32, moment as f32, 0);
}

function mendPiece(piece: Piece, fall: v128): void {
  const body = piece.body;
  let missed = trueLift(piece, body.wetPressure / (body.wetFaces as f32), fall);
  if (first(fall) != 0) missed = sub(missed, sampledLift(piece, true));
  if (second(fall) != 0) missed = sub(missed, sampledLift(piece, false));
  lift(body, missed);
}

/** What the pressure of still liquid gains from a cell's centre over a distance towards one side. @inline */
function headTowards(side: Side, distance: f32, fall: v128): f32 {
  return outward(side) * distance * (isAlongX(side) ? first(fall) : second(fall));
}

/** By the water line, a wall may lie above it and have a wet cell, or below it and have a dry one. */
function mendShore(cut: Cut, side: Side, fall: v128): void {
  const cell = cut.cell;
  const head = headTowards(side, cut.distances.at(side), fall);
  let missed: f32 = 0;
  if (cell.row != rows.first && cut.holds(side)) missed = -least(0, most(0, cell.pressure) + head);
  else if (cell.row != rows.first) missed = most(0, cell.pressure + head);
  else {
    for (let other = 0; other < 4; other++) {
      const liquid = cell.across(other);
      if (liquid.row == rows.first) continue;
      missed = most(missed, liquid.pressure - headTowards(other, 1, fall) + head);
    }
  }
  const pressure = least(missed, setup.fallSize as f32);
  lift(cut.bodyAt(side), mul(pushAlong(side, cut.armX(side), cut.armY(side)), splat(pressure)));
}

/** Whether a wall lies between a cell's centre and a piece. */
function isWalledOff(cell: Cell, piece: Piece): bool {
  for (let side = 0; side < 4; side++) {
    const way = outward(side) * (isAlongX(side) ? piece.now.x - cell.x : piece.now.y - cell.y);
    if (cell.cuts & (1 << side) && cell.cut.distances.at(side) < way) return true;
  }
  return false;
}

/** A body that no row or column meets goes along with as much liquid as it displaces. */
function carryCrumb(piece: Piece, size: f64, fall: v128): void {
  const body = piece.body;
  const cell = cellAt(Math.round(piece.now.x) as i32, Math.round(piece.now.y) as i32);
  if (cell.row == rows.first || isWalledOff(cell, piece)) return;
  const level =
    cell.pressure + first(fall) * (body.centerX - cell.x) + second(fall) * (body.centerY - cell.y);
  const impulse = trueLift(piece, level, fall);
  const mass = (sunken.area as f32) * bearingOf(cell.pressure);
  const slip = sub(cell.meanVelocity, body.firstVelocity);
  // Drag, by the square of the speed and by viscosity, is the share of that liquid which is new in this step.
  const renewed =
    lengthOf(first(slip), second(slip)) / size + (8 * setup.diffusion) / (size * size);
  const velocity = add(body.firstVelocity, mul(slip, splat(least(1, renewed as f32))));
  addMass(body, mass, velocity);
  body.momentum = add(body.momentum, mul(impulse, splat(bearingOf(cell.pressure))));
  body.isWet = true;
}

/** Call it once the bodies' wet faces are known. */
export function mendBuoyancy(): void {
  if (setup.fallSize == 0) return;
  const fall = setup.fall;
  for (let piece = pieces.first; piece != pieces.end; piece = next(piece)) {
    const box = piece.box;
    const size = greater(box.maxX - box.minX, box.maxY - box.minY);
    if (piece.body.wetFaces > 0 && size <= WIDEST_MENDED) mendPiece(piece, fall);
    else if (piece.body.isDynamic && size < 2) carryCrumb(piece, size, fall);
  }
  for (let cut = cuts.first; cut != cuts.end; cut = next(cut)) {
    for (let side = 0; side < 4 && !cut.filler; side++) {
      if (cut.cell.cuts & (1 << side) && cut.bodyAt(side).wetFaces > 0) mendShore(cut, side, fall);
    }
  }
}
