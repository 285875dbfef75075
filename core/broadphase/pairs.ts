// Keeps one contact for each pair of pieces whose boxes overlap and that may meet. Pieces are paired
// in batches, stage by stage, so that their cache misses overlap.
import { BodyType } from "../bodies/body";
import { Contact } from "../contacts/contact";
import { createContact, destroyContact } from "../contacts/lifecycle";
import { overlaps } from "../math/box";
import { firstWord, keepRead, secondLine } from "../memory/fetch";
import { hasRoom } from "../memory/heap";
import { List, scratchList } from "../memory/list";
import { Piece } from "../shapes/shape";
import { world } from "../world";
import { mayPair } from "./filter";
import { findPieces } from "./search";
import { MOST_SEARCHES, findsOf, runSearches, setSearch, sortFinds } from "./search-many";
import { wearOut } from "./tree";

/** Far more than 200,000 bodies in a pile have. Only bodies heaped on one spot get here. */
const CONTACT_LIMIT = 1_500_000;

const found = scratchList<Piece>();
const ended = scratchList<Contact>();
/** Two pieces for each pair that has no contact yet. */
const strangers = scratchList<Piece>();

/** Ends the contacts that a piece's box has left, and starts those that it lacks. */
export function pairUp(piece: Piece): void {
  findEndedContacts(piece);
  endContacts();
  startContacts(piece);
}

/** The same for many moving pieces. */
export function pairUpAll(pieces: List<Piece>): void {
  for (let start = 0; start < pieces.length; start += MOST_SEARCHES) {
    const count = min(MOST_SEARCHES, pieces.length - start);
    let sum = 0;
    for (let index = 0; index < count; index++) {
      const piece = pieces.at(start + index);
      piece.batch = (index + 1) as u16;
      sum += piece.partners.count;
      setSearch(index, piece.box);
    }
    keepRead(sum);
    for (let index = 0; index < count; index++) findEndedContacts(pieces.at(start + index));
    endContacts();
    wearOut(world.movingTree, runSearches(world.movingTree, count));
    runSearches(world.staticTree, count);
    sortFinds(count, found);
    for (let index = 0; index < count; index++) {
      findStrangers(pieces.at(start + index), findsOf(index), findsOf(index + 1));
    }
    for (let index = 0; index < count; index++) pieces.at(start + index).batch = 0;
    fetchStrangers();
    meetStrangers();
  }
}

export function startContacts(piece: Piece): void {
  found.clear();
  wearOut(world.movingTree, findPieces(world.movingTree, piece.box, found));
  if (piece.body.type != BodyType.Static) findPieces(world.staticTree, piece.box, found);
  findStrangers(piece, 0, found.length);
  meetStrangers();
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
  let sum = 0;
  for (let index = 0; index < kept; index++) {
    const contact = ended.at(index);
    sum += contact.pieceA.partners.count + contact.pieceB.partners.count;
    if (contact.lanes) sum += firstWord(contact.lane) + secondLine(contact.lane);
  }
  keepRead(sum);
  for (let index = 0; index < kept; index++) destroyContact(ended.at(index));
  ended.clear();
}

/** Lists the found pieces that are not yet its partners. Two of one batch are listed by the later. */
function findStrangers(piece: Piece, first: i32, end: i32): void {
  const stamp = ++world.stamp;
  const batch = piece.batch;
  const partners = piece.partners;
  piece.stamp = stamp;
  for (let index = 0, count = partners.count; index < count; index++) {
    partners.at(index).piece.stamp = stamp;
  }
  let to = strangers.append(((end - first) as usize) << 3);
  for (let at = found.start + (first << 2), last = found.start + (end << 2); at < last; at += 4) {
    const other = changetype<Piece>(load<usize>(at));
    store<usize>(to, changetype<usize>(piece));
    store<usize>(to, changetype<usize>(other), 4);
    to += (usize(other.stamp != stamp) & usize(other.batch <= batch)) << 3;
  }
  strangers.size = to - strangers.start;
}

function fetchStrangers(): void {
  let sum = 0;
  for (let index = 0, count = strangers.length; index < count; index++) {
    sum += secondLine(strangers.at(index)) + strangers.at(index).partners.count;
  }
  for (let index = 0, count = strangers.length; index < count; index++) {
    const body = strangers.at(index).body;
    sum += strangers.at(index).shape.layer + body.pieceCount + body.type + i32(body.x > 0);
  }
  keepRead(sum);
}

function meetStrangers(): void {
  for (let index = 0; index < strangers.length; index += 2) {
    if (!mayPair(strangers.at(index), strangers.at(index + 1))) continue;
    if (isCrowded()) {
      world.overcrowded = true;
      break;
    }
    createContact(strangers.at(index), strangers.at(index + 1));
  }
  strangers.clear();
}

/** @inline */
function isCrowded(): bool {
  return world.contactCount >= CONTACT_LIMIT || ((world.contactCount & 255) == 255 && !hasRoom(0));
}
