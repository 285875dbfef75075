// Keeps each piece in its tree, in a box that holds its path through the step.
import { fetchOutlines } from "../bodies/prefetch";
import { Frame, boundsOf } from "../geometry/frame";
import { boxAround, contains, inflate, sweptBox } from "../math/box";
import { angleOf, xOf, yOf } from "../math/motion";
import { greater, lesser, within } from "../math/scalar";
import { abs, greatestLane, max, min, scale, sub } from "../math/wide";
import { List } from "../memory/list";
import { localList, localRecord } from "../memory/locals";
import { FETCH_BATCH, firstWord, keepRead, secondLine } from "../memory/prefetch";
import { Body, BodyType } from "../records/body";
import { Piece } from "../records/shape";
import { world } from "../records/world";
import { rebuildIfWorn } from "../trees/rebuild";
import { insertPiece, refit, removePiece, treeOf } from "../trees/tree";
import { BOX_MARGIN, BOX_OVERSIZE, BOX_REACH_AHEAD, BOX_STEPS_AHEAD } from "../tuning";
import { SPECULATIVE_GAP } from "../tuning";
import { pairUpAll, startContacts } from "./pairs";

/** Gives each awake piece a box that holds its path through this step, and pairs up the new boxes. */
export function updatePairs(): void {
  const cramped = localList<Body>();
  const regrown = localList<Piece>();
  rebuildIfWorn(world.staticTree);
  rebuildIfWorn(world.movingTree);
  findCrampedBodies(cramped);

  for (let start = 0; start < cramped.length; start += FETCH_BATCH) {
    const end = start + FETCH_BATCH < cramped.length ? start + FETCH_BATCH : cramped.length;
    const done = regrown.length;
    fetchOutlines(cramped, start, end);
    for (let index = start; index < end; index++) updateBoxes(cramped.at(index), regrown);
    refitRegrown(done, regrown);
  }
  pairUpAll(regrown);
}

/** Lists the bodies that have used up the margins of their boxes. */
function findCrampedBodies(cramped: List<Body>): void {
  const awake = world.awake;

  let end = cramped.append(awake.size);
  for (let index = 0, count = awake.length; index < count; index++) {
    const body = awake.at(index);
    const boxMargin = body.boxMargin - (furthestMove(body, body.plan.advance) as f32);
    body.boxMargin = boxMargin;
    store<usize>(end, changetype<usize>(body));
    end += usize(boxMargin < 0) << 2;
  }
  cramped.size = end - cramped.start;
}

/** Enters the new boxes, from this one on, in the tree. */
function refitRegrown(start: i32, regrown: List<Piece>): void {
  const end = regrown.length;
  let sum = 0;
  for (let index = start; index < end; index++) {
    const node = regrown.at(index).parent!;
    sum += firstWord(node) + secondLine(node);
  }
  for (let index = start; index < end; index++) {
    const piece = regrown.at(index);
    const above = piece.parent!.parent;
    if (above) sum += firstWord(above) + secondLine(above);
    piece.parent!.setBox(piece.slot, piece.box);
  }
  keepRead(sum);
  for (let index = start; index < end; index++) refit(regrown.at(index).parent!);
}

/** The most that a displacement moves a side of a box around the body. @inline */
export function furthestMove(body: Body, displacement: v128): f64 {
  const amounts = abs(displacement);
  return greater(xOf(amounts), yOf(amounts)) + angleOf(amounts) * body.reach;
}

/** The box that a piece needs to move on by `path` from where it is now. */
function neededBox(piece: Piece, path: v128): v128 {
  const frame = localRecord<Frame>();
  frame.placeInline(piece, piece.body.path.delta);
  const turned = inflate(boundsOf(piece, frame), Math.abs(angleOf(path)) * piece.reach);
  // However it turns, it stays within a circle about its body's centre.
  const bounds = max(turned, boxAround(frame.centerX, frame.centerY, piece.reach + piece.radius));
  // A step's end counts on this much room for the whole body, whose size a thin sensor does not set.
  const size = piece.body.isDynamic ? greater(piece.size, piece.body.size) : piece.size;
  return sweptBox(inflate(bounds, SPECULATIVE_GAP * size), path);
}

function updateBoxes(body: Body, regrown: List<Piece>): void {
  let boxMargin: f64 = Infinity;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    const needed = neededBox(piece, body.plan.travel);
    const padding = BOX_MARGIN * piece.size;
    const steps = within(
      (BOX_REACH_AHEAD * piece.size) / furthestMove(body, body.plan.travel),
      0,
      BOX_STEPS_AHEAD,
    );
    const roomy = sweptBox(inflate(needed, padding), scale(body.plan.travel, steps));
    const largest = sweptBox(
      inflate(roomy, BOX_OVERSIZE * padding),
      scale(body.plan.travel, -BOX_OVERSIZE),
    );
    if (!contains(piece.box, needed) || !contains(largest, piece.box)) {
      piece.box = roomy;
      regrown.pushInline(piece);
    }
    boxMargin = lesser(boxMargin, -xOf(greatestLane(sub(piece.box, needed))));
  }
  body.boxMargin = boxMargin as f32;
}

/** Makes room for a change of course in mid-step. No contact ends, since lists still name them. */
export function extendBoxes(body: Body, behind: v128, ahead: v128): void {
  body.boxMargin = -body.size;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    const needed = sweptBox(neededBox(piece, ahead), scale(behind, -1));
    const smaller = piece.box;
    if (contains(smaller, needed)) continue;
    piece.box = min(smaller, needed);
    piece.parent!.setBox(piece.slot, piece.box);
    refit(piece.parent!);
    startContacts(piece, smaller);
  }
}

/** Puts a piece in its tree, or back in after a jump. Its pairs are found by `pairUp`. */
export function enterTree(piece: Piece): void {
  const isStatic = piece.body.type == BodyType.Static;
  const needed = neededBox(piece, piece.body.path.delta);
  const frame = localRecord<Frame>();
  frame.place(piece, piece.body.path.delta);
  piece.box = isStatic ? boundsOf(piece, frame) : inflate(needed, BOX_MARGIN * piece.size);
  piece.body.boxMargin = -1;
  insertPiece(treeOf(piece.body), piece);
}

export function leaveTree(piece: Piece): void {
  if (piece.parent) removePiece(treeOf(piece.body), piece);
}
