// A light body passes on only a little load in each pass, so the load that stops a heavy one builds up
// over several substeps, and would take as long to fade: it would throw the heavy body back like a spring.
// So a contact that opens under a load starts the next substep with less. That changes no velocity.
import { countOn, kickOn } from "../contacts/warm-start";
import { Exchange } from "../graph/gather";
import { add, mul, scale, splat } from "../math/wide";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { AnnexBlock, PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { Block, Lane, LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { RELEASE_SPEED } from "../tuning";
import { Push } from "./contact-passes";

/** For a run of blocks that has just been relaxed. */
export function releaseLoads(lanes: Lanes, start: usize, end: usize, exchanges: Exchange): void {
  const speed = splat((RELEASE_SPEED * world.stillSpeed) as f32);
  const size = lanes.blockSize;
  for (let at = start, exchange = exchanges; at < end; at += size, exchange = exchange.next) {
    const allowed = mul(changetype<Push>(exchange.moved).load, speed);
    const opening = i32x4.bitmask(f32x4.gt(exchange.work, allowed));
    if (opening == 0) continue;
    exchange.work = f32x4.div(allowed, exchange.work);
    for (let left = opening; left; left &= left - 1) {
      const share = changetype<Block>(exchange).lane(ctz(left)).read(offsetof<Exchange>("work"));
      keepShare(changetype<Contact>(changetype<Block>(at).lane(ctz(left)).owner), share);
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
