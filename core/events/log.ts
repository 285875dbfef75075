// Events are written to scratch. TypeScript takes them after each call that can cause any.
import { localTable } from "../memory/locals";
import { Body } from "../records/body";

export enum EventKind {
  BlowUp,
  Wake,
  Touch,
  Parting,
  Break,
  Sleep,
  Impact,
  /** For `beforeHit`, which is answered at once, and is not in the log. */
  Question,
}

/** Bits that say which events anyone wants. */
export enum Listens {
  Contacts = 1,
  Sensors = 2,
  Sleep = 4,
  Impacts = 8,
  Decisions = 16,
}

@unmanaged
export class Event {
  kind: EventKind;
  sensor: bool;
  sensorIsA: bool;
  /** Which of the two bodies an impact was hard enough for. */
  feltByA: bool;
  feltByB: bool;
  /** The ids of the bodies, or of the joint. */
  a: f64;
  b: f64;
  /** The addresses of the shapes that touch. */
  shapeA: usize;
  shapeB: usize;
  x: f64;
  y: f64;
  normalX: f64;
  normalY: f64;
  speed: f64;
  impulse: f64;
  /** The load that broke a joint. */
  force: f64;
  torque: f64;
  /** The world's time at which a sensor was entered or left. */
  time: f64;
  /** The answer to a question. */
  restitution: f64;
  friction: f64;
  passes: bool;
  unused: i32;
}

/** The one list that outlasts a call, since TypeScript reads it afterwards. */
const events = localTable<Event>();

export function report(kind: EventKind, a: f64, b: f64): Event {
  const event = events.add();
  event.kind = kind;
  event.a = a;
  event.b = b;
  return event;
}

export function reportBody(kind: EventKind, body: Body): void {
  report(kind, body.id, 0);
}

export function eventCount(): i32 {
  return events.length;
}

export function eventAt(index: i32): Event {
  return events.at(index);
}

export function clearEvents(): void {
  events.clear();
}
