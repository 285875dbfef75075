// Limbs that share a pivot overlap by design, and their joints would not let them part.
import { lengthOf } from "../math/scalar";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { Joint, JointKind } from "../records/joint";
import { isWithinAssembly } from "./filter";

/** An immovable body ends an assembly, so two limbs on one, or a limb beside one that is pinned, are found by their joints. */
export function mayShareAPivot(contact: Contact): bool {
  if (isWithinAssembly(contact)) return true;
  const a = contact.bodyA;
  const b = contact.bodyB;
  for (let ofA = a.firstJoint; ofA; ofA = ofA!.nextOf(a)) {
    if (!pins(ofA, a)) continue;
    const hub = ofA.otherBody(a);
    for (let ofB = b.firstJoint; ofB; ofB = ofB!.nextOf(b)) {
      if (ofB.otherBody(b) != hub || !pins(ofB, b)) continue;
      const way = f64x2.sub(anchorOn(ofA, hub), anchorOn(ofB, hub));
      if (lengthOfPair(way) < contact.size) return true;
    }
  }
  return false;
}

/** Whether a hinge or weld holds the body at a point that is about within it. A bob on a long arm can swing clear. */
function pins(joint: Joint, body: Body): bool {
  if (joint.kind != JointKind.Hinge && joint.kind != JointKind.Weld) return false;
  const arm = f64x2.sub(anchorOn(joint, body), f64x2(body.pose.localX, body.pose.localY));
  return lengthOfPair(arm) < body.reach + body.size;
}

function anchorOn(joint: Joint, body: Body): v128 {
  if (joint.bodyA == body) return f64x2(joint.anchorAX, joint.anchorAY);
  return f64x2(joint.anchorBX, joint.anchorBY);
}

function lengthOfPair(pair: v128): f64 {
  return lengthOf(f64x2.extract_lane(pair, 0), f64x2.extract_lane(pair, 1));
}
