// Most pairs of a body that has changed course cannot meet. Branches would cost more to sort them out
// than the arithmetic does, so this has none.
import { add, clamp, div, mul, neg, splat, sub } from "../math/wide";
import { List } from "../memory/list";
import { localList } from "../memory/locals";
import { Contact, ContactTrait } from "../records/contact";
import { Partner } from "../records/partners";
import { Piece } from "../records/shape";
import { SLIGHT_EFFORT, SPECULATIVE_GAP } from "../tuning";

/**
 * Lists the pairs of a piece that have plans already, and those that may meet from the share `now` of this substep
 * until `ahead` more have passed. A pair is left to a body whose turn is still to come.
 */
export function listNearPairs(piece: Piece, now: f64, ahead: f64, near: List<Contact>): void {
  const partners = piece.partners;
  const unplanned = localList<Partner>();
  let nextNear = near.append(4 * partners.count);
  let nextUnplanned = unplanned.append(4 * partners.count);
  for (let index = partners.count - 1; index >= 0; index--) {
    const partner = partners.at(index);
    const contact = partner.contact;
    const isOwn = usize(!partner.piece.body.impacts.strays);
    const plans = usize((i32(contact.isSolved) | contact.queueNumber | i32(contact.isSensor)) != 0);
    store<Contact>(nextNear, contact);
    store<Partner>(nextUnplanned, partner);
    nextNear += (isOwn & plans) << 2;
    nextUnplanned += (isOwn & ~plans) << 2;
  }
  const body = piece.body;
  const radius = piece.reach + piece.radius + (SPECULATIVE_GAP as f32) * piece.size;
  // From the end of the substep.
  const soonest = splat((now - 1) as f32);
  const latest = splat(ahead as f32);
  const ownSweep = body.sweep;
  const center = body.sim.center;
  const delta = body.path.delta;
  for (let at = unplanned.start; at < nextUnplanned; at += 4) {
    const partner = load<Partner>(at);
    const other = partner.piece;
    const met = other.body;
    const sweep = sub(met.sweep, ownSweep);
    const before = f32x4.demote_f64x2_zero(f64x2.sub(met.sim.center, center));
    const after = add(before, sub(met.path.delta, delta));
    const time = clamp(div(neg(linearDot(after, sweep)), linearDot(sweep, sweep)), soonest, latest);
    const closest = add(after, mul(sweep, time));
    const radii = radius + other.reach + other.radius;
    store<Contact>(nextNear, partner.contact);
    nextNear += usize(f32x4.extract_lane(linearDot(closest, closest), 0) < radii * radii) << 2;
  }
  near.size = nextNear - near.start;
}

/** For a piece that has changed course within this substep. Returns the effort of looking at its pairs again. */
export function forgetClearances(piece: Piece): f32 {
  const partners = piece.partners;
  let slight = 0;
  for (let index = 0, count = partners.count; index < count; index++) {
    const partner = partners.at(index);
    partner.contact.clearance = -Infinity;
    slight += i32(partner.contact.has(ContactTrait.Round)) | i32(!partner.piece.body.isDynamic);
  }
  return f32(partners.count - slight) + f32(slight) * SLIGHT_EFFORT;
}

/** The dot product of two motions' linear parts, in both of their lanes. @inline */
function linearDot(a: v128, b: v128): v128 {
  const products = mul(a, b);
  return add(products, f32x4.shuffle(products, products, 1, 0, 3, 2));
}
