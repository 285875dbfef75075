// Iteration is five times as cheap as a direct solution, and fails only where a light link has to pass
// on a great load. A ragdoll or a short loose chain has no load but its own weight, and no such link.
import { angleOf } from "../math/motion";
import { greater, lengthOf } from "../math/scalar";
import { Assembly } from "../records/assembly";
import { Body } from "../records/body";
import { JointKind } from "../records/joint";
import { LIMP_RATIO } from "../tuning";

/** Whether it is a tree of hinges that nothing anchors or drives, and whose links are of like mass. */
export function isLimp(assembly: Assembly): bool {
  if (assembly.joints.length >= assembly.bodies.length) return false;
  let mass: f64 = 0;
  let response: f64 = 0;
  for (let index = 0; index < assembly.bodies.length; index++)
    mass += assembly.bodies.at(index).settings.mass;
  for (let index = 0; index < assembly.joints.length; index++) {
    const joint = assembly.joints.at(index);
    if (joint.kind != JointKind.Hinge || joint.keepsAwake) return false;
    if (joint.bodyA.locked || joint.bodyB.locked) return false;
    response = greater(response, responseAt(joint.bodyA, joint.anchorAX, joint.anchorAY));
    response = greater(response, responseAt(joint.bodyB, joint.anchorBX, joint.anchorBY));
  }
  return mass * response < LIMP_RATIO;
}

/** The greatest speed that a unit impulse gives an anchor. */
function responseAt(body: Body, x: f64, y: f64): f64 {
  const arm = armOf(body, x, y);
  return body.sim.plainInverseMass + angleOf(body.sim.inverseMass) * arm * arm;
}

export function armOf(body: Body, x: f64, y: f64): f64 {
  return body.isDynamic ? lengthOf(x - body.pose.localX, y - body.pose.localY) : 0;
}
