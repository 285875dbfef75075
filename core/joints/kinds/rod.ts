// Locks the distance between the anchors.
import { Joint } from "../../records/joint";
import { Recipe, recipe } from "../recipe";
import { Anchor, betweenAnchors } from "../row";

export function rod(): Recipe {
  return recipe(1, 1, describe);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  const row = joint.row(0);
  betweenAnchors(row, anchorA, anchorB);
  row.value -= joint.length;
}
