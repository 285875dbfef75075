// The equations of a joint's rows.
import { springDragOf } from "../joints/drive";
import { speedOf } from "../joints/row";
import { xOf } from "../math/motion";
import { lesser, within } from "../math/scalar";
import { add, scale, splat, zero } from "../math/wide";
import { Table } from "../memory/list";
import { Joint } from "../records/joint";
import { Row } from "../records/joint-blocks";
import { DIRECT_PUSH, HUGE } from "../tuning";
import { Equation, addEquation, keepAt } from "./equation";
import { strengthOf } from "./strength";

export function addJoint(
  equations: Table<Equation>,
  joint: Joint,
  rate: f64,
  relaxing: bool,
): void {
  const assembly = joint.assembly!;
  for (let index = 0; index < joint.rowCount; index++) {
    const row = joint.row(index);
    const weight = row.slides ? assembly.rigidMass : assembly.rigidInertia;
    if (index < joint.lockedCount) {
      const lock = addHold(equations, joint, row, weight, 0, relaxing);
      if (!relaxing) lock.correct(-row.value * rate * DIRECT_PUSH);
      continue;
    }
    if (!relaxing && xOf(row.springPull) + xOf(row.springDrag) > 0)
      addSpring(equations, joint, row, weight, rate);
    if (xOf(row.motorLimit) > 0) addMotor(equations, joint, row, weight, rate, relaxing);
    addLimit(equations, joint, row, weight, rate, relaxing);
  }
}

/** @inline */
function homeOf(row: Row, field: usize): usize {
  return changetype<usize>(row) + field;
}

/** The solve pass starts from no impulse, which makes a hold a very stiff spring. @inline */
function addHold(
  equations: Table<Equation>,
  joint: Joint,
  row: Row,
  weight: f64,
  target: f64,
  relaxing: bool,
): Equation {
  const base = relaxing ? xOf(row.limitImpulse) : 0;
  const aim = relaxing ? target : target - row.steadyBend;
  const equation = addEquation(equations, joint, row.jacobianA, row.jacobianB, weight, aim, base);
  keepAt(equation, homeOf(row, offsetof<Row>("limitImpulse")), relaxing);
  // A sudden bend under a sudden load would do work, so it only steers the move.
  if (!relaxing) equation.correct(row.steadyBend - row.bend);
  return equation;
}

/** Holds the nearer limit: it may be reached in this substep, and is pushed back to if it is passed. */
function addLimit(
  equations: Table<Equation>,
  joint: Joint,
  row: Row,
  weight: f64,
  rate: f64,
  relaxing: bool,
): void {
  const toLower = xOf(row.lower) - row.value;
  const toUpper = xOf(row.upper) - row.value;
  const last = xOf(row.limitImpulse);
  // A blow may send a joint across its whole range, so relaxing looks at where it is heading.
  const ahead = relaxing ? speedOf(joint, row) / rate : 0;
  const atLower = relaxing && last != 0 ? last > 0 : ahead - toLower < toUpper - ahead;
  const distance = atLower ? toLower : toUpper;
  if (Math.abs(distance) > HUGE / 2) return;
  const locked = xOf(row.lower) == xOf(row.upper);
  const passed = locked || (atLower ? distance > 0 : distance < 0);
  const equation = addHold(equations, joint, row, weight, passed ? 0 : distance * rate, relaxing);
  if (passed && !relaxing) equation.correct(distance * rate * DIRECT_PUSH);
  if (!locked) equation.limitTo(atLower ? 0 : -Infinity, atLower ? Infinity : 0, last);
}

function addMotor(
  equations: Table<Equation>,
  joint: Joint,
  row: Row,
  weight: f64,
  rate: f64,
  relaxing: bool,
): void {
  // Against a strike, a motor has the strength of all its finer substeps. What it spent there is not taken back.
  const limit = strengthOf(joint, row) * nearest(1 / (rate * joint.impulseTime));
  const last = within(xOf(row.motorImpulse), -limit, limit);
  row.motorImpulse = splat(last as f32);
  const equation = addEquation(
    equations,
    joint,
    row.jacobianA,
    row.jacobianB,
    weight,
    xOf(row.motorSpeed),
    last,
  );
  keepAt(equation, homeOf(row, offsetof<Row>("motorImpulse")), relaxing);
  equation.limitTo(-limit, limit, last);
}

/** A spring that is stiffer than a lock is weakened to one. */
function addSpring(
  equations: Table<Equation>,
  joint: Joint,
  row: Row,
  rigid: f64,
  rate: f64,
): void {
  const drag = xOf(springDragOf(row, row.springPull, splat(row.response as f32), rate as f32));
  const share = lesser(1, rigid / drag);
  const pull = xOf(row.springPull) * (xOf(row.springRest) - row.value);
  const equation = addEquation(
    equations,
    joint,
    row.jacobianA,
    row.jacobianB,
    share * drag,
    0,
    share * pull,
  );
  keepAt(equation, homeOf(row, offsetof<Row>("springImpulse")), false);
}

/** The impulse that all its rows give B. @inline */
export function impulseOnB(joint: Joint): v128 {
  let impulse = zero();
  for (let index = 0; index < joint.rowCount; index++) {
    impulse = add(impulse, scale(joint.row(index).jacobianB, xOf(joint.row(index).impulse)));
  }
  return impulse;
}
