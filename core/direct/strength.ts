// A rigid constraint is a very stiff spring, and a stalled motor presses on it with all its strength. Users give a
// motor that is never to give way a huge one. So an assembly becomes as rigid as its motors need, and no more,
// since that also multiplies the stress in a frame that has more joints than it needs.
import { xOf } from "../math/motion";
import { greater, lesser, within } from "../math/scalar";
import { Assembly } from "../records/assembly";
import { Body } from "../records/body";
import { Joint } from "../records/joint";
import { Row } from "../records/joint-blocks";
import { CONTACT_RECOVERY, MOST_RIGIDITY, RIGIDITY, SOFTNESS, TOUCHING_GAP } from "../tuning";

/** The impulse of a row's motor that the assembly's contacts bear unseen, for each unit of rigidity. */
function bearable(joint: Joint, row: Row): f64 {
  const assembly = joint.assembly!;
  const lever = row.slides ? 1 : lesser(leverOf(joint.bodyA), leverOf(joint.bodyB));
  return assembly.mass * CONTACT_RECOVERY * TOUCHING_GAP * assembly.size * lever;
}

function leverOf(body: Body): f64 {
  return body.isDynamic ? greater(body.reach, body.size) : Infinity;
}

/** Follows its heaviest guest, and what the motors gave in the last solution. Returns whether that was too much for it to stand. */
export function adaptRigidity(assembly: Assembly): bool {
  let needed: f64 = 0;
  for (let index = 0; index < assembly.joints.length; index++) {
    const joint = assembly.joints.at(index);
    for (let free = joint.lockedCount; free < joint.rowCount; free++) {
      const impulse = Math.abs(xOf(joint.row(free).motorImpulse));
      if (impulse > 0) needed = greater(needed, impulse / bearable(joint, joint.row(free)));
    }
  }
  for (let index = 0; index < assembly.members.length; index++) {
    const share = assembly.members.at(index).body.settings.mass / assembly.mass;
    needed = greater(needed, (share * RIGIDITY) / 2);
  }
  const before = assembly.rigidity;
  // It fades as a load does. If it fell with the impulse, a motor that turns back would take long to unwind.
  assembly.rigidity = within(greater(2 * needed, (1 - SOFTNESS) * before), RIGIDITY, MOST_RIGIDITY);
  return lesser(needed, MOST_RIGIDITY) > before;
}

/** A motor that is too strong for the most rigid assembly is weakened. */
export function strengthOf(joint: Joint, row: Row): f64 {
  return lesser(xOf(row.motorLimit), f32(MOST_RIGIDITY * bearable(joint, row)));
}
