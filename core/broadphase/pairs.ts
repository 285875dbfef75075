// Keeps one contact for each pair of pieces whose boxes overlap and that may meet.
import { Body, BodyType } from "../bodies/body";
import { Contact } from "../contacts/contact";
import { createContact, destroyContact } from "../contacts/lifecycle";
import { contains, inflate, overlaps, sweep } from "../math/box";
import { angleOf, xOf, yOf } from "../math/motion";
import { greater, lesser, within } from "../math/scalar";
import { abs, greatestLane, min, scale, sub } from "../math/wide";
import { keepRead } from "../memory/fetch";
import { hasRoom } from "../memory/heap";
import { fixedRecord, scratchList } from "../memory/list";
import { Frame, boundsOf } from "../shapes/frame";
import { Piece } from "../shapes/shape";
import { NEAR } from "../tuning";
import { world } from "../world";
import { Tree } from "./node";
import { rebuildIfWorn } from "./rebuild";
import { findPieces } from "./search";
import { insertPiece, refit, removePiece, wearOut } from "./tree";

/** A box has this share of its shape's size to spare on each side. */
const PADDING: f64 = 0.25;

/** It also reaches this many sizes ahead, but for no fewer than one step and no more than these. */
const REACH_AHEAD: f64 = 1;
const STEPS_AHEAD: f64 = 8;

/** A box this much larger than needed is left over from a faster time, and is cut back. */
const OVERSIZE: f64 = 4;

/** Far more than 200,000 bodies in a pile have. Only bodies heaped on one spot get here. */
const CONTACT_LIMIT = 1_500_000;

/** Pieces are paired in batches, stage by stage, so that their cache misses overlap. */
const BATCH = 16;

const frame = fixedRecord<Frame>();
const regrown = scratchList<Piece>();
const found = scratchList<Piece>();
const ended = scratchList<Contact>();

/** @inline */
export function treeOf(body: Body): Tree {
  return body.type == BodyType.Static ? world.staticTree : world.movingTree;
}

/** Gives each awake piece a box that holds its path through this step, and pairs up the new boxes. */
export function updatePairs(): void {
  rebuildIfWorn(world.staticTree);
  rebuildIfWorn(world.movingTree);
  regrown.clear();
  const awake = world.awake;
  for (let index = 0; index < awake.length; index++) {
    const body = awake.at(index);
    body.leeway -= furthestMove(body, body.moved) as f32;
    if (body.leeway < 0) updateBoxes(body);
  }
  for (let index = 0; index < regrown.length; index++) refit(regrown.at(index).parent!);
  for (let start = 0; start < regrown.length; start += BATCH) {
    const end = start + BATCH < regrown.length ? start + BATCH : regrown.length;
    let sum = 0;
    for (let index = start; index < end; index++) sum += regrown.at(index).partners.count;
    keepRead(sum);
    for (let index = start; index < end; index++) findEndedContacts(regrown.at(index));
    endContacts();
    for (let index = start; index < end; index++) startContacts(regrown.at(index));
  }
}

/** The most that a displacement moves a side of a box around the body. @inline */
export function furthestMove(body: Body, displacement: v128): f64 {
  const amounts = abs(displacement);
  return greater(xOf(amounts), yOf(amounts)) + angleOf(amounts) * body.reach;
}

/** The box that a piece needs to move on by `path` from where it is now. @inline */
function neededBox(piece: Piece, path: v128): v128 {
  frame.place(piece, piece.body.delta);
  const turn = lesser(2, Math.abs(angleOf(path))) * piece.reach;
  return sweep(inflate(boundsOf(piece, frame), turn + NEAR * piece.size), path);
}

function updateBoxes(body: Body): void {
  let leeway: f64 = Infinity;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    const needed = neededBox(piece, body.travel);
    const padding = PADDING * piece.size;
    const steps = within(
      (REACH_AHEAD * piece.size) / furthestMove(body, body.travel),
      1,
      STEPS_AHEAD,
    );
    const roomy = sweep(inflate(needed, padding), scale(body.travel, steps));
    const largest = sweep(inflate(roomy, OVERSIZE * padding), scale(body.travel, -OVERSIZE));
    if (!contains(piece.box, needed) || !contains(largest, piece.box)) {
      piece.box = roomy;
      piece.parent!.setBox(piece.slot, roomy);
      regrown.push(piece);
    }
    leeway = lesser(leeway, -xOf(greatestLane(sub(piece.box, needed))));
  }
  body.leeway = leeway as f32;
}

/** Makes room for a change of course in mid-step. No contact ends, since lists still name them. */
export function extendBoxes(body: Body, path: v128): void {
  body.leeway = -body.size;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    const needed = sweep(neededBox(piece, path), scale(body.stride, -1));
    if (contains(piece.box, needed)) continue;
    piece.box = min(piece.box, inflate(needed, PADDING * piece.size));
    piece.parent!.setBox(piece.slot, piece.box);
    refit(piece.parent!);
    startContacts(piece);
  }
}

/** Puts a piece in its tree, or back in after a jump. Its pairs are found by `pairUp`. */
export function enterTree(piece: Piece): void {
  const isStatic = piece.body.type == BodyType.Static;
  const needed = neededBox(piece, piece.body.delta);
  piece.box = isStatic ? boundsOf(piece, frame) : inflate(needed, PADDING * piece.size);
  piece.body.leeway = -1;
  insertPiece(treeOf(piece.body), piece);
}

export function leaveTree(piece: Piece): void {
  if (piece.parent) removePiece(treeOf(piece.body), piece);
}

/** Ends the contacts that a piece's box has left, and starts those that it lacks. */
export function pairUp(piece: Piece): void {
  findEndedContacts(piece);
  endContacts();
  startContacts(piece);
}

function findEndedContacts(piece: Piece): void {
  const box = piece.box;
  const partners = piece.partners;
  const start = ended.append((partners.count as usize) << 2);
  let end = start;
  for (let index = 0, count = partners.count; index < count; index++) {
    store<usize>(end, changetype<usize>(partners.at(index).contact));
    end += usize(!overlaps(box, partners.at(index).piece.box)) << 2;
  }
  ended.size = end - ended.start;
}

/** A contact is listed twice if both of its pieces have moved. */
function endContacts(): void {
  let kept = 0;
  for (let index = 0; index < ended.length; index++) {
    const contact = ended.at(index);
    ended.put(kept, contact);
    kept += i32(!contact.ending);
    contact.ending = true;
  }
  for (let index = 0; index < kept; index++) destroyContact(ended.at(index));
  ended.clear();
}

function startContacts(piece: Piece): void {
  const stamp = ++world.stamp;
  const box = piece.box;
  const partners = piece.partners;
  piece.stamp = stamp;
  for (let index = 0, count = partners.count; index < count; index++) {
    partners.at(index).piece.stamp = stamp;
  }
  found.clear();
  wearOut(world.movingTree, findPieces(world.movingTree, box, found));
  if (piece.body.type != BodyType.Static) findPieces(world.staticTree, box, found);
  for (let index = 0; index < found.length; index++) {
    const other = found.at(index);
    if (other.stamp == stamp || !mayPair(piece, other)) continue;
    if (isCrowded()) {
      world.overcrowded = true;
      return;
    }
    createContact(piece, other);
  }
}

/** @inline */
function isCrowded(): bool {
  return world.contactCount >= CONTACT_LIMIT || ((world.contactCount & 255) == 255 && !hasRoom(0));
}

export function mayMeet(a: Piece, b: Piece): bool {
  return mayPair(a, b) && !isJoined(a, b);
}

/** A joint keeps such a pair from colliding. It still gets a contact, so that this is asked once. */
export function isJoined(a: Piece, b: Piece): bool {
  return !a.shape.sensor && !b.shape.sensor && jointForbids(a.body, b.body);
}

export function mayPair(a: Piece, b: Piece): bool {
  const shapeA = a.shape;
  const shapeB = b.shape;
  if (a.body == b.body) return false;
  if (!(shapeA.layer & shapeB.collidesWith) || !(shapeB.layer & shapeA.collidesWith)) return false;
  if (shapeA.sensor || shapeB.sensor) return shapeA.sensor != shapeB.sensor;
  return a.body.isDynamic || b.body.isDynamic;
}

/** Walks both lists together, so that the shorter one sets the cost. */
function jointForbids(a: Body, b: Body): bool {
  let ofA = a.firstJoint;
  let ofB = b.firstJoint;
  while (ofA && ofB) {
    if (ofA.otherBody(a) == b && !ofA.collide) return true;
    if (ofB.otherBody(b) == a && !ofB.collide) return true;
    ofA = ofA.nextOf(a);
    ofB = ofB.nextOf(b);
  }
  return false;
}
