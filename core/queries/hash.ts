// A 64-bit digest of what the simulation goes on from. Addresses, ids and listeners stay out.
import { loadOf } from "../contacts/readings";
import { jointForce } from "../joints/lifecycle";
import { localRecord } from "../memory/locals";
import { Body, BodyOptions, BodyPose, BodySettings } from "../records/body";
import { Decision } from "../records/contact";
import { Border, Field } from "../records/field";
import { Joint } from "../records/joint";
import { Piece, Shape } from "../records/shape";
import { world } from "../records/world";

@unmanaged
export class Digest {
  bits: u64;
}

export function hashNumber(value: f64, digest: Digest): void {
  // Adding zero makes −0 and 0 the same. The odd multiplier is 2^64 over the golden ratio.
  // oxlint-disable-next-line no-loss-of-precision -- AssemblyScript reads it as a u64
  digest.bits = (digest.bits ^ reinterpret<u64>(value + 0)) * 0x9e3779b97f4a7c15;
  digest.bits ^= digest.bits >> 29;
}

function hashMotion(value: v128, digest: Digest): void {
  hashNumber(f32x4.extract_lane(value, 0), digest);
  hashNumber(f32x4.extract_lane(value, 1), digest);
  hashNumber(f32x4.extract_lane(value, 2), digest);
}

/** The f64 fields of a record from one offset to another, both included. */
function hashFields<T>(record: T, from: usize, to: usize, digest: Digest): void {
  for (let at = from; at <= to; at += 8)
    hashNumber(load<f64>(changetype<usize>(record) + at), digest);
}

/** Starts a digest, to which TypeScript may add with `hashNumber`. */
export function hashWorld(): Digest {
  const digest = localRecord<Digest>();
  digest.bits = 1;
  hashNumber(world.gravityX, digest);
  hashNumber(world.gravityY, digest);
  hashNumber(world.timeStep, digest);
  hashNumber(world.substeps, digest);
  hashNumber(world.metre, digest);
  hashNumber(f64(world.sleepEnabled), digest);
  for (let index = 0; index < world.bodies.length; index++)
    hashBody(world.bodies.at(index), digest);
  for (let index = 0; index < world.fields.length; index++) {
    const field = world.fields.at(index);
    hashNumber(field.kind, digest);
    hashFields(field, offsetof<Field>("x"), offsetof<Field>("gravity"), digest);
    for (let side = 0; side < field.borders.length; side++)
      hashFields(field.borders.at(side), offsetof<Border>("x"), offsetof<Border>("limit"), digest);
  }
  return digest;
}

export function digestHalf(high: bool, digest: Digest): u32 {
  return (high ? digest.bits >> 32 : digest.bits) as u32;
}

function hashBody(body: Body, digest: Digest): void {
  hashNumber(body.type + 4 * i32(body.asleep) + 8 * i32(body.fixedRotation), digest);
  hashFields(body.pose, offsetof<BodyPose>("originX"), offsetof<BodyPose>("originAngle"), digest);
  hashFields(
    body.settings,
    offsetof<BodySettings>("mass"),
    offsetof<BodySettings>("maxSpeed"),
    digest,
  );
  hashFields(
    body.settings,
    offsetof<BodySettings>("drag"),
    offsetof<BodySettings>("angularDrag"),
    digest,
  );
  hashNumber(body.sim.gravityScale, digest);
  hashOptions(body, digest);
  hashMotion(body.state.velocity, digest);
  hashMotion(body.plan.force, digest);
  for (let shape = body.firstShape; shape; shape = shape!.next) {
    hashNumber(
      i32(shape.sensor) + 2 * i32(shape.solidFromAbove) + 4 * i32(shape.seesSensors),
      digest,
    );
    hashNumber(i32(shape.frictionMix) + 8 * i32(shape.restitutionMix), digest);
    hashFields(shape, offsetof<Shape>("friction"), offsetof<Shape>("solidSideY"), digest);
    hashFields(shape, offsetof<Shape>("density"), offsetof<Shape>("size"), digest);
  }
  for (let piece = body.firstPiece; piece; piece = piece!.next) hashPiece(piece, digest);
  for (let joint = body.firstJoint; joint; joint = joint!.nextOf(body)) {
    if (joint.bodyB != body) continue;
    hashNumber(joint.kind + 16 * i32(joint.collide) + 32 * joint.lockedCount, digest);
    hashNumber(joint.bodyA.index, digest);
    hashFields(joint, offsetof<Joint>("anchorAX"), offsetof<Joint>("breakForce"), digest);
    hashNumber(jointForce(joint), digest);
  }
}

function hashOptions(body: Body, digest: Digest): void {
  const options = body.options;
  hashFields(options, offsetof<BodyOptions>("givenMass"), offsetof<BodyOptions>("group"), digest);
  const given = i32(options.hasCenter) + 2 * i32(options.hasThreshold) + 4 * i32(body.disabled);
  const locks = i32(options.lockX) + 2 * i32(options.lockY) + 4 * i32(options.sleepless);
  hashNumber(given + 8 * locks + 64 * i32(options.seesStatic), digest);
  const ignored = options.ignored;
  for (let index = 0; ignored && index < ignored.length; index++)
    hashNumber(ignored.at(index).index, digest);
}

function hashPiece(piece: Piece, digest: Digest): void {
  hashFields(piece, offsetof<Piece>("localX"), offsetof<Piece>("givenRadius"), digest);
  for (let index = 0; index < piece.count; index++) {
    hashNumber(piece.corner(index).x, digest);
    hashNumber(piece.corner(index).y, digest);
  }
  for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
    if (contact.decision == Decision.Pass) hashNumber(contact.otherBody(piece.body).index, digest);
    if (contact.pieceA == piece && loadOf(contact) > 0) hashNumber(loadOf(contact), digest);
  }
}
