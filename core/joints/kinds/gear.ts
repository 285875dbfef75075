// Locks a weighted sum of the two angles.
import { Joint } from "../../records/joint";
import { Recipe, recipe } from "../recipe";
import { Anchor, angleSum } from "../row";

export function gear(): Recipe {
  return recipe(1, 1, describe);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  angleSum(joint.row(0), 1, joint.ratio, joint.restAngle, anchorA, anchorB);
}
