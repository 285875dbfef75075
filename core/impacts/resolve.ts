// Bounces, and hits that the solver did not see coming, one at a time and in order of time.
import { Body } from "../bodies/body";
import { hasStrayed } from "../bodies/prepare";
import { collide } from "../contacts/collide";
import { Contact } from "../contacts/contact";
import { frameA, frameB, manifold } from "../contacts/manifold";
import { isSolid, solveContact, updateStaleContacts } from "../contacts/update";
import { reportStrike } from "../events/touches";
import { wake } from "../islands/sleep";
import { neg, zero } from "../math/wide";
import { scratchList } from "../memory/list";
import { NEAR } from "../tuning";
import { world } from "../world";
import { bounces, chatters, pressingAcceleration } from "./bounce";
import { takeEarliest } from "./queue";
import { replan, scheduleHotContacts } from "./schedule";
import { applyStrike, bendPath, measureStrike, strike } from "./strike";
import { placeAlong } from "./time-of-impact";

/** A body's impacts in one substep: after this many they stop bouncing, which ends any cascade. */
const MOST_BOUNCES = 24;

/** After this many it is being crushed, and only waits for the solver. */
const MOST_IMPACTS = 32;

/** Bodies that have left the path for which their pairs were checked. */
export const strays = scratchList<Body>();
const struck = scratchList<Body>();
const stuckTogether = scratchList<Contact>();

export function resolveImpacts(): void {
  scheduleHotContacts();
  while (strays.length > 0) replan(strays.pop(), 0, false);
  for (let contact = takeEarliest(); contact; contact = takeEarliest()) resolve(contact);
  while (struck.length > 0) {
    const body = struck.pop();
    body.impactCount = 0;
    body.swerve = zero();
  }
}

function resolve(contact: Contact): void {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const time = contact.impactTime;
  if (a.isDynamic) wake(a);
  if (b.isDynamic) wake(b);
  updateStaleContacts();
  const count = max(a.impactCount, b.impactCount);
  if (count >= MOST_IMPACTS) {
    if (!a.isDynamic) halt(b, time);
    if (!b.isDynamic) halt(a, time);
    return;
  }
  placeAlong(contact, a.delta, a.stride, b.delta, b.stride, time);
  if (!touches(contact)) return;
  measureStrike(contact, time);
  if (strike.speed <= 0) return;

  const pressing = pressingAcceleration(contact, manifold.normalX, manifold.normalY);
  const rebounds =
    count < MOST_BOUNCES &&
    bounces(contact, strike.speed, pressing) &&
    !chatters(contact, strike.speed);
  applyStrike(contact, time, rebounds ? contact.restitution : 0);
  if (world.listensToAny) reportStrike(contact);
  if (!rebounds) stuckTogether.push(contact);
  contact.lastImpactStep = world.stepCount;
  if (a.isDynamic) handOn(a, contact, time, rebounds);
  if (b.isDynamic) handOn(b, contact, time, rebounds);
}

/** @inline */
function touches(contact: Contact): bool {
  const near = NEAR * contact.size;
  collide(contact.pieceA, contact.pieceB, contact.size, near);
  return manifold.gap < near && isSolid(contact);
}

/** A dead hit is the solver's to pass on, unless it sends the body far off its path. */
function handOn(body: Body, contact: Contact, time: f64, rebounds: bool): void {
  if (body.impactCount++ == 0) struck.push(body);
  body.lastImpact = changetype<usize>(contact);
  if (rebounds || hasStrayed(body, body.stride)) replan(body, time, rebounds);
}

function halt(body: Body, time: f64): void {
  if (body.impactCount > 0) bendPath(body, neg(body.stride), time);
}

/** Hands the pairs that did not rebound to the solver, for the rest of the step. */
export function holdStuckPairs(): void {
  while (stuckTogether.length > 0) {
    const contact = stuckTogether.pop();
    const nowA = contact.bodyA.delta;
    const nowB = contact.bodyB.delta;
    frameA.place(contact.pieceA, nowA);
    frameB.place(contact.pieceB, nowB);
    if (touches(contact)) solveContact(contact, nowA, nowB, -1);
  }
}
