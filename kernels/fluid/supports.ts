// The solve must expect what contacts and joints will do, or a body that rests on the ground is a drain.
// What they did in the last step is the guess.
import { lengthOf } from "../../core/math/scalar";
import { add, clamp, max, min, mul, neg, splat, sub, zero } from "../../core/math/wide";
import { ABSENT } from "./key-map";
import { first, most, second, third } from "./lanes";
import { Body, bodies, findBody } from "./solids";
import { Note, notes, setup } from "./state";
import { next } from "./table";
import { MOST_SUPPORT, TOP_SPEED } from "./tuning";

/** A vector without its parts along locked axes. @inline */
function allowed(body: Body, vector: v128): v128 {
  return v128.and(vector, f32x4.gt(body.inverseMass, zero()));
}

/** @inline */
export function fallOf(body: Body): v128 {
  return allowed(body, mul(setup.fall, splat(body.gravityScale)));
}

/** @inline */
export function bodyOf(note: Note): Body | null {
  const index = findBody(note.id);
  return index != ABSENT && bodies.at(index).isDynamic ? bodies.at(index) : null;
}

/** Its radius of gyration, or a cell if it cannot both turn and move. */
export function gyrationOf(body: Body): f32 {
  const inverseMass = most(first(body.inverseMass), second(body.inverseMass));
  const inverseInertia = third(body.inverseMass);
  return inverseInertia > 0 && inverseMass > 0 ? sqrt(inverseMass / inverseInertia) : 1;
}

/** Gives each dynamic body the velocity that it would have at the step's end, with no liquid. */
export function expectSupports(): void {
  for (let body = bodies.first; body != bodies.end; body = next(body)) {
    if (body.isDynamic && !body.isAsleep) body.gain = fallOf(body);
  }
  for (let note = notes.first; note != notes.end; note = next(note)) {
    const body = bodyOf(note);
    if (!body) continue;
    body.wasWet = note.isWet != 0;
    if (body.wasWet || !body.isAsleep) body.gain = add(fallOf(body), allowed(body, note.support));
  }
  for (let body = bodies.first; body != bodies.end; body = next(body))
    body.velocity = add(body.velocity, body.gain);
}

/** Leaves in a body the impulse, in the world's units, that changes its velocity by so much. */
export function setImpulse(body: Body, change: v128): void {
  const bounded = allowed(body, min(splat(TOP_SPEED), max(splat(-TOP_SPEED), change)));
  const inverse = max(body.inverseMass, splat(f32.MIN_NORMAL_VALUE));
  const unit = setup.cellMass / setup.pace;
  body.impulseX = (unit * first(bounded)) / first(inverse);
  body.impulseY = (unit * second(bounded)) / second(inverse);
  body.impulseTurn = (unit * setup.cell * third(bounded)) / third(inverse);
}

/** Notes the liquid's push on each dynamic body, and readies it for TypeScript. */
export function notePushes(): void {
  notes.length = 0;
  for (let body = bodies.first; body != bodies.end; body = next(body)) {
    if (!body.isDynamic) continue;
    const note = notes.add();
    note.id = body.id;
    note.isWet = body.isWet as i64;
    note.push = allowed(body, min(splat(TOP_SPEED), max(splat(-TOP_SPEED), body.push)));
    note.support = zero();
    note.unsupported = add(add(body.firstVelocity, fallOf(body)), note.push);
    setImpulse(body, note.push);
  }
}

/** Once the world has stepped, whatever else changed a body's velocity was its supports. */
export function noteSupports(): void {
  for (let note = notes.first; note != notes.end; note = next(note)) {
    const body = bodyOf(note);
    if (!body) continue;
    const gyration = gyrationOf(body);
    const pushed =
      (lengthOf(first(note.push), second(note.push)) as f32) + abs(third(note.push)) * gyration;
    const greatest = MOST_SUPPORT * (setup.fallSize as f32) + pushed;
    const limit = f32x4(greatest, greatest, greatest / gyration, 0);
    note.support = clamp(sub(body.velocity, note.unsupported), neg(limit), limit);
  }
}
