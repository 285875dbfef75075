// Tells when an assembly's joints must aim again.
import { isCord, swingOf } from "../joints/swings";
import { angleOf } from "../math/motion";
import { greater } from "../math/scalar";
import { Assembly } from "../records/assembly";
import { ARC_DROP_FACTOR, ARC_TOLERANCE } from "../tuning";

/** Aiming along a tighter arc than the true one would add energy, so a drop counts for more. @inline */
function missOf(aimed: f64, turn: f64): f64 {
  const change = turn * turn - aimed * aimed;
  return change > 0 ? change : -ARC_DROP_FACTOR * change;
}

/** Whether a blow has changed some turn so much that the joints have aimed along the wrong arcs. */
export function hasNewArcs(assembly: Assembly, rate: f64): bool {
  let worst: f64 = 0;
  for (let index = 0; index < assembly.bodies.length; index++) {
    const member = assembly.bodies.at(index).settings.member!;
    worst = greater(worst, missOf(member.aimedSpin, angleOf(member.body.state.velocity)));
  }
  for (let index = 0; index < assembly.joints.length; index++) {
    const joint = assembly.joints.at(index);
    if (isCord(joint)) worst = greater(worst, missOf(joint.aimedSwing, swingOf(joint)));
  }
  return worst > ARC_TOLERANCE * rate * rate;
}
