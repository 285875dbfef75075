// Most pairs of a body that has changed course cannot meet. Branches would cost more to sort them out
// than the arithmetic does, so this has none.
import { add, clamp, div, mul, neg, splat, sub } from "../math/wide";
import { List } from "../memory/list";
import { Contact, ContactTrait } from "../records/contact";
import { Piece } from "../records/shape";
import { SLIGHT_EFFORT, SPECULATIVE_GAP } from "../tuning";

/**
 * Lists the pairs of a piece whose circles about the centres of mass meet, from the share `now` of this
 * substep until `ahead` more have passed, and those that have plans already. `isBent` says that the
 * body has changed course within this substep. A pair is left to a body whose turn is still to come. Returns the effort.
 */
export function listNearPairs(
  piece: Piece,
  now: f64,
  ahead: f64,
  isBent: bool,
  near: List<Contact>,
): f32 {
  const body = piece.body;
  const partners = piece.partners;
  const radius = piece.reach + piece.radius + (SPECULATIVE_GAP as f32) * piece.size;
  // From the end of the substep.
  const soonest = splat((now - 1) as f32);
  const latest = splat(ahead as f32);
  const ownSweep = body.sweep;
  const center = body.sim.center;
  const delta = body.path.delta;
  let slight = 0;
  let end = near.append(4 * partners.count);
  for (let index = partners.count - 1; index >= 0; index--) {
    const contact = partners.at(index).contact;
    const other = partners.at(index).piece;
    const met = other.body;
    const sweep = sub(met.sweep, ownSweep);
    const before = f32x4.demote_f64x2_zero(f64x2.sub(met.sim.center, center));
    const after = add(before, sub(met.path.delta, delta));
    const time = clamp(div(neg(linearDot(after, sweep)), linearDot(sweep, sweep)), soonest, latest);
    const closest = add(after, mul(sweep, time));
    const radii = radius + other.reach + other.radius;
    const meets = i32(f32x4.extract_lane(linearDot(closest, closest), 0) < radii * radii);
    const plans = i32(contact.isSolved) | contact.queueNumber;
    // What a hot pair knows of its gap was for the old course.
    if (isBent) contact.clearance = -Infinity;
    store<usize>(end, changetype<usize>(contact));
    const matters = i32((meets | plans | i32(contact.isSensor)) != 0);
    end += usize(matters & i32(!met.impacts.strays)) << 2;
    slight += i32(contact.has(ContactTrait.Round)) | i32(!met.isDynamic);
  }
  near.size = end - near.start;
  return f32(partners.count - slight) + f32(slight) * SLIGHT_EFFORT;
}

/** The dot product of two motions' linear parts, in both of their lanes. @inline */
function linearDot(a: v128, b: v128): v128 {
  const products = mul(a, b);
  return add(products, f32x4.shuffle(products, products, 1, 0, 3, 2));
}
