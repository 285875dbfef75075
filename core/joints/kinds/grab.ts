// A spring along each of the world's axes, from a target to B's anchor.
import { project, xOf } from "../../math/motion";
import { lengthOf } from "../../math/scalar";
import { splat } from "../../math/wide";
import { Joint } from "../../records/joint";
import { setLimits, setSpring } from "../drive";
import { Recipe, recipe } from "../recipe";
import { Anchor, alongWorld } from "../row";

export function grab(): Recipe {
  return recipe(2, 0, describe, configure);
}

function describe(joint: Joint, anchorA: Anchor, anchorB: Anchor): void {
  alongWorld(joint.row(0), 1, 0, anchorA, anchorB);
  alongWorld(joint.row(1), 0, 1, anchorA, anchorB);
  shareStrength(joint);
}

/** When the pull is at its limit, each axis gets the part of it that keeps its direction. */
function shareStrength(joint: Joint): void {
  const limit = joint.springLimit * joint.impulseTime;
  const wanted = lengthOf(wantedAlong(joint, 0), wantedAlong(joint, 1));
  for (let index = 0; index < 2; index++) {
    const share = wanted > limit ? Math.abs(wantedAlong(joint, index)) / wanted : 1;
    joint.row(index).springLimit = splat((share * limit) as f32);
  }
}

function wantedAlong(joint: Joint, index: i32): f64 {
  const row = joint.row(index);
  const speed = project(row.jacobianB, joint.bodyB.state.velocity);
  return xOf(row.springPull) * row.value + xOf(row.springDrag) * speed;
}

function configure(joint: Joint, time: f64): void {
  for (let index = 0; index < 2; index++) {
    setLimits(joint.row(index).drive, -Infinity, Infinity);
    setSpring(joint.row(index).drive, joint, 0, joint.reducedMass, time);
  }
}
