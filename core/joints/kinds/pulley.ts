// Limits a weighted sum of the anchors' distances from two fixed points.
import { pushAt } from "../../math/motion";
import { inverse, lengthOf } from "../../math/scalar";
import { Joint } from "../../records/joint";
import { setLimits } from "../drive";
import { Recipe, recipe } from "../recipe";
import { Anchor } from "../row";

export function pulley(): Recipe {
  return recipe(1, 0, describe, configure);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  const row = joint.row(0);
  const ax = anchorA.x - joint.groundAX;
  const ay = anchorA.y - joint.groundAY;
  const bx = anchorB.x - joint.groundBX;
  const by = anchorB.y - joint.groundBY;
  const weightA = inverse(lengthOf(ax, ay));
  const weightB = inverse(lengthOf(bx, by)) * joint.ratio;
  row.jacobianA = pushAt(ax * weightA, ay * weightA, anchorA.armX, anchorA.armY);
  row.jacobianB = pushAt(bx * weightB, by * weightB, anchorB.armX, anchorB.armY);
  row.value = lengthOf(ax, ay) + joint.ratio * lengthOf(bx, by);
}

function configure(joint: Joint, _time: f64): void {
  setLimits(joint.row(0).drive, -Infinity, joint.length);
}
