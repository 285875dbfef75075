// A light body passes on only a little load in each pass, so the load that stops a heavy one builds up
// over several substeps, and would take as long to fade: it would throw the heavy body back like a spring.
// So a contact that opens under a load starts the next substep with less. That changes no velocity.
import { heavierOf } from "../contacts/mass-ratio";
import { gapOf } from "../contacts/readings";
import { countOn, kickOn } from "../contacts/warm-start";
import { Exchange, takeFromWarmStarts } from "../graph/gather";
import { greater, lesser } from "../math/scalar";
import { add, div, dot, min, mul, scale, splat, sub, zero } from "../math/wide";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { AnnexBlock, TwoPointBlock, annexOf } from "../records/contact-blocks";
import { Block, LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { CONTACT_RECOVERY, RELEASE_SPEED } from "../tuning";
import { Push, giveImpulses } from "./contact-passes";

/** For a run of blocks that has just been relaxed. */
export function releaseLoads(lanes: Lanes, start: usize, end: usize, exchanges: Exchange): void {
  const least = splat((RELEASE_SPEED * world.stillSpeed) as f32);
  const twoPoints = lanes.kind == LaneKind.TwoPoints;
  const isFine = lanes.level > 0;
  const graph = world.graphs.at(lanes.level);
  const hasExceptions = world.mayBeSteered || graph.at(graph.length - 1).isDirect;
  const size = lanes.blockSize;
  let annex = annexOf(lanes, start);
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    const block = changetype<TwoPointBlock>(at);
    const load = changetype<Push>(exchange.moved).load;
    const allowed = mul(load, isFine ? add(least, liftingSpeed(block, twoPoints)) : least);
    const opening = f32x4.gt(exchange.work, allowed);
    if (v128.any_true(opening)) {
      const lost = div(sub(exchange.work, allowed), exchange.work);
      exchange.work = v128.and(lost, whereFading(annex, load, opening));
      if (hasExceptions) releaseSingly(block, exchange);
      forget(block, lanes.hasRareFriction ? annex : null, twoPoints, exchange.work, exchange);
      // Fine levels make their warm starts from the lanes.
      if (!isFine) takeFromWarmStarts(at, exchange);
    }
    annex = annex.next;
  }
}

/** Finer substeps bear loads so great that one which is let go while it is lifted would sink for good. @inline */
function liftingSpeed(block: TwoPointBlock, twoPoints: bool): v128 {
  const gap = twoPoints ? min(block.gap, block.secondGap) : block.gap;
  return scale(min(gap, zero()), -CONTACT_RECOVERY);
}

/**
 * A load that still grows opens only because a light body sinks into what is behind it. Let go, it would be
 * found afresh in each substep, and the error of that would make it grow without end. @inline
 */
function whereFading(annex: AnnexBlock, load: v128, opening: v128): v128 {
  const last = annex.openingLoad;
  annex.openingLoad = v128.bitselect(load, last, opening);
  return v128.and(opening, v128.or(f32x4.le(load, last), f32x4.eq(last, zero())));
}

/** Takes the shares `lost` off a block's impulses, and leaves what it took in the exchange. @inline */
function forget(
  block: TwoPointBlock,
  annex: AnnexBlock | null,
  twoPoints: bool,
  lost: v128,
  exchange: Exchange,
): void {
  let push = mul(block.impulse, lost);
  const slide = mul(block.slideImpulse, lost);
  block.impulse = sub(block.impulse, push);
  block.slideImpulse = sub(block.slideImpulse, slide);
  let turnA = dot(block.armA, block.slideArmA, push, slide);
  let turnB = dot(block.armB, block.slideArmB, push, slide);
  if (annex) {
    const roll = mul(annex.rollImpulse, lost);
    annex.rollImpulse = sub(annex.rollImpulse, roll);
    turnA = add(turnA, roll);
    turnB = add(turnB, roll);
  }
  if (twoPoints) {
    const second = mul(block.secondImpulse, lost);
    block.secondImpulse = sub(block.secondImpulse, second);
    push = add(push, second);
    turnA = add(turnA, mul(block.secondArmA, second));
    turnB = add(turnB, mul(block.secondArmB, second));
  }
  giveImpulses(block, exchange, push, slide, turnA, turnB);
}

/** The exchange's `work` holds the share of each load that is lost, which steering and links lessen. */
function releaseSingly(block: Block, exchange: Exchange): void {
  const least = RELEASE_SPEED * world.stillSpeed;
  for (let left = i32x4.bitmask(f32x4.gt(exchange.work, zero())); left; left &= left - 1) {
    const contact = changetype<Contact>(block.lane(ctz(left)).owner);
    const lost = changetype<Block>(exchange).lane(ctz(left));
    const a = contact.bodyA;
    const b = contact.bodyB;
    // A link quivers under a load, and would sink for good too if it were let go while it is lifted.
    const depth: f64 =
      contact.hasLink && contact.lanes!.level == 0 ? -lesser(0, gapOf(contact)) : 0;
    const leeway = greater(a.impacts.steering, b.impacts.steering) + CONTACT_RECOVERY * depth;
    let share = lost.read(offsetof<Exchange>("work"));
    if (leeway > 0) share = greater(0, 1 - (1 - share) * (1 + leeway / least));
    lost.write(offsetof<Exchange>("work"), share);
    if (!b.isLink) releaseLink(a, contact, share);
    else if (!a.isLink) releaseLink(b, contact, share);
    else releaseLink(contact.otherBody(heavierOf(a, b)), contact, share);
  }
}

/** A link's joints bore the load, so it is they that start with less, and the link as it did before. */
function releaseLink(body: Body, contact: Contact, share: f64): void {
  const member = body.settings.member;
  if (!member || body.level != contact.lanes!.level) return;
  member.applied = add(member.applied, scale(kickOn(contact, body), share));
  if (body.level == 0) countOn(contact, body, share);
}
