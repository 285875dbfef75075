// Limits the distance between the anchors.
import { Joint } from "../../records/joint";
import { setLimits } from "../drive";
import { Recipe, recipe } from "../recipe";
import { Anchor, betweenAnchors } from "../row";

export function rope(): Recipe {
  return recipe(1, 0, describe, configure);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  betweenAnchors(joint.row(0), anchorA, anchorB);
}

function configure(joint: Joint, _time: f64): void {
  setLimits(joint.row(0).drive, -Infinity, joint.length);
}
