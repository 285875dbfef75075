import { angleOf, motion } from "../math/motion";
import { greater, inverse, lengthOf, lesser } from "../math/scalar";
import { add } from "../math/wide";
import { Body } from "../records/body";
import { Piece } from "../records/shape";
import { world } from "../records/world";
import { HUGE, VANISHING } from "../tuning";
import { setSweepTolerance } from "./path";

/** Sensors weigh nothing, unless the body has no other shape to give it a mass. */
function hasSolidShape(body: Body): bool {
  for (let shape = body.firstShape; shape; shape = shape!.next) if (!shape.sensor) return true;
  return false;
}

/** Works out mass, centre and inertia from the shapes. The body's origin stays where it is. */
export function updateMass(body: Body): void {
  const solid = hasSolidShape(body);
  const perArea = 1 / (world.metre * world.metre);
  let mass: f64 = 0;
  let sumX: f64 = 0;
  let sumY: f64 = 0;
  let size = HUGE;
  for (let shape = body.firstShape; shape && body.isDynamic; shape = shape!.next) {
    if (shape.sensor && solid) continue;
    const share = shape.density * perArea * shape.area;
    mass += share;
    sumX += share * shape.centroidX;
    sumY += share * shape.centroidY;
    size = lesser(size, shape.size);
  }
  moveCenter(body, sumX * inverse(mass), sumY * inverse(mass));
  let inertia: f64 = 0;
  for (let shape = body.firstShape; shape && body.isDynamic; shape = shape!.next) {
    if (shape.sensor && solid) continue;
    const x = shape.centroidX - body.pose.localX;
    const y = shape.centroidY - body.pose.localY;
    inertia += shape.density * perArea * (shape.moment + shape.area * (x * x + y * y));
  }
  // A dynamic body with no shape moves like a 1 kg ring of radius 1 m.
  const bare = body.isDynamic && mass == 0;
  body.settings.mass = bare ? 1 : mass;
  body.settings.inertia = bare ? world.metre * world.metre : inertia;
  body.size = (bare ? world.metre : size) as f32;
  const invMass = inverse(body.settings.mass);
  body.sim.inverseMass = motion(
    invMass,
    invMass,
    body.fixedRotation ? 0 : inverse(body.settings.inertia),
  );
  body.reach = 0;
  for (let piece = body.firstPiece; piece; piece = piece!.next) seatPiece(piece);
  setSweepTolerance(body);
}

function moveCenter(body: Body, localX: f64, localY: f64): void {
  const x = body.sim.cos * localX - body.sim.sin * localY;
  const y = body.sim.sin * localX + body.sim.cos * localY;
  const spin = angleOf(body.state.velocity);
  const shiftX = body.pose.originX + x - body.sim.x;
  const shiftY = body.pose.originY + y - body.sim.y;
  body.state.velocity = add(body.state.velocity, motion(-spin * shiftY, spin * shiftX, 0));
  body.sim.x = body.pose.originX + x;
  body.sim.y = body.pose.originY + y;
  body.pose.localX = localX;
  body.pose.localY = localY;
}

/** Places a piece about its body's centre of mass. */
export function seatPiece(piece: Piece): void {
  const body = piece.body;
  piece.x = piece.localX - body.pose.localX;
  piece.y = piece.localY - body.pose.localY;
  const offset = lengthOf(piece.x, piece.y);
  piece.reach = (piece.extent + (offset > VANISHING * piece.radius ? offset : 0)) as f32;
  piece.size = piece.shape.size as f32;
  // Two lines with no thickness could not rest on one another.
  const isLine = piece.count == 2 && piece.givenRadius == 0;
  piece.radius = isLine && body.isDynamic ? piece.size : (piece.givenRadius as f32);
  body.reach = greater(body.reach, piece.reach) as f32;
}
