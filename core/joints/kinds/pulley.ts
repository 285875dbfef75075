// Limits a weighted sum of the anchors' distances from two fixed points. Each anchor is stopped just short
// of its point, past which the rope would change its direction in every substep.
import { pushAt } from "../../math/motion";
import { inverse, lengthOf, lesser } from "../../math/scalar";
import { scale, zero } from "../../math/wide";
import { Body } from "../../records/body";
import { Joint } from "../../records/joint";
import { Row } from "../../records/joint-blocks";
import { SPECULATIVE_GAP } from "../../tuning";
import { setLimits } from "../drive";
import { Recipe, recipe } from "../recipe";
import { Anchor } from "../row";

export function pulley(): Recipe {
  return recipe(3, 0, describe, configure);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  const endA = joint.row(1);
  const endB = joint.row(2);
  endA.value = lengthOf(anchorA.x - joint.groundAX, anchorA.y - joint.groundAY);
  endA.jacobianA = awayFrom(joint.groundAX, joint.groundAY, anchorA, endA.value);
  endA.jacobianB = zero();
  endB.value = lengthOf(anchorB.x - joint.groundBX, anchorB.y - joint.groundBY);
  endB.jacobianA = zero();
  endB.jacobianB = awayFrom(joint.groundBX, joint.groundBY, anchorB, endB.value);
  const rope = joint.row(0);
  rope.jacobianA = endA.jacobianA;
  rope.jacobianB = scale(endB.jacobianB, joint.ratio);
  rope.value = endA.value + joint.ratio * endB.value;
}

function awayFrom(x: f64, y: f64, anchor: Anchor, distance: f64): v128 {
  const share = inverse(distance);
  return pushAt((anchor.x - x) * share, (anchor.y - y) * share, anchor.armX, anchor.armY);
}

function configure(joint: Joint, _time: f64): void {
  setLimits(joint.row(0).drive, -Infinity, joint.length);
  setStop(joint.row(1), joint.bodyA, joint.length / 2);
  setStop(joint.row(2), joint.bodyB, joint.length / (2 * joint.ratio));
}

/** The two stops together never need more rope than there is. */
function setStop(row: Row, body: Body, most: f64): void {
  setLimits(
    row.drive,
    body.isDynamic ? lesser(SPECULATIVE_GAP * body.size, most) : -Infinity,
    Infinity,
  );
}
