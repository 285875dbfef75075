// A spring and limits on the distance between the anchors.
import { Joint } from "../../records/joint";
import { setLimits, setSpring } from "../drive";
import { Recipe, recipe } from "../recipe";
import { Anchor, betweenAnchors } from "../row";

export function spring(): Recipe {
  return recipe(1, 0, describe, configure);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  betweenAnchors(joint.row(0), anchorA, anchorB);
}

function configure(joint: Joint, time: f64): void {
  const drive = joint.row(0).drive;
  setLimits(drive, joint.lower, joint.upper);
  setSpring(drive, joint, joint.length, joint.reducedMass, time);
}
