// Keeps the bodies' warm starts in step with a lane that changes in mid-step. Its old impulse would
// otherwise be replayed, perhaps along an old normal, and add energy.
import { motion } from "../math/motion";
import { mul, scale, sub } from "../math/wide";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { AnnexBlock, PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { Phase, world } from "../records/world";
import { hasTwoPoints, loadOf } from "./readings";

/** The velocity that a solved contact's impulses give one of its bodies. */
export function kickOn(contact: Contact, body: Body): v128 {
  const lane = contact.lane;
  const isA = body == contact.bodyA;
  const slide = lane.read(offsetof<PointBlock>("slideImpulse"));
  let push = lane.read(offsetof<PointBlock>("impulse"));
  let turn =
    push * lane.read(isA ? offsetof<PointBlock>("armA") : offsetof<PointBlock>("armB")) +
    slide * lane.read(isA ? offsetof<PointBlock>("slideArmA") : offsetof<PointBlock>("slideArmB"));
  if (contact.lanes!.hasRareFriction)
    turn += contact.annexLane.read(offsetof<AnnexBlock>("rollImpulse"));
  if (hasTwoPoints(contact)) {
    const second = lane.read(offsetof<TwoPointBlock>("secondImpulse"));
    const arm = isA ? offsetof<TwoPointBlock>("secondArmA") : offsetof<TwoPointBlock>("secondArmB");
    push += second;
    turn += second * lane.read(arm);
  }
  const normalX = lane.read(offsetof<PointBlock>("normalX"));
  const normalY = lane.read(offsetof<PointBlock>("normalY"));
  const impulse = motion(normalX * push - normalY * slide, normalY * push + normalX * slide, turn);
  return scale(mul(impulse, body.sim.inverseMass), isA ? -1 : 1);
}

/** Adds a share of a solved contact's impulses to one body's next warm start. */
export function countOn(contact: Contact, body: Body, share: f64): void {
  if (body.isDynamic)
    body.state.unconstrained = sub(body.state.unconstrained, scale(kickOn(contact, body), share));
}

/** The same for both bodies. A step's first warm start is made from the lanes. @inline */
export function countInWarmStart(contact: Contact, share: f64): void {
  if (world.phase == Phase.Substeps) countOnBoth(contact, share);
}

/** Fine levels and assemblies have warm starts of their own. */
function countOnBoth(contact: Contact, share: f64): void {
  const lanes = contact.lanes!;
  if (lanes.level > 0 || lanes.isDirect || loadOf(contact) == 0) return;
  countOn(contact, contact.bodyA, share);
  countOn(contact, contact.bodyB, share);
}
