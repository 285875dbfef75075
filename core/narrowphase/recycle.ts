// Finds, four at a time, the few contacts that need the narrow phase in this step. Keeping the
// points of pairs that have barely moved is contact recycling, an idea of Erin Catto's for Box2D.
import { Relative, gatherAdvances, localExchanges, runEnd } from "../graph/gather";
import { abs, add, dot, sub, zero } from "../math/wide";
import { Agenda } from "../records/agenda";
import { AnnexBlock, WatchBlock } from "../records/contact-blocks";
import { Block, LaneKind, Lanes } from "../records/lanes";
import { world } from "../records/world";

/** Charges each contact for its bodies' advances. */
export function findStaleContacts(agenda: Agenda): void {
  agenda.stale.clear();
  for (let zone = 0; zone < world.watched.length; zone++) check(world.watched.at(zone), agenda);
  for (let level = 0; level < world.graphs.length; level++) {
    const graph = world.graphs.at(level);
    for (let index = 0; index < graph.length; index++) {
      if (graph.at(index).kind <= LaneKind.TwoPoints) check(graph.at(index).annex!, agenda);
    }
  }
}

function check(lanes: Lanes, agenda: Agenda): void {
  const exchanges = localExchanges();
  const size = lanes.blockSize;
  const watched = lanes.kind == LaneKind.Watched;
  for (let at = lanes.start; at < lanes.end;) {
    const end = runEnd(lanes, at);
    gatherAdvances(at, end, size, exchanges);
    for (let exchange = exchanges; at < end; at += size, exchange = exchange.next) {
      const slack = watched
        ? spendWatched(changetype<WatchBlock>(at), exchange.moved)
        : spendSolved(changetype<AnnexBlock>(at), exchange.moved);
      const owners = changetype<Block>(at).owners;
      agenda.stale.pushChosen(owners, i32x4.bitmask(f32x4.lt(slack, zero())));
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
function spendSolved(block: AnnexBlock, advance: Relative): v128 {
  const shift = add(abs(advance.x), abs(advance.y));
  const slack = sub(block.slack, add(shift, turning(advance, block.reachA, block.reachB)));
  block.slack = slack;
  return slack;
}
