// Locks the angle and both offsets.
import { Joint } from "../../records/joint";
import { Recipe, recipe } from "../recipe";
import { Anchor, alongA, angleSum } from "../row";

export function weld(): Recipe {
  return recipe(3, 3, describe);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  angleSum(joint.row(0), -1, 1, joint.restAngle, anchorA, anchorB);
  alongA(joint.row(1), 1, 0, anchorA, anchorB);
  alongA(joint.row(2), 0, 1, anchorA, anchorB);
}
