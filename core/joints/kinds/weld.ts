// Locks the angle and both offsets.
import { Joint } from "../joint";
import { Recipe, recipe } from "../recipe";

export function weld(): Recipe {
  return recipe(3, 3, describe);
}

function describe(joint: Joint): void {
  joint.row(0).angle(-1, 1, joint.restAngle);
  joint.row(1).alongA(1, 0);
  joint.row(2).alongA(0, 1);
}
