// Ends a step by shifting bodies out of overlaps that the solver must not or cannot push out. A shift
// gives no speed. It is for two kinds of overlap:
// - One that the user has made. The solver ignores that much, since its push would launch the bodies.
// - One in which a body is crushed into an immovable or far heavier one. It would be squeezed through a
//   thin wall, since the normal flips once its middle has crossed.
// Every other contact of a shifted body only keeps it from going deeper there.
import { isWithinAssembly } from "../contacts/filter";
import { Grip, gripOf, wayOutOfHook } from "../contacts/hooks";
import { giveWay, outdatePoints } from "../contacts/lifecycle";
import { heavierOf } from "../contacts/mass-ratio";
import { measurePair } from "../contacts/measure";
import { gapOf, normalOf } from "../contacts/readings";
import { Verdict, verdictOn } from "../contacts/verdict";
import { localManifold } from "../geometry/manifold";
import { motion, project, xOf, yOf } from "../math/motion";
import { greater, inverse, lengthOf, lesser } from "../math/scalar";
import { add, scale, sub, zero } from "../math/wide";
import { List, Table } from "../memory/list";
import { localList, localTable } from "../memory/locals";
import { Agenda } from "../records/agenda";
import { freeAssemblyOf, isFree, linkOf, linksOf } from "../records/assembly";
import { Body } from "../records/body";
import { Contact, ContactTrait, Listed, Overlap } from "../records/contact";
import { AnnexBlock, TwoPointBlock, WatchBlock } from "../records/contact-blocks";
import { LaneKind, Lanes } from "../records/lanes";
import { wasTeleported, world } from "../records/world";
import { DEEPEST_OVERLAP, HAIR, PROJECTION_ROUNDS, PROJECTION_STEP } from "../tuning";
import { SAFE_DEPTH, SPECULATIVE_GAP } from "../tuning";

/** The two bodies must shift apart along a normal by at least `wanted`, which may be negative. */
@unmanaged
class Demand {
  normal: v128;
  wanted: f32;
  /** The shift so far, over mobility. It never pulls. */
  push: f32;
  /** The least shift apart that leaves the pair no deeper than it may be. */
  needed: f32;
  contact: Contact;
}

export function projectOverlaps(agenda: Agenda): void {
  const demands = localTable<Demand>();
  const shifted = localList<Body>();
  for (let index = 0; index < agenda.overlapping.length; index++)
    addDemand(demands, agenda.overlapping.at(index));
  world.shiftedBodies = demands.length > 0;
  for (let round = 0; round < PROJECTION_ROUNDS; round++) {
    for (let index = 0; index < demands.length; index++) meet(demands, index, shifted);
  }
  const eased = demands.length;
  for (let index = 0; index < eased; index++) setNeed(demands.at(index), true);
  for (let index = 0; index < shifted.length; index++) {
    shifted.at(index).impacts.shiftedBefore = world.tick + 1;
    limitShift(shifted.at(index), PROJECTION_STEP);
  }
  findCrushes(demands, shifted);
  for (let round = 0, moves = 1; round < PROJECTION_ROUNDS && moves > 0; round++) {
    moves = 0;
    const isLate = 2 * round >= PROJECTION_ROUNDS;
    for (let index = 0; index < demands.length; index++)
      moves += i32(insist(demands, index, index < eased, isLate, shifted));
  }
  for (let index = 0; index < demands.length; index++)
    settleDemand(demands.at(index), index < eased);
  for (let index = 0; index < shifted.length; index++) applyShift(shifted.at(index));
}

function findCrushes(demands: Table<Demand>, shifted: List<Body>): void {
  for (let level = 0; level < world.graphs.length; level++) {
    const graph = world.graphs.at(level);
    for (let index = 0; index < graph.length; index++) {
      const lanes = graph.at(index);
      if (lanes.hasDepthLimit) findInBlocks(lanes, demands, shifted);
    }
  }
}

function findInBlocks(lanes: Lanes, demands: Table<Demand>, shifted: List<Body>): void {
  const twoPoints = lanes.kind == LaneKind.TwoPoints;
  for (let slot = 0; slot < lanes.count; slot += 4) {
    const block = changetype<TwoPointBlock>(lanes.lane(slot));
    const deepest = changetype<AnnexBlock>(lanes.annex!.lane(slot)).deepest;
    const gap = twoPoints ? f32x4.pmin(block.gap, block.secondGap) : block.gap;
    for (let deep = i32x4.bitmask(f32x4.lt(gap, deepest)); deep; deep &= deep - 1) {
      const contact = changetype<Contact>(block.lane(ctz(deep)).owner);
      addDemand(demands, contact);
      if (contact.isBetweenDynamic)
        makeFirm(heavierOf(contact.bodyA, contact.bodyB), demands, shifted);
    }
  }
}

/** It then gives way only to what an immovable body has pushed. */
function makeFirm(body: Body, demands: Table<Demand>, shifted: List<Body>): void {
  body.impacts.firmness = i32.MAX_VALUE / 2;
  shift(body, zero(), demands, shifted);
}

/** How far a solved contact is past the deepest that it may be. */
function excessOf(contact: Contact): f64 {
  return contact.annexLane.read(offsetof<AnnexBlock>("deepest")) - gapOf(contact);
}

function addDemand(demands: Table<Demand>, contact: Contact): void {
  if (!contact.lanes || contact.isSensor || contact.passes || contact.isListed(Listed.Projected))
    return;
  const lane = contact.lane;
  let normal = zero();
  let wanted: f64 = 0;
  const grip = gripOf(contact);
  if (grip == Grip.Hook) {
    contact.overlap = Overlap.Hooked;
    normal = wayOutOfHook(contact, normalOf(contact));
    wanted = 2 * PROJECTION_STEP * contact.size;
  } else if (contact.isSolved) {
    normal = normalOf(contact);
    // A body that the user turns back after each step would otherwise walk in faster than it is shifted out.
    const advance = project(normal, sub(contact.bodyA.path.delta, contact.bodyB.path.delta));
    // Joints would undo a shift between their own bodies, and pump the contact up.
    const staysAsItIs = isWithinAssembly(contact) || grip == Grip.Snug;
    const opening = staysAsItIs
      ? 0
      : lesser(contact.ignoredDepth, 2 * PROJECTION_STEP * contact.size + greater(0, advance));
    wanted = greater(opening > 0 ? opening : -greater(0, gapOf(contact)), excessOf(contact));
  } else {
    normal = motion(
      lane.read(offsetof<WatchBlock>("normalX")),
      lane.read(offsetof<WatchBlock>("normalY")),
      0,
    );
    wanted = -lane.read(offsetof<WatchBlock>("slack")) - SPECULATIVE_GAP * contact.size;
    if (wanted > 0) {
      if (contact.isBetweenDynamic) return;
      // Its axis is used up or forgotten, and it may be the very wall that the body would be shifted through.
      const manifold = localManifold();
      measurePair(contact, contact.bodyA.path.delta, contact.bodyB.path.delta, manifold);
      if (verdictOn(contact, manifold) >= Verdict.Inside) return;
      normal = motion(manifold.normalX, manifold.normalY, 0);
      wanted = -greater(0, manifold.gap);
    }
  }
  contact.setListed(Listed.Projected, true);
  const demand = demands.add();
  demand.normal = normal;
  demand.wanted = wanted as f32;
  demand.push = 0;
  demand.contact = contact;
  setNeed(demand, false);
}

/** Easing takes no pair deeper. A crush may, as far as any pair may go. */
function setNeed(demand: Demand, eased: bool): void {
  const contact = demand.contact;
  let needed = lesser(demand.wanted, 0);
  const body = contact.dynamicBody;
  if (contact.ignoredDepth > 0 && wasTeleported(contact.otherBody(body)) && isFree(body))
    needed = contact.ignoredDepth;
  // With no lane, a body that is deep in a one-way shape would be taken for one that passes it.
  if (!eased && (contact.isSolved || !contact.has(ContactTrait.OneWay)))
    needed = lesser(
      0,
      -DEEPEST_OVERLAP * contact.size - (contact.isSolved ? gapOf(contact) : -needed),
    );
  demand.needed = (contact.isSolved ? greater(needed, excessOf(contact)) : needed) as f32;
}

/** By the root of its mass. By the mass itself, a grain that is wedged inside a boulder would take minutes to lift it. */
function mobilityOf(body: Body): f64 {
  const whole = freeAssemblyOf(body);
  if (!body.isAwake || !isFree(body)) return 0;
  return Math.sqrt(whole ? 1 / whole.mass : body.sim.plainInverseMass);
}

/** An assembly that is free to move is eased as a whole, so that its joints stay closed. */
function ease(body: Body, change: v128, demands: Table<Demand>, shifted: List<Body>): void {
  for (let index = 0, count = linksOf(body); index < count; index++)
    shift(linkOf(body, index), change, demands, shifted);
}

/** Shifts both bodies, each by its share of the mobility. */
function meet(demands: Table<Demand>, index: i32, shifted: List<Body>): void {
  const demand = demands.at(index);
  const contact = demand.contact;
  const a = contact.bodyA;
  const b = contact.bodyB;
  const normal = demand.normal;
  const lacking = demand.wanted - project(normal, sub(b.impacts.shift, a.impacts.shift));
  if (demand.push == 0 && lacking < HAIR * contact.size) return;
  const ofA = mobilityOf(a);
  const ofB = mobilityOf(b);
  const change = greater(lacking * inverse(ofA + ofB), -demand.push);
  demand.push += change as f32;
  if (ofA > 0) ease(a, scale(normal, -change * ofA), demands, shifted);
  if (ofB > 0) ease(b, scale(normal, change * ofB), demands, shifted);
}

function firmnessOf(body: Body): i32 {
  return body.isDynamic ? body.impacts.firmness : i32.MAX_VALUE;
}

/**
 * Makes sure that no pair ends deeper than it may be. What cannot give way has the last word, and passes
 * it on: of two bodies, the one that is further from it moves, whatever its mass. Returns whether it does.
 */
function insist(
  demands: Table<Demand>,
  index: i32,
  isEased: bool,
  isLate: bool,
  shifted: List<Body>,
): bool {
  const demand = demands.at(index);
  const contact = demand.contact;
  const a = contact.bodyA;
  const b = contact.bodyB;
  const lacking = demand.needed - project(demand.normal, sub(b.impacts.shift, a.impacts.shift));
  if (lacking < HAIR * contact.size) return false;
  const firmA = firmnessOf(a);
  const firmB = firmnessOf(b);
  const yielding = firmA < firmB ? a : b;
  // A sleeper is no wall. The overlap wakes it in the next step.
  if (firmA == firmB || !yielding.isAwake) return false;
  const pusher = contact.otherBody(yielding);
  const isMoving = pusher.isAwake || wasTeleported(pusher);
  if (!pusher.isDynamic && !isMoving) yielding.impacts.isWalled = true;
  const isCrushed = isLate && yielding.impacts.isWalled && lacking > SPECULATIVE_GAP * contact.size;
  // A wall and a kinematic body would push it to and fro for ever, and press it out of the world.
  if (!pusher.isDynamic && isMoving && isCrushed) {
    giveWay(contact);
    demand.needed = -Infinity;
    return false;
  }
  yielding.impacts.firmness = max(firmA, firmB) - 1;
  const change = scale(demand.normal, yielding == a ? -lacking : lacking);
  // One link alone would be torn further from the others in each step that they are eased.
  if (isEased) ease(yielding, change, demands, shifted);
  else shift(yielding, change, demands, shifted);
  return true;
}

function shift(body: Body, change: v128, demands: Table<Demand>, shifted: List<Body>): void {
  body.impacts.shift = add(body.impacts.shift, body.allowed(change));
  if (body.impacts.projected) return;
  body.impacts.projected = true;
  shifted.push(body);
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece))
      addDemand(demands, contact);
  }
}

/** Easing back along the way that it came does not count. A crush gets no such leeway, since others have followed it in. */
function limitShift(body: Body, sizes: f64): void {
  const shift = body.impacts.shift;
  const whole = freeAssemblyOf(body);
  const length = lengthOf(xOf(shift), yOf(shift));
  const back = greater(0, -project(shift, body.path.delta) * inverse(length));
  const leeway = whole || body.impacts.firmness > 0 ? 0 : back;
  const share = (sizes * (whole ? whole.size : body.size) + leeway) / length;
  if (share < 1) body.impacts.shift = scale(shift, share);
}

/** The solver goes on ignoring what is left of an overlap, and what easing bodies apart has added to it. */
function settleDemand(demand: Demand, eased: bool): void {
  const contact = demand.contact;
  contact.setListed(Listed.Projected, false);
  if (!contact.isSolved) return;
  const opened = project(
    normalOf(contact),
    sub(contact.bodyB.impacts.shift, contact.bodyA.impacts.shift),
  );
  if (eased) contact.ignoredDepth = greater(0, contact.ignoredDepth - opened) as f32;
  outdatePoints(contact);
}

function applyShift(body: Body): void {
  // The lane of a fast spinner can claim any depth, and a wall that is further off has no contact to stop the shift.
  limitShift(body, SAFE_DEPTH);
  body.path.delta = add(body.path.delta, body.impacts.shift);
  body.impacts.shift = zero();
  body.impacts.projected = false;
  body.impacts.isWalled = false;
  body.impacts.firmness = 0;
  if (body.isLink) body.settings.assembly!.isShifted = true;
}
