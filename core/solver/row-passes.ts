// The solver's passes over joints that are made of rows.
import { driveImpulse } from "../joints/drive";
import { refreshRows } from "../joints/refresh";
import { speedOf } from "../joints/row";
import { xOf } from "../math/motion";
import { abs, add, mul, scale, splat, sub, zero } from "../math/wide";
import { Joint } from "../records/joint";
import { Lanes } from "../records/lanes";
import { RUNAWAY_SPEED, SOFTNESS } from "../tuning";
import { SolverConstants } from "./constants";

/** @inline */
function jointAt(lanes: Lanes, slot: i32): Joint {
  return changetype<Joint>(lanes.lane(slot).owner);
}

export function warmStartRowJoints(lanes: Lanes): void {
  for (let slot = 0; slot < lanes.count; slot += lanes.spacing) {
    const joint = jointAt(lanes, slot);
    joint.appliedA = zero();
    joint.appliedB = zero();
    reapply(joint);
  }
}

export function solveRowJoints(lanes: Lanes, constants: SolverConstants): void {
  for (let slot = 0; slot < lanes.count; slot += lanes.spacing) {
    const joint = jointAt(lanes, slot);
    reapply(joint);
    solveRows(joint, constants, false);
  }
}

export function relaxRowJoints(lanes: Lanes, constants: SolverConstants): void {
  for (let slot = 0; slot < lanes.count; slot += lanes.spacing) {
    const joint = jointAt(lanes, slot);
    refreshRows(joint);
    solveRows(joint, constants, true);
    joint.countImpulse(joint.appliedB);
  }
}

function push(joint: Joint, onA: v128, onB: v128): void {
  const a = joint.bodyA;
  const b = joint.bodyB;
  const gainA = mul(onA, a.sim.inverseMass);
  const gainB = mul(onB, b.sim.inverseMass);
  if (i32x4.all_true(f32x4.lt(add(abs(gainA), abs(gainB)), splat(RUNAWAY_SPEED)))) {
    a.state.velocity = add(a.state.velocity, gainA);
    b.state.velocity = add(b.state.velocity, gainB);
    joint.appliedA = add(joint.appliedA, onA);
    joint.appliedB = add(joint.appliedB, onB);
  } else startAfresh(joint);
}

function startAfresh(joint: Joint): void {
  joint.appliedA = zero();
  joint.appliedB = zero();
  for (let index = 0; index < joint.rowCount; index++) {
    const row = joint.row(index);
    row.limitImpulse = zero();
    row.motorImpulse = zero();
    row.springImpulse = zero();
  }
}

/** Brings what the bodies have been given into line with the rows as they now point. */
function reapply(joint: Joint): void {
  let onA = zero();
  let onB = zero();
  for (let index = 0; index < joint.rowCount; index++) {
    const row = joint.row(index);
    onA = add(onA, scale(row.jacobianA, xOf(row.impulse)));
    onB = add(onB, scale(row.jacobianB, xOf(row.impulse)));
  }
  push(joint, sub(onA, joint.appliedA), sub(onB, joint.appliedB));
}

function solveRows(joint: Joint, constants: SolverConstants, relaxing: bool): void {
  const rate = xOf(constants.rate) as f32;
  const pushRate = xOf(constants.jointPush) as f32;
  for (let index = 0; index < joint.rowCount; index++) {
    const row = joint.row(index);
    const speed = speedOf(joint, row);
    const bend = relaxing ? 0 : row.bend;
    let change: f64 = 0;
    if (index < joint.lockedCount) {
      const impulse = xOf(row.limitImpulse);
      change = -row.mass * (speed + bend);
      if (!relaxing) change -= row.mass * row.value * pushRate + SOFTNESS * impulse;
      row.limitImpulse = splat((impulse + change) as f32);
    } else {
      const response = splat(row.response as f32);
      const mass = splat(row.mass as f32);
      const start = splat(speed as f32);
      change = xOf(
        driveImpulse(row, start, splat(bend as f32), response, mass, rate, pushRate, relaxing),
      );
    }
    push(joint, scale(row.jacobianA, change), scale(row.jacobianB, change));
  }
}
