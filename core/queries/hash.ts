// A 64-bit digest of what the simulation goes on from. Addresses, ids and listeners stay out.
import { loadOf } from "../contacts/readings";
import { jointForce } from "../joints/lifecycle";
import { localRecord } from "../memory/locals";
import { Body, BodyOptions, BodyPose, BodySettings, BodyType } from "../records/body";
import { Border, Field } from "../records/field";
import { Joint } from "../records/joint";
import { Piece, Shape } from "../records/shape";
import { world } from "../records/world";

/** Each number is mixed with its place and added, so the processor can work on many at once. */
@unmanaged
export class Digest {
  sum: u64;
  place: u64;
}

/** 2^64 over the golden ratio, which is odd. */
// oxlint-disable-next-line no-loss-of-precision -- AssemblyScript reads it as a u64
const GOLDEN: u64 = 0x9e3779b97f4a7c15;

/** One to one, so a change of any one number changes the sum. Adding zero makes −0 and 0 alike. @inline */
function mixed(value: f64, place: u64): u64 {
  let bits = reinterpret<u64>(value + 0) ^ place;
  bits = (bits ^ (bits >> 32)) * GOLDEN;
  bits = (bits ^ (bits >> 32)) * GOLDEN;
  return bits ^ (bits >> 32);
}

export function hashNumber(value: f64, digest: Digest): void {
  digest.place += GOLDEN;
  digest.sum += mixed(value, digest.place);
}

function hashMotion(value: v128, digest: Digest): void {
  hashNumber(f32x4.extract_lane(value, 0), digest);
  hashNumber(f32x4.extract_lane(value, 1), digest);
  hashNumber(f32x4.extract_lane(value, 2), digest);
}

/** The f64 fields of a record from one offset to another, both included. Most are zero, and only take a place. */
function hashFields<T>(record: T, from: usize, to: usize, digest: Digest): void {
  let sum = digest.sum;
  let place = digest.place;
  for (let at = from; at <= to; at += 8) {
    const value = load<f64>(changetype<usize>(record) + at);
    place += GOLDEN;
    if (value != 0) sum += mixed(value, place);
  }
  digest.sum = sum;
  digest.place = place;
}

/** Starts a digest, to which TypeScript may add with `hashNumber`. */
export function hashWorld(): Digest {
  const digest = localRecord<Digest>();
  digest.sum = 0;
  digest.place = 0;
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
  return (high ? digest.sum >> 32 : digest.sum) as u32;
}

function hashBody(body: Body, digest: Digest): void {
  hashNumber(body.type + 4 * i32(body.asleep) + 8 * i32(body.fixedRotation), digest);
  hashFields(body.pose, offsetof<BodyPose>("originX"), offsetof<BodyPose>("originAngle"), digest);
  hashFields(
    body.settings,
    offsetof<BodySettings>("drag"),
    offsetof<BodySettings>("maxSpeed"),
    digest,
  );
  hashNumber(body.sim.gravityScale, digest);
  hashOptions(body, digest);
  if (body.type != BodyType.Static) {
    hashMotion(body.state.velocity, digest);
    hashMotion(body.plan.force, digest);
  }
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
    if (contact.passes) hashNumber(contact.otherBody(piece.body).index, digest);
    if (contact.pieceA == piece && loadOf(contact) > 0) hashNumber(loadOf(contact), digest);
  }
}
