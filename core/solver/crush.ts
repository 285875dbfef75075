// A body that is crushed harder than the solver can hold would be squeezed through a thin wall, since
// the normal flips once its middle has crossed. So it is put back before the next step looks.
import { gapOf } from "../contacts/readings";
import { along, motion } from "../math/motion";
import { add, min, scale, zero } from "../math/wide";
import { List } from "../memory/list";
import { localList } from "../memory/locals";
import { Body } from "../records/body";
import { Contact } from "../records/contact";
import { AnnexBlock, PointBlock, TwoPointBlock } from "../records/contact-blocks";
import { LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";

export function rescueCrushedBodies(): void {
  const rescued = localList<Body>();
  for (let level = 0; level < world.graphs.length; level++) {
    const graph = world.graphs.at(level);
    for (let index = 0; index < graph.length; index++) {
      const lanes = graph.at(index);
      if (lanes.kind <= LaneKind.TwoPoints && lanes.touchesGround) check(lanes, rescued);
    }
  }
  while (rescued.length > 0) {
    const body = rescued.pop();
    body.path.delta = add(body.path.delta, body.impacts.pushBack);
    body.impacts.pushBack = zero();
  }
}

function check(lanes: Lanes, rescued: List<Body>): void {
  const twoPoints = lanes.kind == LaneKind.TwoPoints;
  for (let slot = 0; slot < lanes.count; slot += 4) {
    const block = changetype<TwoPointBlock>(lanes.lane(slot));
    const deepest = changetype<AnnexBlock>(lanes.annex!.lane(slot)).deepest;
    const gap = twoPoints ? min(block.gap, block.secondGap) : block.gap;
    for (let deep = i32x4.bitmask(f32x4.lt(gap, deepest)); deep; deep &= deep - 1) {
      rescue(changetype<Contact>(block.lane(ctz(deep)).owner), rescued);
    }
  }
}

function rescue(contact: Contact, rescued: List<Body>): void {
  const lane = contact.lane;
  const excess = contact.annexLane.read(offsetof<AnnexBlock>("deepest")) - gapOf(contact);
  const amount = contact.bodyA.isDynamic ? -excess : excess;
  const body = contact.bodyA.isDynamic ? contact.bodyA : contact.bodyB;
  const x = amount * lane.read(offsetof<PointBlock>("normalX"));
  const y = amount * lane.read(offsetof<PointBlock>("normalY"));
  // Two walls that press on the same side need only one move between them.
  const done = along(body.impacts.pushBack, x, y) / (amount * amount);
  if (done >= 1) return;
  const shift = scale(motion(x, y, 0), 1 - Math.max(0, done));
  if (!v128.any_true(body.impacts.pushBack)) rescued.push(body);
  body.impacts.pushBack = add(body.impacts.pushBack, shift);
}
