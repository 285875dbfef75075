// Conservative advancement (Brian Mirtich's method): move on by as much as the gap surely allows.
import { safeAdvance } from "../geometry/advance";
import { ContactPoint, Manifold } from "../geometry/manifold";
import { xOf, yOf } from "../math/motion";
import { lesser } from "../math/scalar";
import { scale, sub } from "../math/wide";
import { Contact, ContactTrait } from "../records/contact";
import { NEGLIGIBLE, PRECISION, SPECULATIVE_GAP, SWEEP_ROUNDS } from "../tuning";
import { closingAtPoint, measurePair } from "./measure";
import { Verdict, verdictAlong } from "./verdict";

const NEVER: f64 = 2;

/** Measures the pair at a share of paths that lead to the displacements `endA` and `endB`. @inline */
export function measureAlong(
  contact: Contact,
  endA: v128,
  pathA: v128,
  endB: v128,
  pathB: v128,
  time: f64,
  manifold: Manifold,
): void {
  measurePair(
    contact,
    sub(endA, scale(pathA, 1 - time)),
    sub(endB, scale(pathB, 1 - time)),
    manifold,
  );
}

/**
 * The first share of the paths, from `earliest` on, at which the pair closes to `target` or less,
 * or NEVER. A negative target is a depth. The manifold is left within `target` of that moment.
 */
export function firstTouch(
  contact: Contact,
  endA: v128,
  pathA: v128,
  endB: v128,
  pathB: v128,
  earliest: f64,
  target: f64,
  manifold: Manifold,
): f64 {
  const size = contact.size as f64;

  // Aiming a little past the target lets the rounds end.
  const aim = target > 0 ? 0 : target - PRECISION * size;
  let time = earliest;
  for (let round = 0; time <= 1; round++) {
    measureAlong(contact, endA, pathA, endB, pathB, time, manifold);
    if (round == SWEEP_ROUNDS) return contact.isSensor ? NEVER : time;
    if (manifold.gap <= target) {
      if (contact.isSensor) return time;
      const verdict = verdictAlong(contact, sub(pathA, pathB), manifold);
      if (verdict == Verdict.Ignored) return NEVER;
      // What has sunk into a surface meets the next piece at its seam first, and then its face, which may rise.
      if (verdict == Verdict.Inside && manifold.gap < target - size) return NEVER;
      if (
        verdict == Verdict.Solid &&
        (closes(manifold.first, pathA, pathB, target, size, manifold) ||
          (manifold.count > 1 && closes(manifold.second, pathA, pathB, target, size, manifold)))
      ) {
        if (manifold.gap <= 0 || contact.restitution == 0) return time;
        // One more advance needs no new manifold, and gives a low rebound its exact height.
        const rest = safeAdvance(
          contact.pieceA,
          pathA,
          contact.pieceB,
          pathB,
          manifold.gap,
          manifold,
        );
        return lesser(1, time + rest);
      }
    }
    const gap = manifold.gap;
    // A pair that touches and does not close may sink a little before it is looked at again.
    const spare = gap <= target ? SPECULATIVE_GAP * size : gap - aim;
    time += safeAdvance(contact.pieceA, pathA, contact.pieceB, pathB, spare, manifold);
  }
  return NEVER;
}

/** @inline */
function closes(
  point: ContactPoint,
  pathA: v128,
  pathB: v128,
  target: f64,
  size: f64,
  manifold: Manifold,
): bool {
  if (point.separation > target) return false;
  return closingAtPoint(point, pathA, pathB, manifold) > NEGLIGIBLE * size;
}

/**
 * When circles about the two centres of mass, whose radii add up to `radii`, close to `target` on their
 * present sweeps. Those go on past the substep's end. It is infinite if they never do.
 * @inline
 */
export function firstRoundTouch(contact: Contact, radii: f64, earliest: f64, target: f64): f64 {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const sweep = sub(b.sweep, a.sweep);
  const shift = sub(b.path.delta, a.path.delta);
  const sweepX = xOf(sweep);
  const sweepY = yOf(sweep);
  const x = b.sim.x - a.sim.x + xOf(shift) - sweepX * (1 - earliest);
  const y = b.sim.y - a.sim.y + yOf(shift) - sweepY * (1 - earliest);
  const closing = -(x * sweepX + y * sweepY);
  const closes = closing > NEGLIGIBLE * contact.size * radii;
  const squared = x * x + y * y;
  // Inside such circles, pieces that are not round may meet by turning.
  if (squared <= (radii + target) * (radii + target))
    return closes || !contact.has(ContactTrait.Round) ? earliest : Infinity;
  if (!closes) return Infinity;
  const aim = radii + lesser(target, 0);
  const excess = squared - aim * aim;
  const discriminant = closing * closing - excess * (sweepX * sweepX + sweepY * sweepY);
  return discriminant < 0 ? Infinity : earliest + excess / (closing + Math.sqrt(discriminant));
}
