// Locks a weighted sum of the two angles.
import { Joint } from "../joint";
import { Recipe, recipe } from "../recipe";

export function gear(): Recipe {
  return recipe(1, 1, describe);
}

function describe(joint: Joint): void {
  joint.row(0).angle(1, joint.ratio, joint.restAngle);
}
