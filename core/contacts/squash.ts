// A stack that lands is stopped body by body, and would be squashed flat by the next regular survey.
// Lifting it up again would add energy.
import { Manifold } from "../geometry/manifold";
import { along } from "../math/motion";
import { greater } from "../math/scalar";
import { Contact } from "../records/contact";
import { SPECULATIVE_GAP, SQUASHED_DEPTH } from "../tuning";

/**
 * Whether all its points have sunk in the world's own substeps, and B's `travel` against A sinks them further, head on.
 * A pair that slides or turns as much is in a heap, which makes room by itself. @inline
 */
export function isSquashed(contact: Contact, manifold: Manifold, travel: v128, turning: f64): bool {
  const last = manifold.count == 2 ? manifold.second : manifold.first;
  const depth = -greater(manifold.first.separation, last.separation) - contact.ignoredDepth;
  if (depth <= SQUASHED_DEPTH * contact.size) return false;
  const closing = -along(travel, manifold.normalX, manifold.normalY);
  const sliding = Math.abs(along(travel, -manifold.normalY, manifold.normalX));
  const isCoarse = min(contact.bodyA.level, contact.bodyB.level) == 0;
  return isCoarse && closing - turning - 2 * sliding > SPECULATIVE_GAP * contact.size;
}
