// Bodies are unknowns of the same solve as the pressure (Batty, Bertails and Bridson 2007). The liquid between a
// cell's centre and a wall goes along with that wall, and counts as its mass (Robinson-Mosher and others 2008).
import { add, div, max, mul, splat, sub, zero } from "../../core/math/wide";
import { mendBuoyancy } from "./buoyancy";
import { fillGaps } from "./gaps";
import {
  Side,
  first,
  headOver,
  isAlongX,
  least,
  most,
  outward,
  plus,
  pushAlong,
  second,
  third,
  total,
} from "./lanes";
import { Cut, Face, Row, addFace, crossings, cuts, faces, rows } from "./records";
import { Body, IMMOVABLE, bodies } from "./solids";
import { setup } from "./state";
import { next } from "./table";
import { BODY_LEAK, BODY_SHIFT_LEAK, PARTICLES_IN_CELL } from "./tuning";

/** The body's matrix times a vector. @inline */
function through(body: Body, vector: v128): v128 {
  const sliding = add(
    mul(body.alongX, splat(first(vector))),
    mul(body.alongY, splat(second(vector))),
  );
  return add(sliding, mul(body.turning, splat(third(vector))));
}

function beginBody(body: Body): void {
  const mass = div(splat(1), max(body.inverseMass, splat(IMMOVABLE)));
  body.alongX = f32x4(first(mass), 0, 0, 0);
  body.alongY = f32x4(0, second(mass), 0, 0);
  body.turning = f32x4(0, 0, third(mass), 0);
  body.momentum = mul(mass, body.velocity);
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
  const mean = cell.meanVelocity;
  const flowX = isAlongX(side) ? cell.velocities.at(side) : first(mean);
  const flowY = isAlongX(side) ? second(mean) : cell.velocities.at(side);
  const wall = sub(f32x4(cut.wallVelocityX(side), cut.wallVelocityY(side), 0, 0), body.gain);
  const normal = f32x4(cut.normalsX.at(side), cut.normalsY.at(side), 0, 0);
  const closing = total(mul(sub(f32x4(flowX, flowY, 0, 0), wall), normal));
  // At first touch there is less of it than there is room for, and it must bring no more momentum than it has.
  const filled = least(
    1,
    cell.weights.at(side) / (PARTICLES_IN_CELL * cut.distances.at(side) + 1e-6),
  );
  const velocity = add(add(wall, mul(normal, splat(filled * closing))), fall);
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
  fillGaps();
  for (let body = bodies.first; body != bodies.end; body = next(body))
    if (body.isDynamic) invertMass(body);
  for (let face = faces.first; face != faces.end; face = next(face)) {
    face.body.isWet = true;
    face.row.residual = plus(face.row.residual, -total(mul(face.direction, face.body.momentum)), 0);
  }
}

/** Sets each body's `response` to the change of velocity from the pressures in a field of the rows. */
function respondTo(field: usize): void {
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
