// Describes a joint's rows for its bodies' present poses.
import { angleOf, project, xOf, yOf } from "../math/motion";
import { greater, inverse, lengthOf, lesser, within } from "../math/scalar";
import { abs, add, mul, scale, splat, sub, swapHalves, zero } from "../math/wide";
import { localRecord } from "../memory/locals";
import { Joint } from "../records/joint";
import { Row } from "../records/joint-blocks";
import { DEPENDENT_ROW, STEEPEST_BEND } from "../tuning";
import { describeRows } from "./kinds";
import { Anchor, speedOf } from "./row";
import { noteArcs } from "./swings";

/** The speed along one row that a unit impulse along another gives. @inline */
function coupling(joint: Joint, row: Row, other: Row): f64 {
  const ofA = project(mul(row.jacobianA, joint.bodyA.sim.inverseMass), other.jacobianA);
  return ofA + project(mul(row.jacobianB, joint.bodyB.sim.inverseMass), other.jacobianB);
}

/** Describes the rows for the present poses and velocities. */
export function refreshRows(joint: Joint): void {
  const time = joint.impulseTime;
  if (joint.isRigid) {
    describeAfter(joint, time);
    for (let index = 0; index < joint.rowCount; index++)
      joint.row(index).bend = joint.row(index).value;
  }
  describeAfter(joint, 0);
  if (joint.isRigid) measureBends(joint, time);
  if (!joint.lanes!.isDirect) {
    orthogonalise(joint, true);
    return;
  }
  noteArcs(joint);
  if (joint.hasSpring) {
    // The direct solver takes the rows as they are, but a spring needs to know the mass that it meets.
    orthogonalise(joint, false);
    describeAfter(joint, 0);
  }
}

/** After a blow has changed the bodies' arcs. */
export function aimAgain(joint: Joint): void {
  const steady = f32x4(
    joint.row(0).steadyBend as f32,
    joint.row(min(1, joint.rowCount - 1)).steadyBend as f32,
    joint.row(joint.rowCount - 1).steadyBend as f32,
    0,
  );
  refreshRows(joint);
  for (let index = 0; index < joint.rowCount; index++) {
    const row = joint.row(index);
    const before = index == 0 ? xOf(steady) : index == 1 ? yOf(steady) : angleOf(steady);
    row.steadyBend = within(before, lesser(0, row.bend), greater(0, row.bend));
    // Wrong arcs can stress a braced frame without bound, and the next solution would be damped for that.
    if (index < joint.lockedCount && joint.assembly!.hasFrame) row.limitImpulse = zero();
  }
}

/** For the poses that the bodies' velocities lead to in some time. */
function describeAfter(joint: Joint, time: f64): void {
  const a = joint.bodyA;
  const b = joint.bodyB;
  const anchorA = localRecord<Anchor>();
  const anchorB = localRecord<Anchor>();
  anchorA.place(
    a,
    add(a.path.delta, scale(a.state.velocity, time)),
    joint.anchorAX,
    joint.anchorAY,
  );
  anchorB.place(
    b,
    add(b.path.delta, scale(b.state.velocity, time)),
    joint.anchorBX,
    joint.anchorBY,
  );
  joint.arms = f32x4(
    anchorA.armX as f32,
    anchorA.armY as f32,
    anchorB.armX as f32,
    anchorB.armY as f32,
  );
  describeRows(joint, anchorA, anchorB);
}

/**
 * Anchors move on arcs, so a row ends up elsewhere than its speed says. Aiming off by the difference
 * keeps a swinging body's energy, as in the SHAKE method. Each `bend` holds the row's next value.
 * @inline
 */
function measureBends(joint: Joint, time: f64): void {
  const moving = sub(joint.bodyB.state.velocity, joint.bodyA.state.velocity);
  const arms = abs(joint.arms);
  const turnA = Math.abs(angleOf(joint.bodyA.state.velocity)) * (xOf(arms) + yOf(arms));
  const turnB =
    Math.abs(angleOf(joint.bodyB.state.velocity)) * (xOf(swapHalves(arms)) + yOf(swapHalves(arms)));
  const limit = STEEPEST_BEND * (lengthOf(xOf(moving), yOf(moving)) + turnA + turnB);
  for (let index = 0; index < joint.rowCount; index++) {
    const row = joint.row(index);
    const bend = (row.bend - row.value) / time - speedOf(joint, row);
    row.bend = Math.abs(bend) < limit ? bend : 0;
    row.steadyBend = row.bend;
  }
}

/**
 * Makes each row orthogonal to the locked rows before it (Gram–Schmidt, weighted by mass), so that
 * solving them in turn solves the joint exactly.
 */
function orthogonalise(joint: Joint, withBends: bool): void {
  for (let index = 0; index < joint.rowCount; index++) {
    const row = joint.row(index);
    const alone = coupling(joint, row, row);
    const locks = min(index, joint.lockedCount);
    for (let earlier = 0; earlier < locks; earlier++) {
      const locked = joint.row(earlier);
      const share = coupling(joint, row, locked) * locked.mass;
      row.jacobianA = sub(row.jacobianA, scale(locked.jacobianA, share));
      row.jacobianB = sub(row.jacobianB, scale(locked.jacobianB, share));
      if (withBends) row.bend -= share * locked.bend;
      if (index < joint.lockedCount) row.value -= share * locked.value;
    }
    const response = locks > 0 ? coupling(joint, row, row) : alone;
    row.response = response > DEPENDENT_ROW * alone ? response : 0;
    row.mass = inverse(row.response);
    row.position = splat(row.value as f32);
  }
}
