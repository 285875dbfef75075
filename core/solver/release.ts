// A light body passes on only a little load in each pass, so the load that stops a heavy one builds up
// over several substeps, and would take as long to fade: it would throw the heavy body back like a spring.
// So a contact that opens under a load starts the next substep with less. That changes no velocity.
import { gapOf } from "../contacts/readings";
import { countOn, kickOn } from "../contacts/warm-start";
import { Exchange } from "../graph/gather";
import { lesser } from "../math/scalar";
import { add, scale } from "../math/wide";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { AnnexBlock, PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { Block, Lane, LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { CONTACT_RECOVERY, RELEASE_SPEED } from "../tuning";
import { Push } from "./contact-passes";

/** For a run of blocks that has just been relaxed. */
export function releaseLoads(lanes: Lanes, start: usize, end: usize, exchanges: Exchange): void {
  const least = RELEASE_SPEED * world.stillSpeed;
  // Finer substeps bear loads so great that one which is let go while it lifts would sink for good.
  const recovery: f64 = lanes.level > 0 ? CONTACT_RECOVERY : 0;
  const size = lanes.blockSize;
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    const load = changetype<Push>(exchange.moved).load;
    const opening = i32x4.bitmask(f32x4.gt(exchange.work, scale(load, least)));
    if (opening == 0) continue;
    exchange.work = f32x4.div(exchange.work, load);
    for (let left = opening; left; left &= left - 1) {
      const contact = changetype<Contact>(changetype<Block>(at).lane(ctz(left)).owner);
      const speed = changetype<Block>(exchange).lane(ctz(left)).read(offsetof<Exchange>("work"));
      const allowed = least - recovery * lesser(0, gapOf(contact));
      if (speed > allowed) keepShare(contact, allowed / speed);
    }
  }
}

function keepShare(contact: Contact, share: f64): void {
  const lane = contact.lane;
  takeFrom(contact.bodyA, contact, 1 - share);
  takeFrom(contact.bodyB, contact, 1 - share);
  scaleField(lane, offsetof<PointBlock>("impulse"), share);
  scaleField(lane, offsetof<PointBlock>("slideImpulse"), share);
  if (contact.lanes!.kind == LaneKind.TwoPoints)
    scaleField(lane, offsetof<TwoPointBlock>("secondImpulse"), share);
  if (contact.lanes!.hasRareFriction)
    scaleField(contact.annexLane, offsetof<AnnexBlock>("rollImpulse"), share);
}

/** A link's joints bore the load, so it is they that start with less. */
function takeFrom(body: Body, contact: Contact, share: f64): void {
  const member = body.settings.member;
  const level = contact.lanes!.level;
  if (member && body.level == level)
    member.applied = add(member.applied, scale(kickOn(contact, body), share));
  else if (level == 0) countOn(contact, body, -share);
}

/** @inline */
function scaleField(lane: Lane, field: usize, share: f64): void {
  lane.write(field, share * lane.read(field));
}
