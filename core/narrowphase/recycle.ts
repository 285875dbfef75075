// Finds, four at a time, the few contacts that need the narrow phase in this step. Keeping the
// points of pairs that have barely moved is contact recycling, an idea of Erin Catto's for Box2D.
import { Relative, gatherAdvances, localExchanges, runEnd } from "../graph/gather";
import { abs, add, cross, dot, min, mul, scale, splat, sub, zero } from "../math/wide";
import { Agenda } from "../records/agenda";
import { AnnexBlock, PointBlock, WatchBlock } from "../records/contact-blocks";
import { Block, LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";
import { NEGLIGIBLE, SLOW_TURN } from "../tuning";

/** Charges each contact for its bodies' advances. */
export function findStaleContacts(agenda: Agenda): void {
  agenda.stale.clear();
  for (let zone = 0; zone < world.watched.length; zone++) check(world.watched.at(zone), agenda);
  for (let level = 0; level < world.graphs.length; level++) {
    const graph = world.graphs.at(level);
    for (let index = 0; index < graph.length; index++) {
      if (graph.at(index).kind <= LaneKind.TwoPoints) check(graph.at(index), agenda);
    }
  }
}

function check(lanes: Lanes, agenda: Agenda): void {
  const exchanges = localExchanges();
  const watched = lanes.kind == LaneKind.Watched;
  const charged = watched ? lanes : lanes.annex!;
  const size = charged.blockSize;
  let points = lanes.start;
  for (let at = charged.start; at < charged.end;) {
    const end = runEnd(charged, at);
    gatherAdvances(at, end, size, exchanges);
    for (let exchange = exchanges; at < end; at += size, exchange = exchange.next) {
      const slack = watched
        ? spendWatched(changetype<WatchBlock>(at), exchange.moved)
        : spendSolved(changetype<AnnexBlock>(at), changetype<PointBlock>(points), exchange.moved);
      const owners = changetype<Block>(at).owners;
      agenda.stale.pushChosen(owners, i32x4.bitmask(f32x4.lt(slack, zero())));
      points += lanes.blockSize;
    }
  }
}

/** The most that turning moves the two outlines. @inline */
function turning(advance: Relative, reachA: v128, reachB: v128): v128 {
  return dot(abs(advance.angleA), abs(advance.angleB), reachA, reachB);
}

/** @inline */
function spendWatched(block: WatchBlock, advance: Relative): v128 {
  const opening = dot(advance.x, advance.y, block.normalX, block.normalY);
  const slack = sub(add(block.slack, opening), turning(advance, block.reachA, block.reachB));
  block.slack = slack;
  return slack;
}

/** @inline */
function spendSolved(annex: AnnexBlock, block: PointBlock, advance: Relative): v128 {
  const shift = add(abs(advance.x), abs(advance.y));
  let charge = add(shift, turning(advance, annex.reachA, annex.reachB));
  const turnAlike = f32x4.gt(mul(advance.angleA, advance.angleB), splat(NEGLIGIBLE as f32));
  if (v128.any_true(turnAlike)) charge = turnWithPairs(annex, block, advance, charge, turnAlike);
  const slack = sub(annex.slack, charge);
  annex.slack = slack;
  return slack;
}

/**
 * A pair that turns as one keeps its arms, so only its normal has to follow. It is charged for what is left of its move,
 * and in full from a turn at which it may be carried round: see contacts/turning.ts. Returns the lesser charge.
 */
function turnWithPairs(
  annex: AnnexBlock,
  block: PointBlock,
  advance: Relative,
  charge: v128,
  turnAlike: v128,
): v128 {
  const x = block.normalX;
  const y = block.normalY;
  const turn = v128.bitselect(advance.angleA, advance.angleB, f32x4.gt(annex.reachA, annex.reachB));
  const opening = sub(dot(x, y, advance.x, advance.y), mul(turn, sub(block.armA, block.armB)));
  const distance = sub(block.slideArmA, block.slideArmB);
  const sliding = sub(cross(x, y, advance.x, advance.y), mul(turn, distance));
  const rolling = mul(abs(sub(advance.angleB, advance.angleA)), min(annex.reachA, annex.reachB));
  // Its lane follows the chord of the arc, which is off by a share that grows with the turn.
  const isSlow = f32x4.lt(abs(turn), splat(SLOW_TURN as f32));
  const share = v128.bitselect(scale(abs(turn), 4), splat(1), isSlow);
  const left = add(add(abs(opening), abs(sliding)), add(rolling, mul(share, charge)));
  const follows = v128.and(turnAlike, f32x4.lt(left, charge));
  const sin = v128.and(turn, follows);
  const cos = sub(splat(1), scale(mul(sin, sin), 0.5));
  block.normalX = cross(x, y, sin, cos);
  block.normalY = dot(x, y, sin, cos);
  return v128.bitselect(left, charge, follows);
}
