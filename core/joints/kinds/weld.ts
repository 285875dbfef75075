// Locks both offsets and the angle. With a spring, the angle is sprung instead.
import { Joint } from "../../records/joint";
import { Recipe, recipe } from "../recipe";
import { Anchor, alongA, angleSum } from "../row";
import { configureHinge } from "./hinge";

export function weld(): Recipe {
  return recipe(3, 3, describe, configureHinge);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  alongA(joint.row(0), 1, 0, anchorA, anchorB);
  alongA(joint.row(1), 0, 1, anchorA, anchorB);
  angleSum(joint.row(2), -1, 1, joint.restAngle, anchorA, anchorB);
}
