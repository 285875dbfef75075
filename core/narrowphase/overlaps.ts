// Tells the overlaps that the user or a shift has made from those of a load. The solver ignores the first kind.
import { requestSurveys } from "../bodies/levels";
import { isStuck } from "../contacts/hooks";
import { mayShareAPivot } from "../contacts/pivots";
import { alignmentOf, loadOf } from "../contacts/readings";
import { Manifold } from "../geometry/manifold";
import { greater, lesser } from "../math/scalar";
import { isFree, isTiedDown } from "../records/assembly";
import { Body } from "../records/body";
import { Contact, Decision, Overlap } from "../records/contact";
import { wasShifted, world } from "../records/world";
import { BURIED_DEPTH, FIRST_SURVEYS, FLUSH_SLOPE, LINEAR_SLOP, NEGLIGIBLE } from "../tuning";
import { PLACED_INSIDE, TOUCHING_GAP } from "../tuning";

/** Sets the depth to ignore, for a pair that has just been measured. Returns whether it still meets. @inline */
export function trackOverlap(contact: Contact, meets: bool, gap: f64, manifold: Manifold): bool {
  contact.ignoredDepth = meets ? (depthToIgnore(contact, manifold) as f32) : 0;
  if (contact.overlap == Overlap.Unexplained) return meets;
  // A seam may cover an overlap for a while, which is still the user's when it comes to light.
  const isCovered = !meets && gap < -PLACED_INSIDE * contact.size;
  if (contact.overlap == Overlap.Placed) return !isCovered && takeUpPlaced(contact, meets, gap);
  if (isCovered && contact.overlap == Overlap.Eased) contact.overlap = Overlap.Placed;
  const isTakenOut = contact.overlap == Overlap.Hooked || contact.overlap == Overlap.Eased;
  if (isTakenOut && contact.ignoredDepth == 0) contact.overlap = Overlap.Unexplained;
  return meets;
}

/** For the first look at a pair that the user has placed. Returns whether it still meets. */
function takeUpPlaced(contact: Contact, meets: bool, gap: f64): bool {
  contact.overlap = contact.ignoredDepth > 0 ? Overlap.Eased : Overlap.Unexplained;
  if (!meets) return false;
  if (contact.ignoredDepth > BURIED_DEPTH * contact.size && mayShareAPivot(contact)) {
    contact.decision = Decision.Pass;
    contact.ignoredDepth = 0;
    return false;
  }
  const body = contact.dynamicBody;
  if (gap < -NEGLIGIBLE * contact.size && !contact.isBetweenDynamic && isTiedDown(body))
    body.settings.assembly!.wasOpen = true;
  if (contact.size < world.smallSize) requestSurveys(body, FIRST_SURVEYS);
  return true;
}

/** @inline */
function depthToIgnore(contact: Contact, manifold: Manifold): f64 {
  if (manifold.separation < -contact.size && isStuck(contact)) {
    contact.overlap = Overlap.Hooked;
    return -manifold.separation;
  }
  const placed = contact.overlap == Overlap.Placed;
  if (!placed && !world.shiftedBodies && contact.ignoredDepth == 0) return 0;
  const shifted = wasShifted(contact.bodyA) || wasShifted(contact.bodyB);
  let depth = -manifold.separation;
  if (contact.overlap == Overlap.Hooked) return greater(0, depth);
  if (depth <= LINEAR_SLOP * contact.size) return 0;
  // What is tied down is eased with no regard to what lies on it.
  if (wasEasedByJoints(contact.bodyA) || wasEasedByJoints(contact.bodyB)) return depth;
  // The joints may not let such a pair part. It may then always come back to where it was made.
  if (!isFree(contact.bodyA) && !isFree(contact.bodyB))
    return placed ? depth + playOf(contact) : contact.ignoredDepth;
  // A change of level takes a link's lane away, but what its load has made is still the solver's.
  if (contact.isSolved || (contact.hasSavedForce && !placed)) {
    // An overlap that is being taken out may come to be measured another way, and is still not a load's.
    const isSame = !contact.isSolved || alignmentOf(contact, manifold) > 1 - FLUSH_SLOPE;
    depth = isSame || contact.ignoredDepth == 0 ? lesser(depth, contact.ignoredDepth) : depth;
  } else if (!placed && !shifted && contact.ignoredDepth == 0) return 0;
  // Shifts make what rests on a body creep, and the solver does not. But a pair with no load would keep the speed of its push.
  const isForSolver = (placed && !shifted) || loadOf(contact) > 0;
  return depth > (isForSolver ? depthForSolver(contact) : LINEAR_SLOP * contact.size) ? depth : 0;
}

function wasEasedByJoints(body: Body): bool {
  return wasShifted(body) && isTiedDown(body);
}

/** A wheel that is mounted in a wall turns freely. Two that are mounted in each other press a little, so one drives the other. */
function playOf(contact: Contact): f64 {
  return (contact.isBetweenDynamic ? -LINEAR_SLOP : TOUCHING_GAP) * contact.size;
}

/** The solver may push out this much. Long, thin bodies can take more, since it is little beside their length. */
function depthForSolver(contact: Contact): f64 {
  const reach = lesser(contact.pieceA.reach, contact.pieceB.reach);
  return greater(PLACED_INSIDE * contact.size, LINEAR_SLOP * reach);
}
