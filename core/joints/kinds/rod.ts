// Locks the distance between the anchors.
import { Joint } from "../joint";
import { Recipe, recipe } from "../recipe";

export function rod(): Recipe {
  return recipe(1, 1, describe);
}

function describe(joint: Joint): void {
  const row = joint.row(0);
  row.distance();
  row.value -= joint.length;
}
