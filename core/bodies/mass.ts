import { angleOf, motion } from "../math/motion";
import { greater, inverse, lengthOf, lesser } from "../math/scalar";
import { add } from "../math/wide";
import { localRecord } from "../memory/locals";
import { Body } from "../records/body";
import { Piece } from "../records/shape";
import { world } from "../records/world";
import { HUGE, NEGLIGIBLE } from "../tuning";
import { setSweepTolerance } from "./path";

/** Sensors weigh nothing, unless the body has no other shape to give it a mass. */
export function hasSolidShape(body: Body): bool {
  for (let shape = body.firstShape; shape; shape = shape!.next) if (!shape.sensor) return true;
  return false;
}

/** How a body's shapes share its mass out. */
@unmanaged
class Distribution {
  mass: f64;
  x: f64;
  y: f64;
  /** The square of its radius of gyration. */
  spread: f64;
  size: f64;
}

/** With `evenly`, each shape counts by its area alone. */
function measureShapes(body: Body, evenly: bool, into: Distribution): void {
  const solid = hasSolidShape(body);
  let mass: f64 = 0;
  let sumX: f64 = 0;
  let sumY: f64 = 0;
  into.size = HUGE;
  for (let shape = body.firstShape; shape && body.isDynamic; shape = shape!.next) {
    if (shape.sensor && solid) continue;
    const share = (evenly ? 1 : shape.density) * shape.area;
    mass += share;
    sumX += share * shape.centroidX;
    sumY += share * shape.centroidY;
    into.size = lesser(into.size, shape.size);
  }
  into.mass = mass / (world.metre * world.metre);
  into.x = sumX * inverse(mass);
  into.y = sumY * inverse(mass);
  let moment: f64 = 0;
  for (let shape = body.firstShape; shape && body.isDynamic; shape = shape!.next) {
    if (shape.sensor && solid) continue;
    const x = shape.centroidX - into.x;
    const y = shape.centroidY - into.y;
    moment += (evenly ? 1 : shape.density) * (shape.moment + shape.area * (x * x + y * y));
  }
  into.spread = moment * inverse(mass);
}

/** A dynamic body with no density weighs 1 kg, and one with no shape is a ring of radius 1 m. */
function distribute(body: Body, into: Distribution): void {
  measureShapes(body, false, into);
  if (into.mass > 0 || !body.isDynamic) return;
  measureShapes(body, true, into);
  into.mass = 1;
  if (body.firstShape) return;
  into.spread = world.metre * world.metre;
  into.size = world.metre;
}

/** Works out mass, centre and inertia, where the user has not given them. The origin stays where it is. */
export function updateMass(body: Body): void {
  const shapes = localRecord<Distribution>();
  const options = body.options;
  const dynamic = body.isDynamic;
  distribute(body, shapes);
  if (dynamic && options.hasCenter) moveCenter(body, options.givenCenterX, options.givenCenterY);
  else moveCenter(body, shapes.x, shapes.y);
  const mass = dynamic && options.givenMass > 0 ? options.givenMass : shapes.mass;
  const inertia = dynamic && options.givenInertia > 0 ? options.givenInertia : mass * shapes.spread;
  body.settings.mass = mass;
  body.settings.inertia = inertia;
  body.size = shapes.size as f32;
  body.locked = dynamic && (options.lockX || options.lockY);
  const inverseMass = inverse(mass) as f32;
  const inverseInertia = (body.fixedRotation ? 0 : inverse(inertia)) as f32;
  body.sim.inverseMass = body.allowed(f32x4(inverseMass, inverseMass, inverseInertia, inverseMass));
  body.state.velocity = body.allowed(body.state.velocity);
  if (body.locked) body.path.airborne = false;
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
  piece.reach = (piece.extent + (offset > NEGLIGIBLE * piece.radius ? offset : 0)) as f32;
  piece.size = piece.shape.size as f32;
  // Two lines with no thickness could not rest on one another.
  const isLine = piece.count == 2 && piece.givenRadius == 0;
  piece.radius = isLine && body.isDynamic ? piece.size : (piece.givenRadius as f32);
  body.reach = greater(body.reach, piece.reach) as f32;
}
