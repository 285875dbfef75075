// Two things of several pieces or links can be hooked through each other, so that each overlap is eased out only by
// deepening another. Such things are drawn apart through each other.
import { along, motion, project, xOf, yOf } from "../math/motion";
import { lengthOf } from "../math/scalar";
import { abs, add, scale, sub, zero } from "../math/wide";
import { linkOf, linksOf } from "../records/assembly";
import { Body } from "../records/body";
import { Contact, Overlap } from "../records/contact";
import { BURIED_DEPTH, TOUCHING_GAP } from "../tuning";
import { isWithinAssembly } from "./filter";
import { gapOf, normalOf } from "./readings";

/** Whether one of its things' overlaps is known to be a hook, or opposes this contact with much to take out between them. */
export function isHooked(contact: Contact): bool {
  if (!contact.isSolved) return false;
  // Two figures cannot be drawn out of each other in a heap, and would only sink in meanwhile.
  const inFigure = contact.hasOneLink;
  const isSimple = min(contact.bodyA.pieceCount, contact.bodyB.pieceCount) < 2 && !inFigure;
  if (isSimple || !contact.isBetweenDynamic || isWithinAssembly(contact)) return false;
  if (!inFigure && leadsDeeper(contact)) return true;
  const own = linksOf(contact.bodyB) < linksOf(contact.bodyA) ? contact.bodyB : contact.bodyA;
  const met = linkOf(contact.otherBody(own), 0);
  for (let index = 0, count = linksOf(own); index < count; index++) {
    const body = linkOf(own, index);
    for (let piece = body.firstPiece; piece; piece = piece!.next) {
      for (let other = piece.firstContact; other; other = other!.nextOf(piece)) {
        if (!other.isSolved || linkOf(other.otherBody(body), 0) != met) continue;
        if (other.overlap == Overlap.Hooked) return true;
        const sign: f64 = (other.bodyA == body) == (contact.bodyA == own) ? 1 : -1;
        if (opposes(contact, other, sign, inFigure)) return true;
      }
    }
  }
  return false;
}

/**
 * For a pair that is deep in each other. In the middle of a blow, a grip from two sides is not yet a tangle. In far finer
 * substeps no blow goes so deep, and the grip would hold more energy than the whole scene.
 */
export function isStuck(contact: Contact): bool {
  if (!contact.isSolved || !contact.hasOneLink) return false;
  const travel = add(abs(contact.bodyA.plan.travel), abs(contact.bodyB.plan.travel));
  const isStill = along(travel, 1, 1) < TOUCHING_GAP * contact.size;
  return (isStill || contact.lanes!.level > 1) && isHooked(contact);
}

/** Between two pieces that were placed half in each other, the shortest way out can lead their bodies further together. */
function leadsDeeper(contact: Contact): bool {
  const isDeep = contact.ignoredDepth > max(contact.pieceA.size, contact.pieceB.size);
  return isDeep && project(normalOf(contact), wayOutOfHook(contact)) < 0;
}

function opposes(contact: Contact, other: Contact, sign: f64, inFigure: bool): bool {
  const placed = contact.ignoredDepth + other.ignoredDepth;
  const isTangled =
    inFigure &&
    gapOf(contact) < -BURIED_DEPTH * contact.size &&
    gapOf(other) < -BURIED_DEPTH * other.size;
  return (
    (isTangled || placed >= BURIED_DEPTH * other.size) &&
    sign * project(normalOf(contact), normalOf(other)) < 0
  );
}

/** From the middle of A's thing towards that of B's. */
export function wayOutOfHook(contact: Contact): v128 {
  const way = sub(middleOf(contact.bodyB, contact.bodyA), middleOf(contact.bodyA, contact.bodyA));
  const length = lengthOf(xOf(way), yOf(way));
  return length > 0 ? scale(way, 1 / length) : motion(1, 0, 0);
}

function middleOf(link: Body, origin: Body): v128 {
  let sum = zero();
  for (let index = 0; index < linksOf(link); index++) {
    const body = linkOf(link, index);
    sum = add(sum, motion(body.sim.x - origin.sim.x, body.sim.y - origin.sim.y, 0));
  }
  return scale(sum, 1.0 / linksOf(link));
}
