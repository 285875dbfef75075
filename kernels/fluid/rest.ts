// Moves the particles, tells whether they are still, and watches over liquid that sleeps.
import { add, highHalves, max, mul, neg, zero } from "../../core/math/wide";
import { first, most, second, third } from "./lanes";
import { Body, bodies, pieces } from "./solids";
import { notes, particles, setup, tints } from "./state";
import { bodyOf, fallOf, gyrationOf, setImpulse } from "./supports";
import { next } from "./table";
import { NOTICED_MOVE, STILL_BODY_SPEED, STILL_SPEED, STILL_TOP_SPEED } from "./tuning";

/** Digests have 30 bits, so that JavaScript need not box them. */
const DIGEST_BITS = 0x3fffffff;
const SCRAMBLE = 0x2c1b3c6d;

/** Thick liquid creeps for long, so it must be slower to count as still. */
function stillness(): f64 {
  return Math.sqrt(setup.fallSize) / (1 + 2 * setup.diffusion);
}

function isStirring(body: Body): bool {
  const velocity = body.firstVelocity;
  const turning = abs(third(velocity)) * gyrationOf(body);
  const speed = most(most(abs(first(velocity)), abs(second(velocity))), turning);
  return speed > (body.isDynamic ? STILL_BODY_SPEED * stillness() : 0);
}

/** Ends the step's moves, and tells whether all was still. */
export function moveParticles(): bool {
  const cell = f64x2.splat(setup.cell);
  let sum = zero();
  let greatest = zero();
  for (let each = particles.first, end = particles.end; each != end; each = next(each)) {
    const move = highHalves(each.motion, each.motion);
    const square = mul(move, move);
    each.place = f64x2.add(each.place, f64x2.mul(f64x2.promote_low_f32x4(move), cell));
    each.move = 0;
    sum = add(sum, square);
    greatest = max(greatest, square);
  }
  for (let body = bodies.first; body != bodies.end; body = next(body))
    if (isStirring(body)) return false;
  const meanSpeed = Math.sqrt((first(sum) + second(sum)) / (particles.length as f64));
  const topSpeed = Math.sqrt(most(first(greatest), second(greatest)));
  return meanSpeed <= STILL_SPEED * stillness() && topSpeed <= STILL_TOP_SPEED * stillness();
}

export function stopParticles(): void {
  for (let each = particles.first; each != particles.end; each = next(each)) each.motion = zero();
}

/** @inline */
function scramble(digest: i32, value: i32): i32 {
  const product = (digest ^ value) * SCRAMBLE;
  return product ^ (product >>> 15);
}

/** Adds the particles from this one on to a digest. It is a sum, and so the same whether they come singly or at once. */
export function digestParticles(from: i32, digest: i32): i32 {
  const factors = i32x4(SCRAMBLE, 0x297a2d39, 0x1b873593, 0x45d9f3b1);
  let sum = i32x4(digest, 0, 0, 0);
  for (let index = from; index < particles.length; index++) {
    const particle = particles.at(index);
    const placed = v128.xor(i32x4.mul(particle.place, factors), particle.motion);
    const tinted = i32x4.add(
      i32x4.add(placed, i32x4.shr_u(tints.at(index).channels, 3)),
      i32x4.splat(index),
    );
    sum = i32x4.add(sum, i32x4.mul(v128.xor(tinted, i32x4.shr_u(tinted, 15)), factors));
  }
  sum = i32x4.add(sum, highHalves(sum, sum));
  return (i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1)) & DIGEST_BITS;
}

/** @inline */
function scrambleLength(digest: i32, length: f64): i32 {
  return scramble(digest, Math.round(length / NOTICED_MOVE) as i64 as i32);
}

/** A digest of gravity and of the pieces nearby, in any order. It is −1 while one of them stirs. */
export function digestSurroundings(): i32 {
  let sum = scramble(
    scramble(0, reinterpret<i32>(first(setup.fall))),
    reinterpret<i32>(second(setup.fall)),
  );
  for (let piece = pieces.first; piece != pieces.end; piece = next(piece)) {
    if (isStirring(piece.body)) return -1;
    const box = piece.box;
    let digest = scramble(
      piece.body.id as i64 as i32,
      reinterpret<i32>(first(piece.body.inverseMass)),
    );
    digest = scramble(digest, reinterpret<i32>(piece.body.gravityScale));
    digest = scrambleLength(scrambleLength(digest, box.minX), box.minY);
    digest = scrambleLength(scrambleLength(digest, box.maxX), box.maxY);
    sum += scrambleLength(scrambleLength(digest, piece.now.x), piece.now.y);
  }
  return sum & DIGEST_BITS;
}

/** Sleeping liquid bears what their supports do not of the bodies in it, and holds them still until they sleep too. */
export function bearBodies(): void {
  for (let note = notes.first; note != notes.end; note = next(note)) {
    const body = bodyOf(note);
    if (body && note.isWet && !body.isAsleep)
      setImpulse(body, neg(add(add(fallOf(body), note.support), body.velocity)));
  }
}
