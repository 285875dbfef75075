// Gaps between bodies that are too narrow for a cell of liquid, and pockets that bodies seal off.
import { add, mul, splat } from "../../core/math/wide";
import { first, headOver, isAlongX, most, outward, plus, pushAlong, second, third } from "./lanes";
import { Cell, Crossing, Cut, Face, Row, addFace, crossings, cuts, rows } from "./records";
import { Body, IMMOVABLE } from "./solids";
import { setup } from "./state";
import { next } from "./table";
import { CREVICE_LEAK, CREVICE_SHIFT_LEAK } from "./tuning";

/** A dry corner between two bodies, as where a piston meets its cylinder, is no gap. */
function opensToAir(cell: Cell): bool {
  for (let side = 0; side < 4; side++) {
    if (cell.cuts & (1 << side)) continue;
    const beside = cell.across(side);
    if (beside.row == rows.first && !(beside.cuts && beside.cut.other)) return true;
  }
  return false;
}

/** The body on the other side of a gap that is too narrow to have liquid, if the crossing lies in one. */
function partnerAt(crossing: Crossing): Body | null {
  const cut = crossing.cell.cut;
  const body = crossing.body;
  if (cut.filler) return cut.filler == body ? null : cut.filler;
  if (cut.bodyAt(crossing.side) != body) return cut.bodyAt(crossing.side);
  if (crossing.cell.row != rows.first || opensToAir(crossing.cell)) return null;
  return cut.one == body ? cut.other : cut.one;
}

/** Its radius of gyration, squared. @inline */
function sizeOf(body: Body): f32 {
  return (
    most(first(body.inverseMass), second(body.inverseMass)) /
    most(third(body.inverseMass), IMMOVABLE)
  );
}

/** Without pressure in their gap, two bodies cling like suction cups. It is that of the smaller one's nearest wet face. */
function fillGap(crossing: Crossing, partner: Body, fall: v128): void {
  const body = crossing.body;
  const side = crossing.side;
  const reach = outward(side) * crossing.distance;
  const x = (crossing.cell.x as f64) + (isAlongX(side) ? reach : 0);
  const y = (crossing.cell.y as f64) + (isAlongX(side) ? 0 : reach);
  const smaller = partner.isDynamic && sizeOf(partner) < sizeOf(body) ? partner : body;
  // A gate's end deep in its slot takes the pressure at the other end, so that it is neither lifted nor pressed down.
  const isInSlot = crossing.cell.isInWall && crossing.cell.neighbour(side).isInWall;
  let nearest: Row | null = null;
  let leastSquare = Infinity;
  for (let face = changetype<Face | null>(smaller.lastFace); face; face = face!.previousOfBody) {
    const cell = face.row.cell;
    if (isInSlot && (isAlongX(side) ? cell.y != y : cell.x != x)) continue;
    const square = (x - cell.x) * (x - cell.x) + (y - cell.y) * (y - cell.y);
    if (square >= leastSquare) continue;
    leastSquare = square;
    nearest = face.row;
  }
  if (!nearest) return;
  const head = headOver(x - nearest.cell.x, y - nearest.cell.y, fall);
  if (nearest.cell.pressure + head <= 0) return;
  const direction = pushAlong(side, (x - body.centerX) as f32, (y - body.centerY) as f32);
  addFace(nearest, body, direction);
  body.momentum = add(body.momentum, mul(direction, splat(head)));
}

/** @inline */
function pressureRound(body: Body, cut: Cut, fall: v128): f32 {
  const head = headOver(cut.cell.x - body.centerX, cut.cell.y - body.centerY, fall);
  return body.wetPressure + (body.wetFaces as f32) * head;
}

/** Liquid between two bodies may be a sealed pocket. Its pressure leaks towards that round them. */
function ventCrevice(cut: Cut, other: Body, fall: v128): void {
  const count = cut.one.wetFaces + other.wetFaces;
  if (count == 0) return;
  const row = cut.cell.row;
  const around =
    (pressureRound(cut.one, cut, fall) + pressureRound(other, cut, fall)) / (count as f32);
  row.diagonal = plus(row.diagonal, CREVICE_LEAK, CREVICE_SHIFT_LEAK);
  row.residual = plus(row.residual, CREVICE_LEAK * most(0, around), 0);
}

export function fillGaps(): void {
  const fall = setup.fall;
  const air = rows.first;
  for (let crossing = crossings.first; crossing != crossings.end; crossing = next(crossing)) {
    const partner = partnerAt(crossing);
    if (partner) fillGap(crossing, partner, fall);
  }
  for (let cut = cuts.first; cut != cuts.end; cut = next(cut)) {
    if (cut.other && cut.cell.row != air) ventCrevice(cut, cut.other!, fall);
  }
}
