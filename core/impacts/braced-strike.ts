// A rebound from a braced body. The braces answer a trial push in turn, and the whole set of impulses is then scaled to
// leave the least energy, and on by the restitution. That adds no energy, however rough their answer was.
import { heavierOf } from "../contacts/mass-ratio";
import { hasTwoPoints, normalOf } from "../contacts/readings";
import { addToRise } from "../events/blows";
import { Manifold } from "../geometry/manifold";
import { motion, xOf, yOf } from "../math/motion";
import { greater, inverse, lesser, within } from "../math/scalar";
import { scale } from "../math/wide";
import { List, Table } from "../memory/list";
import { localTable } from "../memory/locals";
import { Contact } from "../records/contact";
import { PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { BRACE_OVERSHOOT, CRUSHING_RATIO, MOST_ROUNDS, STRIKE_TOLERANCE } from "../tuning";
import { Strike, closingSpeedAlong, ownResponse, pushApart, slideOn } from "./strike";

/** A contact's push comes first, and bounds the other two. */
enum BraceKind {
  Push,
  Twist,
  Friction,
}

@unmanaged
class BraceRow {
  a: v128;
  b: v128;
  impulse: f64;
  /** The part of that which is no longer a trial, and the speed that it left. */
  kept: f64;
  keptSpeed: f64;
  mass: f64;
  contact: Contact;
  kind: BraceKind;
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
  addRow(rows, contact, strike.normalA, strike.normalB, time, BraceKind.Push);
  addRow(rows, contact, tangentA, tangentB, time, BraceKind.Friction);
  for (let index = 0; index < braces.length; index++) addBrace(rows, braces.at(index), time);

  const own = rows.at(0);
  const tolerance = STRIKE_TOLERANCE * strike.speed;
  // The trial is about the size of the blow, for the sake of friction, but not so great that it drowns a light body in rounding.
  const mass = heavierOf(contact.bodyA, contact.bodyB).settings.mass;
  setImpulse(own, lesser(mass * strike.speed, CRUSHING_RATIO * strike.impulse), time);
  pushInTurn(rows, OWN_ROWS, time, tolerance);
  keepShare(rows, (1 + restitution) * stoppingShare(rows, time), time);
  // Friction acts after the rebound, which it may add to but not take back.
  pushInTurn(rows, 0, time, tolerance);
  keepShare(rows, lesser(1, stoppingShare(rows, time)), time);
  strike.impulse = own.impulse;
  for (let index = OWN_ROWS; index < rows.length; index++) {
    const row = rows.at(index);
    if (row.kind == BraceKind.Push) addToRise(row.contact, row.impulse);
  }
}

/** Two points are a push between them and a twist. Pushed at each in turn, a stack would start to sway. */
function addBrace(rows: Table<BraceRow>, contact: Contact, time: f64): void {
  const lane = contact.lane;
  const normal = normalOf(contact);
  const tangent = motion(-yOf(normal), xOf(normal), 0);
  const armA = lane.read(offsetof<PointBlock>("armA"));
  const armB = lane.read(offsetof<PointBlock>("armB"));
  const half = hasTwoPoints(contact)
    ? (lane.read(offsetof<TwoPointBlock>("secondArmA")) - armA) / 2
    : 0;
  addRow(
    rows,
    contact,
    withArm(normal, armA + half),
    withArm(normal, armB + half),
    time,
    BraceKind.Push,
  );
  if (half != 0)
    addRow(rows, contact, motion(0, 0, half), motion(0, 0, half), time, BraceKind.Twist);
  const slideA = withArm(tangent, lane.read(offsetof<PointBlock>("slideArmA")));
  const slideB = withArm(tangent, lane.read(offsetof<PointBlock>("slideArmB")));
  addRow(rows, contact, slideA, slideB, time, BraceKind.Friction);
}

function withArm(direction: v128, arm: f64): v128 {
  return f32x4.replace_lane(direction, 2, arm as f32);
}

function addRow(
  rows: Table<BraceRow>,
  contact: Contact,
  a: v128,
  b: v128,
  time: f64,
  kind: BraceKind,
): void {
  const row = rows.add();
  row.a = a;
  row.b = b;
  row.impulse = 0;
  row.kept = 0;
  row.mass = 1 / ownResponse(contact, a, b);
  row.contact = contact;
  row.kind = kind;
  row.keptSpeed = speedOf(row, time);
}

function speedOf(row: BraceRow, time: f64): f64 {
  const belt = row.kind == BraceKind.Friction ? row.contact.surfaceSpeed : 0;
  return closingSpeedAlong(row.contact, row.a, row.b, time) + belt;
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
      const wanted = row.impulse + BRACE_OVERSHOOT * row.mass * speedOf(row, time);
      const grip = row.kind == BraceKind.Friction ? row.contact.friction * load : load;
      if (row.kind == BraceKind.Push) load = greater(row.kept, wanted);
      const impulse = row.kind == BraceKind.Push ? load : within(wanted, -grip, grip);
      worst = greater(worst, Math.abs(impulse - row.impulse) / row.mass);
      setImpulse(row, impulse, time);
    }
  }
}

/** The share of the trial impulses that leaves the least energy. What a brace stops of its own is not the strike's to give back. */
function stoppingShare(rows: Table<BraceRow>, time: f64): f64 {
  let work: f64 = 0;
  let response: f64 = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows.at(index);
    const trial = row.impulse - row.kept;
    work += lesser(trial * row.keptSpeed, index < OWN_ROWS ? Infinity : 0);
    response += trial * (row.keptSpeed - speedOf(row, time));
  }
  return greater(0, work) * inverse(response);
}

function keepShare(rows: Table<BraceRow>, share: f64, time: f64): void {
  for (let index = 0; index < rows.length; index++) {
    const row = rows.at(index);
    row.kept += share * (row.impulse - row.kept);
    setImpulse(row, row.kept, time);
  }
  for (let index = 0; index < rows.length; index++)
    rows.at(index).keptSpeed = speedOf(rows.at(index), time);
}
