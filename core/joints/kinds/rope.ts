// Limits the distance between the anchors.
import { setLimits } from "../drive";
import { Joint } from "../joint";
import { Recipe, recipe } from "../recipe";

export function rope(): Recipe {
  return recipe(1, 0, describe, configure);
}

function describe(joint: Joint): void {
  joint.row(0).distance();
}

function configure(joint: Joint, _time: f64): void {
  setLimits(joint.row(0).drive, -Infinity, joint.length);
}
