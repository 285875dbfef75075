// A 64-bit digest of what the simulation goes on from. Addresses, ids and listeners stay out.
import { Body, BodyPose, BodySettings } from "./bodies/body";
import { loadOf } from "./contacts/readings";
import { Field } from "./forces/field";
import { Joint } from "./joints/joint";
import { jointForce } from "./joints/lifecycle";
import { Piece, Shape } from "./shapes/shape";
import { world } from "./world";

let digest: u64 = 0;

export function hashNumber(value: f64): void {
  // Adding zero makes −0 and 0 the same. The odd multiplier is 2^64 over the golden ratio.
  // oxlint-disable-next-line no-loss-of-precision -- AssemblyScript reads it as a u64
  digest = (digest ^ reinterpret<u64>(value + 0)) * 0x9e3779b97f4a7c15;
  digest ^= digest >> 29;
}

function hashMotion(value: v128): void {
  hashNumber(f32x4.extract_lane(value, 0));
  hashNumber(f32x4.extract_lane(value, 1));
  hashNumber(f32x4.extract_lane(value, 2));
}

/** The f64 fields of a record from one offset to another, both included. */
function hashFields<T>(record: T, from: usize, to: usize): void {
  for (let at = from; at <= to; at += 8) hashNumber(load<f64>(changetype<usize>(record) + at));
}

/** Starts a digest, to which TypeScript may add with `hashNumber`. */
export function hashWorld(): void {
  digest = 1;
  hashNumber(world.gravityX);
  hashNumber(world.gravityY);
  hashNumber(world.timeStep);
  hashNumber(world.substeps);
  hashNumber(world.metre);
  hashNumber(f64(world.sleepEnabled));
  for (let index = 0; index < world.bodies.length; index++) hashBody(world.bodies.at(index));
  for (let index = 0; index < world.fields.length; index++) {
    const field = world.fields.at(index);
    hashNumber(field.kind);
    hashFields(field, offsetof<Field>("x"), offsetof<Field>("gravity"));
  }
}

export function digestHalf(high: bool): u32 {
  return (high ? digest >> 32 : digest) as u32;
}

function hashBody(body: Body): void {
  hashNumber(body.type + 4 * i32(body.asleep) + 8 * i32(body.fixedRotation));
  hashFields(body.pose, offsetof<BodyPose>("originX"), offsetof<BodyPose>("originAngle"));
  hashFields(body.settings, offsetof<BodySettings>("mass"), offsetof<BodySettings>("maxSpeed"));
  hashFields(body.settings, offsetof<BodySettings>("drag"), offsetof<BodySettings>("angularDrag"));
  hashNumber(body.sim.gravityScale);
  hashMotion(body.state.velocity);
  hashMotion(body.plan.force);
  for (let shape = body.firstShape; shape; shape = shape!.next) {
    hashNumber(i32(shape.sensor) + 2 * i32(shape.solidFromAbove));
    hashFields(shape, offsetof<Shape>("friction"), offsetof<Shape>("solidSideY"));
    hashFields(shape, offsetof<Shape>("density"), offsetof<Shape>("size"));
  }
  for (let piece = body.firstPiece; piece; piece = piece!.next) hashPiece(piece);
  for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) {
    if (joint.bodyB != body) continue;
    hashNumber(joint.kind + 16 * i32(joint.collide));
    hashNumber(joint.bodyA.index);
    hashFields(joint, offsetof<Joint>("anchorAX"), offsetof<Joint>("breakForce"));
    hashNumber(jointForce(joint));
  }
}

function hashPiece(piece: Piece): void {
  hashFields(piece, offsetof<Piece>("localX"), offsetof<Piece>("givenRadius"));
  for (let index = 0; index < piece.count; index++) {
    hashNumber(piece.corner(index).x);
    hashNumber(piece.corner(index).y);
  }
  for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
    if (contact.pieceA == piece && loadOf(contact) > 0) hashNumber(loadOf(contact));
  }
}
