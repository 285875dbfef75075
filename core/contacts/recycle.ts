// Finds, four at a time, the few contacts that need the narrow phase in this step. Keeping the
// points of pairs that have barely moved is contact recycling, an idea of Erin Catto's for Box2D.
import { abs, add, dot, highHalves, lowHalves, sub, zero } from "../math/wide";
import { List } from "../memory/list";
import { ADVANCE, SIDE_A, SIDE_B, angles, firstPair, secondPair } from "../solver/gather";
import { Block, LaneKind, Lanes } from "../solver/lanes";
import { world } from "../world";
import { Contact, PointBlock, WatchBlock } from "./contact";

export function findStaleContacts(stale: List<Contact>): void {
  checkWatched(world.watched, stale);
  for (let level = 0; level < world.graphs.length; level++) {
    const graph = world.graphs.at(level);
    for (let index = 0; index < graph.length; index++) {
      if (graph.at(index).kind <= LaneKind.TwoPoints) checkSolved(graph.at(index), stale);
    }
  }
}

/** The most that turning moves the two outlines. @inline */
function turning(block: Block, reachA: v128, reachB: v128): v128 {
  const turnA = abs(angles(block, SIDE_A, ADVANCE));
  return dot(turnA, abs(angles(block, SIDE_B, ADVANCE)), reachA, reachB);
}

/** @inline */
function listSpent(block: Block, slack: v128, stale: List<Contact>): void {
  for (let spent = i32x4.bitmask(f32x4.lt(slack, zero())); spent; spent &= spent - 1) {
    stale.push(changetype<Contact>(block.lane(ctz(spent)).owner));
  }
}

function checkWatched(lanes: Lanes, stale: List<Contact>): void {
  for (let at = lanes.start, end = lanes.end; at < end; at += offsetof<WatchBlock>()) {
    const block = changetype<WatchBlock>(at);
    const low = firstPair(block, ADVANCE);
    const high = secondPair(block, ADVANCE);
    const opening = dot(lowHalves(low, high), highHalves(low, high), block.normalX, block.normalY);
    const slack = sub(add(block.slack, opening), turning(block, block.reachA, block.reachB));
    block.slack = slack;
    listSpent(block, slack, stale);
  }
}

function checkSolved(lanes: Lanes, stale: List<Contact>): void {
  for (let at = lanes.start, end = lanes.end; at < end; at += lanes.blockSize) {
    const block = changetype<PointBlock>(at);
    const low = abs(firstPair(block, ADVANCE));
    const high = abs(secondPair(block, ADVANCE));
    const shift = add(lowHalves(low, high), highHalves(low, high));
    const slack = sub(block.slack, add(shift, turning(block, block.reachA, block.reachB)));
    block.slack = slack;
    block.stepImpulse = zero();
    listSpent(block, slack, stale);
  }
}
