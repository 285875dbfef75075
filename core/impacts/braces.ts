// What holds a loose body that is struck. A contact that is less bouncy than the strike braces the body, so
// a ball rebounds from a crate as from the floor under it. The others hand the blow on, one impact at a time.
import { gapOf, hasTwoPoints, normalOf } from "../contacts/readings";
import { addToRise } from "../events/blows";
import { motion, xOf, yOf } from "../math/motion";
import { greater, within } from "../math/scalar";
import { add, scale } from "../math/wide";
import { List, Table } from "../memory/list";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { BRACE_OVERSHOOT, LINEAR_SLOP, MOST_BRACES } from "../tuning";
import { closingSpeedAlong, ownResponse, pushApart } from "./strike";

/** A point of such a contact, or its friction, which follows its points. */
@unmanaged
export class Brace {
  a: v128;
  b: v128;
  impulse: f64;
  /** The speed at which it may go on closing or sliding. */
  speed: f64;
  mass: f64;
  contact: Contact;
  isFriction: bool;
  unused: u16;
}

/** Lists the nearest braces of a pair, and in `bodies` the pair and all that they join to it. */
export function findBraces(
  strike: Contact,
  time: f64,
  braces: Table<Brace>,
  bodies: List<Body>,
): void {
  // By the usual rule, no contact of a shape is less bouncy than the shape.
  if (strike.pieceA.shape.restitution < strike.restitution) bodies.push(strike.bodyA);
  if (strike.pieceB.shape.restitution < strike.restitution) bodies.push(strike.bodyB);
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies.at(index);
    for (let piece = body.isDynamic ? body.firstPiece : null; piece; piece = piece!.next) {
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
        if (!isBrace(contact, strike)) continue;
        if (braces.length >= MOST_BRACES) return;
        const other = contact.otherBody(body);
        const place = bodies.indexOf(other);
        if (place < 0) bodies.push(other);
        else if (place < index && other.isDynamic) continue;
        addBraces(contact, time, braces);
      }
    }
  }
}

function isBrace(contact: Contact, strike: Contact): bool {
  return (
    contact.isSolved &&
    contact.restitution < strike.restitution &&
    !contact.hasLink &&
    gapOf(contact) < LINEAR_SLOP * contact.size
  );
}

function addBraces(contact: Contact, time: f64, braces: Table<Brace>): void {
  const normal = normalOf(contact);
  addBrace(contact, time, normal, offsetof<PointBlock>("armA"), braces);
  if (hasTwoPoints(contact))
    addBrace(contact, time, normal, offsetof<TwoPointBlock>("secondArmA"), braces);
  const tangent = motion(-yOf(normal), xOf(normal), 0);
  const friction = addBrace(contact, time, tangent, offsetof<PointBlock>("slideArmA"), braces);
  friction.isFriction = true;
  friction.speed = -contact.surfaceSpeed;
}

/** `arms` is where the lane keeps the arm on A, which the one on B follows. */
function addBrace(
  contact: Contact,
  time: f64,
  direction: v128,
  arms: usize,
  braces: Table<Brace>,
): Brace {
  const brace = braces.add();
  brace.a = add(direction, motion(0, 0, contact.lane.read(arms)));
  brace.b = add(direction, motion(0, 0, contact.lane.read(arms + sizeof<v128>())));
  brace.impulse = 0;
  brace.speed = greater(0, closingSpeedAlong(contact, brace.a, brace.b, time));
  brace.mass = 1 / ownResponse(contact, brace.a, brace.b);
  brace.contact = contact;
  brace.isFriction = false;
  return brace;
}

/** Pushes at each in turn, until none changes a speed by more than `tolerance`. */
export function pushBack(braces: Table<Brace>, time: f64, tolerance: f64): void {
  for (
    let round = 0, worst: f64 = Infinity;
    round < 2 * MOST_BRACES && worst > tolerance;
    round++
  ) {
    let load: f64 = 0;
    worst = 0;
    for (let index = 0; index < braces.length; index++) {
      const brace = braces.at(index);
      const contact = brace.contact;
      const excess = closingSpeedAlong(contact, brace.a, brace.b, time) - brace.speed;
      const wanted = brace.impulse + BRACE_OVERSHOOT * brace.mass * excess;
      const grip = contact.friction * load;
      const impulse = brace.isFriction ? within(wanted, -grip, grip) : greater(0, wanted);
      const change = impulse - brace.impulse;
      brace.impulse = impulse;
      load = brace.isFriction ? 0 : load + impulse;
      worst = greater(worst, Math.abs(change) / brace.mass);
      pushApart(contact, scale(brace.a, change), scale(brace.b, change), time);
      if (!brace.isFriction) addToRise(contact, change);
    }
  }
}
