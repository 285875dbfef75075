// Finds the joints whose load has passed their `breakForce` or `breakTorque`.
import { EventKind, report } from "../events/log";
import { jointForce, jointLoad, listJointLanes } from "../joints/lifecycle";
import { greater } from "../math/scalar";
import { localList } from "../memory/locals";
import { Joint } from "../records/joint";
import { Lanes } from "../records/lanes";
import { world } from "../records/world";

function overloadOf(joint: Joint): f64 {
  if (!joint.breakable || !joint.lanes) return 0;
  const force = jointForce(joint);
  const torque = Math.abs(jointLoad(joint, 2));
  return greater(
    force > 0 ? force / joint.breakForce : 0,
    torque > 0 ? torque / joint.breakTorque : 0,
  );
}

/** Only the weakest link of a chain breaks, since that takes the load off the rest. */
function hasWeakerNeighbour(joint: Joint): bool {
  const overload = overloadOf(joint);
  for (let side = 0; side < 2; side++) {
    const body = side == 0 ? joint.bodyA : joint.bodyB;
    if (!body.isDynamic) continue;
    for (let other = body.firstJoint; other; other = other!.nextOf(body)) {
      const others = overloadOf(other);
      if (others > overload || (others == overload && other.id < joint.id)) return true;
    }
  }
  return false;
}

/** Reports the joints that were overloaded. TypeScript destroys them as soon as the step ends. */
export function findBrokenJoints(): void {
  if (world.breakableJoints == 0) return;
  const jointLanes = localList<Lanes>();
  listJointLanes(jointLanes);
  for (let index = 0; index < jointLanes.length; index++) {
    const lanes = jointLanes.at(index);
    for (let slot = 0; slot < lanes.count; slot += lanes.spacing) {
      const joint = changetype<Joint>(lanes.lane(slot).owner);
      if (!(overloadOf(joint) > 1) || hasWeakerNeighbour(joint)) continue;
      const event = report(EventKind.Break, joint.id, 0);
      event.force = jointForce(joint);
      event.torque = jointLoad(joint, 2);
    }
  }
}
