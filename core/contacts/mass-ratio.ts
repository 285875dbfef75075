// Finds the contacts in which a heavy body bears down on a light one.
import { along, xOf } from "../math/motion";
import { greater, lesser } from "../math/scalar";
import { add, scale } from "../math/wide";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { PointBlock } from "../records/contact-blocks";
import { Lane } from "../records/lanes";
import { world } from "../records/world";
import { BEARING_STEPS, CRUSHING_RATIO } from "../tuning";

/** 0 unless both are dynamic. @inline */
export function massRatio(a: Body, b: Body): f64 {
  const heavier = lesser(xOf(a.sim.inverseMass), xOf(b.sim.inverseMass));
  return heavier > 0 ? greater(xOf(a.sim.inverseMass), xOf(b.sim.inverseMass)) / heavier : 0;
}

/** Whether the heavier body of a contact bears down on the lighter, and not the other way round. */
export function bearsDown(lane: Lane): bool {
  const heavyIsA = xOf(lane.bodyA.sim.inverseMass) < xOf(lane.bodyB.sim.inverseMass);
  const heavy = heavyIsA ? lane.bodyA : lane.bodyB;
  const heading = add(
    heavy.state.velocity,
    scale(heavy.plan.acceleration, BEARING_STEPS * world.timeStep),
  );
  const normalX = lane.read(offsetof<PointBlock>("normalX"));
  const normalY = lane.read(offsetof<PointBlock>("normalY"));
  return along(heading, normalX, normalY) * (heavyIsA ? 1 : -1) > 0;
}

/** @inline */
export function isCrushing(contact: Contact): bool {
  return (
    massRatio(contact.bodyA, contact.bodyB) > CRUSHING_RATIO &&
    contact.lanes!.level == 0 &&
    bearsDown(contact.lane)
  );
}
