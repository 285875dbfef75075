// A spring and limits on the distance between the anchors.
import { setLimits, setSpring } from "../drive";
import { Joint } from "../joint";
import { Recipe, recipe } from "../recipe";

export function spring(): Recipe {
  return recipe(1, 0, describe, configure);
}

function describe(joint: Joint): void {
  joint.row(0).distance();
}

function configure(joint: Joint, time: f64): void {
  const drive = joint.row(0).drive;
  setLimits(drive, joint.lower, joint.upper);
  setSpring(drive, joint, joint.length, joint.reducedMass, time);
}
