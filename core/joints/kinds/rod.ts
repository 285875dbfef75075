// Locks the distance between the anchors. With a motor, that is driven between limits instead.
import { greater, lesser } from "../../math/scalar";
import { Joint } from "../../records/joint";
import { SPECULATIVE_GAP } from "../../tuning";
import { setLimits, setMotor } from "../drive";
import { Recipe, recipe } from "../recipe";
import { Anchor, betweenAnchors } from "../row";

export function rod(): Recipe {
  return recipe(1, 1, describe, configure);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  const row = joint.row(0);
  betweenAnchors(row, anchorA, anchorB);
  if (joint.lockedCount > 0) row.value -= joint.length;
}

function configure(joint: Joint, time: f64): void {
  // Past a length of nothing, the rod would point the other way.
  const shortest = SPECULATIVE_GAP * lesser(joint.bodyA.size, joint.bodyB.size);
  const drive = joint.row(0).drive;
  setLimits(drive, greater(joint.lower, shortest), greater(joint.upper, shortest));
  setMotor(drive, joint, time);
}
