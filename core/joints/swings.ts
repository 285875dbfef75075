// How fast a joint's bodies turn, and the line between its anchors.
import { along, angleOf, xOf, yOf } from "../math/motion";
import { inverse } from "../math/scalar";
import { sub } from "../math/wide";
import { Body } from "../records/body";
import { Joint, JointKind } from "../records/joint";
import { Row } from "../records/joint-blocks";

/** Whether the joint is a line between its anchors, across which they can swing. @inline */
export function isCord(joint: Joint): bool {
  return (
    joint.kind == JointKind.Rod || joint.kind == JointKind.Rope || joint.kind == JointKind.Spring
  );
}

export function lengthOfCord(joint: Joint, row: Row): f64 {
  return row.value + (joint.lockedCount > 0 ? joint.length : 0);
}

/** How fast a cord turns, going by its bodies' centres. */
export function swingOf(joint: Joint): f64 {
  const direction = joint.row(0).jacobianB;
  const velocity = sub(joint.bodyB.state.velocity, joint.bodyA.state.velocity);
  return (
    along(velocity, -yOf(direction), xOf(direction)) * inverse(lengthOfCord(joint, joint.row(0)))
  );
}

/** For a joint that has just aimed. */
export function noteArcs(joint: Joint): void {
  noteSpin(joint.bodyA);
  noteSpin(joint.bodyB);
  if (isCord(joint)) joint.aimedSwing = swingOf(joint) as f32;
}

/** @inline */
function noteSpin(body: Body): void {
  const member = body.settings.member;
  if (member) member.aimedSpin = angleOf(body.state.velocity) as f32;
}
