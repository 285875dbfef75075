// A rebound from a braced body. The braces answer a trial push in turn, and the whole set of impulses is then scaled to
// leave the least energy, and on by the restitution. That adds no energy, however rough their answer was.
import { hasTwoPoints, normalOf } from "../contacts/readings";
import { addToRise } from "../events/blows";
import { Manifold } from "../geometry/manifold";
import { motion, xOf, yOf } from "../math/motion";
import { greater, inverse, within } from "../math/scalar";
import { add, scale } from "../math/wide";
import { List, Table } from "../memory/list";
import { localTable } from "../memory/locals";
import { Contact } from "../records/contact";
import { PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { BRACE_OVERSHOOT, MOST_ROUNDS, STRIKE_TOLERANCE } from "../tuning";
import { mostImpulse } from "./links";
import { Strike, closingSpeedAlong, ownResponse, pushApart, slideOn } from "./strike";

/** A point of a contact, or the friction of the points before it. */
@unmanaged
class BraceRow {
  a: v128;
  b: v128;
  impulse: f64;
  least: f64;
  mass: f64;
  speedBefore: f64;
  contact: Contact;
  isFriction: bool;
  unused: u64;
}

/** The strike's own point and friction come before those of its braces. */
const OWN_ROWS = 2;

export function strikeBraced(
  contact: Contact,
  time: f64,
  restitution: f64,
  manifold: Manifold,
  strike: Strike,
  braces: List<Contact>,
): void {
  const rows = localTable<BraceRow>();
  const tangentA = slideOn(manifold.frameA, strike, manifold);
  const tangentB = slideOn(manifold.frameB, strike, manifold);
  addRow(rows, contact, strike.normalA, strike.normalB, time);
  addRow(rows, contact, tangentA, tangentB, time).isFriction = true;
  for (let index = 0; index < braces.length; index++) addBrace(rows, braces.at(index), time);

  const own = rows.at(0);
  const tolerance = STRIKE_TOLERANCE * strike.speed;
  setImpulse(own, mostImpulse(contact, strike.speed, false), time);
  pushInTurn(rows, OWN_ROWS, time, tolerance);
  const factor = (1 + restitution) * stoppingShare(rows, time);
  for (let index = 0; index < rows.length; index++)
    setImpulse(rows.at(index), factor * rows.at(index).impulse, time);
  // Friction acts after the rebound, which it may add to but not take back.
  own.least = own.impulse;
  pushInTurn(rows, 0, time, tolerance);
  strike.impulse = own.impulse;
  for (let index = OWN_ROWS; index < rows.length; index++) {
    const row = rows.at(index);
    if (!row.isFriction) addToRise(row.contact, row.impulse);
  }
}

function addBrace(rows: Table<BraceRow>, contact: Contact, time: f64): void {
  const normal = normalOf(contact);
  const tangent = motion(-yOf(normal), xOf(normal), 0);
  addFromLane(rows, contact, normal, offsetof<PointBlock>("armA"), time);
  if (hasTwoPoints(contact))
    addFromLane(rows, contact, normal, offsetof<TwoPointBlock>("secondArmA"), time);
  addFromLane(rows, contact, tangent, offsetof<PointBlock>("slideArmA"), time).isFriction = true;
}

/** `arms` is where the lane keeps the arm on A, which the one on B follows. */
function addFromLane(
  rows: Table<BraceRow>,
  contact: Contact,
  way: v128,
  arms: usize,
  time: f64,
): BraceRow {
  const a = add(way, motion(0, 0, contact.lane.read(arms)));
  const b = add(way, motion(0, 0, contact.lane.read(arms + sizeof<v128>())));
  return addRow(rows, contact, a, b, time);
}

function addRow(rows: Table<BraceRow>, contact: Contact, a: v128, b: v128, time: f64): BraceRow {
  const row = rows.add();
  row.a = a;
  row.b = b;
  row.impulse = 0;
  row.least = 0;
  row.mass = 1 / ownResponse(contact, a, b);
  row.speedBefore = closingSpeedAlong(contact, a, b, time);
  row.contact = contact;
  row.isFriction = false;
  return row;
}

function setImpulse(row: BraceRow, impulse: f64, time: f64): void {
  const change = impulse - row.impulse;
  row.impulse = impulse;
  if (change != 0) pushApart(row.contact, scale(row.a, change), scale(row.b, change), time);
}

/** Solves the rows from `first` on, until no speed changes by more than `tolerance`. */
function pushInTurn(rows: Table<BraceRow>, first: i32, time: f64, tolerance: f64): void {
  for (let round = 0, worst: f64 = Infinity; round < MOST_ROUNDS && worst > tolerance; round++) {
    let load: f64 = 0;
    worst = 0;
    for (let index = first; index < rows.length; index++) {
      const row = rows.at(index);
      const contact = row.contact;
      const belt = row.isFriction ? contact.surfaceSpeed : 0;
      const excess = closingSpeedAlong(contact, row.a, row.b, time) + belt;
      const wanted = row.impulse + BRACE_OVERSHOOT * row.mass * excess;
      const grip = contact.friction * load;
      const impulse = row.isFriction ? within(wanted, -grip, grip) : greater(row.least, wanted);
      load = row.isFriction ? 0 : load + impulse;
      worst = greater(worst, Math.abs(impulse - row.impulse) / row.mass);
      setImpulse(row, impulse, time);
    }
  }
}

/** The share of the present impulses that leaves the least energy. What a brace stops of its own is not the strike's to give back. */
function stoppingShare(rows: Table<BraceRow>, time: f64): f64 {
  let work: f64 = 0;
  let response: f64 = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows.at(index);
    const speed = closingSpeedAlong(row.contact, row.a, row.b, time);
    const own = row.impulse * row.speedBefore;
    work += index == 0 || own < 0 ? own : 0;
    response += row.impulse * (row.speedBefore - speed);
  }
  return greater(0, work) * inverse(response);
}
