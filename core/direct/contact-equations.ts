// The equations of the contacts that an assembly solves, which let a light foot or limb carry any load.
// Their lanes are those of any contact, but the passes skip them.
import { gapField, hasTwoPoints, pushOf } from "../contacts/readings";
import { along, motion, project, xOf, yOf } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { neg, sub } from "../math/wide";
import { Table } from "../memory/list";
import { Assembly } from "../records/assembly";
import { Contact, ContactTrait } from "../records/contact";
import { AnnexBlock, PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { Lane } from "../records/lanes";
import { CONTACT_PUSH, CONTACT_RECOVERY, MOST_RIGIDITY, SOFTNESS } from "../tuning";
import { Equation, addEquation, keepAt } from "./equation";

/** The weight of a contact's points, and of their friction. A wall that was no firmer than a rope would give way as that is made shorter. */
export function pointWeightOf(contact: Contact, assembly: Assembly): f64 {
  return contact.isBetweenDynamic ? assembly.rigidMass : MOST_RIGIDITY * assembly.mass;
}

export function addContact(
  equations: Table<Equation>,
  contact: Contact,
  assembly: Assembly,
  rate: f64,
  relaxing: bool,
): void {
  // Friction goes by the load of the last pass. Solving for both at once need not have an answer.
  const pushing = pushOf(contact);
  const weight = pointWeightOf(contact, assembly);
  addPoint(equations, contact, weight, rate, relaxing, false);
  if (hasTwoPoints(contact)) addPoint(equations, contact, weight, rate, relaxing, true);

  const lane = contact.lane;
  if (contact.friction > 0) {
    const x = -lane.read(offsetof<PointBlock>("normalY"));
    const y = lane.read(offsetof<PointBlock>("normalX"));
    const a = motion(-x, -y, -lane.read(offsetof<PointBlock>("slideArmA")));
    const b = motion(x, y, lane.read(offsetof<PointBlock>("slideArmB")));
    const home = lane.addressOf(offsetof<PointBlock>("slideImpulse"));
    const slide = addEquation(
      equations,
      contact,
      a,
      b,
      weight,
      contact.surfaceSpeed - bendAlong(b, contact, relaxing),
      load<f32>(home),
    );
    keepAt(slide, home, relaxing);
    limitFriction(slide, contact.friction * pushing);
  }
  if (!contact.has(ContactTrait.ResistsRolling)) return;
  const annex = contact.annexLane;
  const home = annex.addressOf(offsetof<AnnexBlock>("rollImpulse"));
  const roll = addEquation(
    equations,
    contact,
    motion(0, 0, -1),
    motion(0, 0, 1),
    assembly.rigidInertia,
    0,
    load<f32>(home),
  );
  keepAt(roll, home, relaxing);
  limitFriction(roll, annex.read(offsetof<AnnexBlock>("rollingArm")) * pushing);
}

/** What the arc of a pair that is carried round adds to its speed along a push on B. See contacts/turning.ts. */
function bendAlong(push: v128, contact: Contact, relaxing: bool): f64 {
  if (relaxing || !contact.lanes!.hasTurns) return 0;
  const velocity = sub(contact.bodyB.state.velocity, contact.bodyA.state.velocity);
  const halfTurn = contact.annexLane.read(offsetof<AnnexBlock>("halfTurn"));
  return halfTurn * along(push, yOf(velocity), -xOf(velocity));
}

/** A unit push along the normal, whose arm is in this field of the lane. */
function pushAlong(lane: Lane, arm: usize): v128 {
  const x = lane.read(offsetof<PointBlock>("normalX"));
  return motion(x, lane.read(offsetof<PointBlock>("normalY")), lane.read(arm));
}

/** @inline */
function pushOnA(lane: Lane, isSecond: bool): v128 {
  const arm = isSecond ? offsetof<TwoPointBlock>("secondArmA") : offsetof<PointBlock>("armA");
  return neg(pushAlong(lane, arm));
}

/** @inline */
function pushOnB(lane: Lane, isSecond: bool): v128 {
  const arm = isSecond ? offsetof<TwoPointBlock>("secondArmB") : offsetof<PointBlock>("armB");
  return pushAlong(lane, arm);
}

export function followMove(contact: Contact): void {
  const lane = contact.lane;
  for (let point = 0; point <= i32(hasTwoPoints(contact)); point++) {
    const opened =
      project(pushOnA(lane, point == 1), contact.bodyA.state.moved) +
      project(pushOnB(lane, point == 1), contact.bodyB.state.moved);
    lane.write(gapField(point == 1), lane.read(gapField(point == 1)) + opened);
  }
}

function addPoint(
  equations: Table<Equation>,
  contact: Contact,
  weight: f64,
  rate: f64,
  relaxing: bool,
  isSecond: bool,
): void {
  const lane = contact.lane;
  const a = pushOnA(lane, isSecond);
  const b = pushOnB(lane, isSecond);
  const gap = lane.read(gapField(isSecond));
  const home = lane.addressOf(
    isSecond ? offsetof<TwoPointBlock>("secondImpulse") : offsetof<PointBlock>("impulse"),
  );
  const last = load<f32>(home) as f64;
  const equation = addEquation(
    equations,
    contact,
    a,
    b,
    weight,
    -greater(0, gap) * rate - bendAlong(b, contact, relaxing),
    relaxing ? last : 0,
  );
  keepAt(equation, home, relaxing);
  if (gap < 0 && !relaxing) equation.correct(-gap * lesser(CONTACT_RECOVERY, CONTACT_PUSH * rate));
  equation.limitTo(0, Infinity, last);
}

function limitFriction(equation: Equation, grip: f64): void {
  // To take back what has been given, because the load has dropped since, could add energy.
  const limit = greater(grip, Math.abs(equation.given));
  // It slid in the last pass if its impulse is about at the limit, which has changed a little since.
  equation.limitTo(-limit, limit, load<f32>(equation.home) * (1 + SOFTNESS));
}

/** Adds this substep's load to the step's. */
export function countLoad(contact: Contact): void {
  const field = offsetof<PointBlock>("stepImpulse");
  contact.lane.write(field, contact.lane.read(field) + pushOf(contact));
}
