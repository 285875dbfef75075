// Two things of several pieces or links can be hooked through each other, so that each overlap is eased out only by
// deepening another. Such things are drawn apart through each other.
import { Frame } from "../geometry/frame";
import { Manifold } from "../geometry/manifold";
import { along, angleOf, motion, project, xOf, yOf } from "../math/motion";
import { lengthOf } from "../math/scalar";
import { abs, add, mul, neg, scale, sub, zero } from "../math/wide";
import { localRecord } from "../memory/locals";
import { isFree, isTiedDown, linkOf, linksOf } from "../records/assembly";
import { Body } from "../records/body";
import { Contact, Overlap } from "../records/contact";
import { Piece } from "../records/shape";
import { BURIED_DEPTH, FEW_LINKS, TOUCHING_GAP } from "../tuning";
import { isWithinAssembly, jointForbids } from "./filter";
import { gapOf, normalOf } from "./readings";

/** The cosine of 120°. Two normals that are further apart leave no shift that opens both by much. */
const FACING: f64 = -0.5;

/** How a contact stands to the others between the same two things. */
export const enum Grip {
  None,
  /** One faces it, as in a fit that is a little too tight. Easing either would deepen the other. */
  Snug,
  /** One is known to be a hook, or opposes it while it is deep. */
  Hook,
}

/**
 * An address that stands for the thing which a piece belongs to. All that is tied down stays in one place, and so is one thing.
 * Each piece of a wall is a thing of its own, so that the way through a platform does not lead through the floor.
 */
function thingOf(piece: Piece): usize {
  const body = piece.body;
  if (!body.isDynamic) return changetype<usize>(piece);
  return isTiedDown(body) ? 0 : changetype<usize>(linkOf(body, 0));
}

function hasOnePiece(body: Body): bool {
  return body.isDynamic && body.pieceCount < 2;
}

export function gripOf(contact: Contact): Grip {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const inFigure = contact.hasLink;
  const isSimple = !inFigure && (hasOnePiece(a) || hasOnePiece(b));
  if (!contact.isSolved || isSimple || isWithinAssembly(contact)) return Grip.None;
  const own = (isFree(a) == isFree(b) ? linksOf(b) < linksOf(a) : isFree(b)) ? b : a;
  const isWall = !contact.isBetweenDynamic;
  // Each link of a long rope lies on the floor, and would look at all the others.
  if (!isFree(own) || (isWall && linksOf(own) > FEW_LINKS)) return Grip.None;
  if (!inFigure && !isWall && leadsDeeper(contact)) return Grip.Hook;
  // Two figures that a blow has tangled lie in a heap, where they cannot be drawn out and would only sink in meanwhile.
  const mayHook = !inFigure || contact.hasOneLink || contact.overlap == Overlap.Eased;
  const met = thingOf(own == a ? contact.pieceB : contact.pieceA);
  let grip = Grip.None;
  for (let index = 0, count = linksOf(own); index < count; index++) {
    const body = linkOf(own, index);
    for (let piece = body.firstPiece; piece; piece = piece!.next) {
      for (let other = piece.firstContact; other; other = other!.nextOf(piece)) {
        if (!other.isSolved || thingOf(other.otherPiece(piece)) != met) continue;
        if (other.overlap == Overlap.Hooked) return Grip.Hook;
        const sign: f64 = (other.bodyA == body) == (contact.bodyA == own) ? 1 : -1;
        const alignment = sign * project(normalOf(contact), normalOf(other));
        if (mayHook && alignment < 0 && areDeep(contact, other)) return Grip.Hook;
        if (alignment >= FACING) continue;
        // The joint between them was made in the wall.
        if (isWall && contact.ignoredDepth > 0 && jointForbids(own, body)) return Grip.Hook;
        grip = Grip.Snug;
      }
    }
  }
  return grip;
}

/**
 * For a pair that is deep in each other. In the middle of a blow, a grip from two sides is not yet a tangle. In far finer
 * substeps no blow goes so deep, and the grip would hold more energy than the whole scene.
 */
export function isStuck(contact: Contact): bool {
  if (!contact.isSolved || !contact.hasOneLink) return false;
  const travel = add(abs(contact.bodyA.plan.travel), abs(contact.bodyB.plan.travel));
  const isStill = along(travel, 1, 1) < TOUCHING_GAP * contact.size;
  return (isStill || contact.lanes!.level > 1) && gripOf(contact) == Grip.Hook;
}

/** Between two pieces that were placed half in each other, the shortest way out can lead their bodies further together. */
function leadsDeeper(contact: Contact): bool {
  const isDeep = contact.ignoredDepth > max(contact.pieceA.size, contact.pieceB.size);
  return isDeep && project(normalOf(contact), wayOutOfHook(contact, normalOf(contact))) < 0;
}

/** A fit that was made too tight by less than half the thinner one's thickness still has a right side to each piece. */
function areDeep(contact: Contact, other: Contact): bool {
  const isTangled =
    contact.hasOneLink &&
    gapOf(contact) < -BURIED_DEPTH * contact.size &&
    gapOf(other) < -BURIED_DEPTH * other.size;
  return isTangled || contact.ignoredDepth > contact.size;
}

/** Every contact of a hook pushes along the way out. Their own normals would grip, and drive the things back in. */
export function aimOutOfHook(contact: Contact, manifold: Manifold): void {
  const way = wayOutOfHook(contact, motion(manifold.normalX, manifold.normalY, 0));
  if (manifold.count == 2) manifold.keepCloserPoint();
  manifold.normalX = xOf(way);
  manifold.normalY = yOf(way);
}

/**
 * From A's thing towards B's, along the axis that best parts their links. That is Fisher's linear discriminant, so two
 * long things that lie in each other part sideways. A wall is left along its `normal`, on the side of the thing's middle.
 */
export function wayOutOfHook(contact: Contact, normal: v128): v128 {
  const a = contact.bodyA;
  const b = contact.bodyB;
  const middleA = middleOf(contact.pieceA, a);
  const middleB = middleOf(contact.pieceB, a);
  const way = sub(middleB, middleA);
  if (!contact.isBetweenDynamic) return project(normal, way) < 0 ? neg(normal) : normal;
  const spread = add(spreadOf(a, a, middleA), spreadOf(b, a, middleB));
  const thickness = (a.size + b.size) * (a.size + b.size);
  const x = (yOf(spread) + thickness) * xOf(way) - angleOf(spread) * yOf(way);
  const y = (xOf(spread) + thickness) * yOf(way) - angleOf(spread) * xOf(way);
  const length = lengthOf(x, y);
  return length > 0 ? motion(x / length, y / length, 0) : motion(1, 0, 0);
}

function placeOf(body: Body, origin: Body): v128 {
  return motion(body.sim.x - origin.sim.x, body.sim.y - origin.sim.y, 0);
}

function middleOf(piece: Piece, origin: Body): v128 {
  const link = piece.body;
  if (!link.isDynamic) {
    const frame = localRecord<Frame>();
    frame.place(piece, zero());
    return motion(frame.x - origin.sim.x, frame.y - origin.sim.y, 0);
  }
  let sum = zero();
  for (let index = 0; index < linksOf(link); index++)
    sum = add(sum, placeOf(linkOf(link, index), origin));
  return scale(sum, 1.0 / linksOf(link));
}

/** The means of x², y² and xy about the middle. */
function spreadOf(link: Body, origin: Body, middle: v128): v128 {
  let sum = zero();
  for (let index = 0; index < linksOf(link); index++) {
    const arm = sub(placeOf(linkOf(link, index), origin), middle);
    sum = add(sum, mul(f32x4.shuffle(arm, arm, 0, 1, 0, 3), f32x4.shuffle(arm, arm, 0, 1, 1, 3)));
  }
  return scale(sum, 1.0 / linksOf(link));
}
