// Describes a joint's rows for its bodies' present poses.
import { project } from "../math/motion";
import { inverse } from "../math/scalar";
import { mul, scale, splat, sub } from "../math/wide";
import { localRecord } from "../memory/locals";
import { Joint } from "../records/joint";
import { Row } from "../records/joint-blocks";
import { DEPENDENT_ROW } from "../tuning";
import { describeRows } from "./kinds";
import { Anchor } from "./row";

/** The speed along one row that a unit impulse along another gives. @inline */
function coupling(joint: Joint, row: Row, other: Row): f64 {
  const ofA = project(mul(row.jacobianA, joint.bodyA.sim.inverseMass), other.jacobianA);
  return ofA + project(mul(row.jacobianB, joint.bodyB.sim.inverseMass), other.jacobianB);
}

/**
 * Describes the rows for the present poses. Each is made orthogonal to the locked rows before it
 * (Gram–Schmidt, weighted by mass), so that solving them in turn solves the joint exactly.
 */
export function refreshRows(joint: Joint): void {
  const anchorA = localRecord<Anchor>();
  const anchorB = localRecord<Anchor>();
  anchorA.place(joint.bodyA, joint.anchorAX, joint.anchorAY);
  anchorB.place(joint.bodyB, joint.anchorBX, joint.anchorBY);
  describeRows(joint, anchorA, anchorB);
  for (let index = 0; index < joint.rowCount; index++) {
    const row = joint.row(index);
    const alone = coupling(joint, row, row);
    const locks = min(index, joint.lockedCount);
    for (let earlier = 0; earlier < locks; earlier++) {
      const locked = joint.row(earlier);
      const share = coupling(joint, row, locked) * locked.mass;
      row.jacobianA = sub(row.jacobianA, scale(locked.jacobianA, share));
      row.jacobianB = sub(row.jacobianB, scale(locked.jacobianB, share));
      if (index < joint.lockedCount) row.value -= share * locked.value;
    }
    const response = locks > 0 ? coupling(joint, row, row) : alone;
    row.response = response > DEPENDENT_ROW * alone ? response : 0;
    row.mass = inverse(row.response);
    row.position = splat(row.value as f32);
  }
}
