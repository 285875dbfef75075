// Bodies are unknowns of the same solve as the pressure (Batty, Bertails and Bridson 2007). The liquid between a
// cell's centre and a wall goes along with that wall, and counts as its mass (Robinson-Mosher and others 2008).
import { add, div, max, mul, splat, sub, zero } from "../../core/math/wide";
import { mendBuoyancy } from "./buoyancy";
import {
  Pair,
  Side,
  byAxis,
  first,
  isAlongX,
  most,
  outward,
  pack,
  pushAlong,
  second,
  third,
  total,
  unpack,
} from "./lanes";
import { Cell, Crossing, Cut, Face, Row, crossings, cuts, faces, rows } from "./records";
import { Body, bodies } from "./solids";
import { setup } from "./state";
import { next } from "./table";
import { BODY_LEAK, BODY_SHIFT_LEAK, CREVICE_LEAK, CREVICE_SHIFT_LEAK } from "./tuning";

/** The inverse mass along an axis that is locked. */
const IMMOVABLE: f32 = 1e-18;

/** @inline */
function plus(pair: Pair, toFirst: f32, toSecond: f32): Pair {
  return pack(add(unpack(pair), f32x4(toFirst, toSecond, 0, 0)));
}

/** The body's matrix times a vector. @inline */
function through(body: Body, vector: v128): v128 {
  const sliding = add(
    mul(body.alongX, splat(first(vector))),
    mul(body.alongY, splat(second(vector))),
  );
  return add(sliding, mul(body.turning, splat(third(vector))));
}

/** The pressure that the liquid's weight adds over a distance. @inline */
function headOver(x: f64, y: f64, fall: v128): f32 {
  return first(fall) * (x as f32) + second(fall) * (y as f32);
}

function beginBody(body: Body): void {
  const mass = div(splat(1), max(body.inverseMass, splat(IMMOVABLE)));
  body.alongX = f32x4(first(mass), 0, 0, 0);
  body.alongY = f32x4(0, second(mass), 0, 0);
  body.turning = f32x4(0, 0, third(mass), 0);
  body.momentum = mul(mass, body.velocity);
}

/** @inline */
function addFace(row: Row, body: Body, direction: v128): Face {
  const face = faces.add();
  face.row = row;
  face.body = body;
  face.direction = direction;
  return face;
}

function wet(cut: Cut, side: Side, fall: v128): void {
  const cell = cut.cell;
  const body = cut.bodyAt(side);
  const direction = pushAlong(side, cut.armX(side), cut.armY(side));
  const face = addFace(cell.row, body, direction);
  face.previousOfBody = changetype<Face | null>(body.lastFace);
  body.lastFace = changetype<usize>(face);
  body.wetFaces++;
  body.totalPressure += cell.pressure;
  body.wetPressure += cell.pressure - headOver(cell.x - body.centerX, cell.y - body.centerY, fall);
  cell.row.diagonal = plus(cell.row.diagonal, BODY_LEAK, BODY_SHIFT_LEAK);

  const carried = mul(direction, splat(cut.distances.at(side)));
  body.alongX = add(body.alongX, mul(carried, splat(first(direction))));
  body.alongY = add(body.alongY, mul(carried, splat(second(direction))));
  body.turning = add(body.turning, mul(carried, splat(third(direction))));
  // That liquid has the cell's velocity along the wall's normal, and the wall's own along the wall.
  const mean = mul(byAxis(cell.velocity, cell.velocity), splat(0.5));
  const flowX = isAlongX(side) ? cell.velocities.at(side) : first(mean);
  const flowY = isAlongX(side) ? second(mean) : cell.velocities.at(side);
  const wall = sub(f32x4(cut.wallVelocityX(side), cut.wallVelocityY(side), 0, 0), body.gain);
  const normal = f32x4(cut.normalsX.at(side), cut.normalsY.at(side), 0, 0);
  const closing = total(mul(sub(f32x4(flowX, flowY, 0, 0), wall), normal));
  const velocity = add(add(wall, mul(normal, splat(closing))), fall);
  const speed = outward(side) * (isAlongX(side) ? first(velocity) : second(velocity));
  body.momentum = add(body.momentum, mul(carried, splat(speed)));
}

function joinWalls(cut: Cut, fall: v128): void {
  const row = cut.cell.row;
  for (let side = 0; side < 4; side++) {
    if (!cut.holds(side)) continue;
    if (cut.bodyAt(side).isDynamic) wet(cut, side, fall);
    else {
      const speed = isAlongX(side) ? cut.wallVelocityX(side) : cut.wallVelocityY(side);
      row.residual = plus(row.residual, -outward(side) * speed, 0);
    }
  }
}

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
  let nearest: Row | null = null;
  let leastSquare = Infinity;
  for (let face = changetype<Face | null>(smaller.lastFace); face; face = face!.previousOfBody) {
    const cell = face.row.cell;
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

/** Inverts the body's matrix, in which x and y meet only through the turn. Its `momentum` becomes a velocity. */
function invertMass(body: Body): void {
  const inverseX: f32 = 1 / first(body.alongX);
  const inverseY: f32 = 1 / second(body.alongY);
  const lever = f32x4(-third(body.alongX) * inverseX, -third(body.alongY) * inverseY, 1, 0);
  const inertia = most(total(mul(lever, body.turning)), 1e-6 * third(body.turning));
  body.turning = mul(lever, splat(1 / inertia));
  body.alongX = add(f32x4(inverseX, 0, 0, 0), mul(body.turning, splat(first(lever))));
  body.alongY = add(f32x4(0, inverseY, 0, 0), mul(body.turning, splat(second(lever))));
  body.momentum = through(body, body.momentum);
}

export function coupleBodies(): void {
  const fall = setup.fall;
  const air = rows.first;
  faces.length = 0;
  faces.reserve(2 * crossings.length);
  for (let body = bodies.first; body != bodies.end; body = next(body))
    if (body.isDynamic) beginBody(body);
  for (let cut = cuts.first; cut != cuts.end; cut = next(cut))
    if (cut.cell.row != air) joinWalls(cut, fall);
  mendBuoyancy();
  for (let crossing = crossings.first; crossing != crossings.end; crossing = next(crossing)) {
    const partner = partnerAt(crossing);
    if (partner) fillGap(crossing, partner, fall);
  }
  for (let cut = cuts.first; cut != cuts.end; cut = next(cut)) {
    if (cut.other && cut.cell.row != air) ventCrevice(cut, cut.other!, fall);
  }
  for (let body = bodies.first; body != bodies.end; body = next(body))
    if (body.isDynamic) invertMass(body);
  for (let face = faces.first; face != faces.end; face = next(face)) {
    face.body.isWet = true;
    face.row.residual = plus(face.row.residual, -total(mul(face.direction, face.body.momentum)), 0);
  }
}

/** Sets each body's `response` to the change of velocity from the pressures in a field of the rows. */
export function respondTo(field: usize): void {
  for (let body = bodies.first, end = bodies.end; body != end; body = next(body))
    body.response = zero();
  for (let face = faces.first, end = faces.end; face != end; face = next(face)) {
    const pressure = v128.load32_splat(changetype<usize>(face.row) + field);
    face.body.response = add(face.body.response, mul(face.direction, pressure));
  }
  for (let body = bodies.first, end = bodies.end; body != end; body = next(body))
    body.response = through(body, body.response);
}

/** Adds the outflow by the bodies' response to the rows' products, and returns its product with the pressures. */
export function addResponses(field: usize): f32 {
  respondTo(field);
  let sum: f32 = 0;
  for (let face = faces.first, end = faces.end; face != end; face = next(face)) {
    const outflow = total(mul(face.direction, face.body.response));
    face.row.product = plus(face.row.product, outflow, 0);
    sum += outflow * load<f32>(changetype<usize>(face.row) + field);
  }
  return sum;
}

/** Gives the wet bodies their velocities under the pressures that were found. */
export function pushBodies(): void {
  respondTo(offsetof<Row>("solution"));
  for (let body = bodies.first; body != bodies.end; body = next(body)) {
    if (!body.isWet) continue;
    const velocity = add(body.momentum, body.response);
    body.push = sub(velocity, body.velocity);
    body.velocity = velocity;
  }
}
