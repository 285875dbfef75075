// Keeps one contact for each pair of pieces whose boxes overlap and that may meet. Pieces are paired
// in batches, stage by stage, so that their cache misses overlap.
import { BodyType } from "../bodies/body";
import { pathWords } from "../bodies/fetch";
import { Contact } from "../contacts/contact";
import { createContact, destroyContact } from "../contacts/lifecycle";
import { firstWord, keepRead, secondLine } from "../memory/fetch";
import { hasRoom } from "../memory/heap";
import { List, scratchList } from "../memory/list";
import { Piece } from "../shapes/shape";
import { world } from "../world";
import { mayPair } from "./filter";
import { MOST_SEARCHES, finds, findsOf, indexFinds, strikeOut, takeFinds } from "./finds";
import { findPieces } from "./search";
import { runSearches, setSearch } from "./search-many";
import { wearOut } from "./tree";

/** Far more than 200,000 bodies in a pile have. Only bodies heaped on one spot get here. */
const CONTACT_LIMIT = 1_500_000;

const found = scratchList<Piece>();
const ended = scratchList<Contact>();
/** Two pieces for each pair that has no contact yet. */
const strangers = scratchList<Piece>();

/** Ends the contacts that a piece's box has left, and starts those that it lacks. */
export function pairUp(piece: Piece): void {
  searchAround(piece);
  endContacts();
  meetStrangers();
}

/** Only starts those that it lacks. */
export function startContacts(piece: Piece): void {
  searchAround(piece);
  ended.clear();
  meetStrangers();
}

/** Lists the `ended` and the `strangers` of one piece. */
function searchAround(piece: Piece): void {
  const all = changetype<List<Piece>>(finds);
  wearOut(world.movingTree, findPieces(world.movingTree, piece.box, all));
  if (piece.body.type != BodyType.Static) findPieces(world.staticTree, piece.box, all);
  indexFinds();
  strikeOutPartners(piece, 0);
  takeFinds(1, found);
  listStrangers(piece, 0);
}

/** The same as `pairUp` for many moving pieces. */
export function pairUpAll(pieces: List<Piece>): void {
  for (let start = 0; start < pieces.length; start += MOST_SEARCHES) {
    const count = min(MOST_SEARCHES, pieces.length - start);
    let sum = 0;
    for (let index = 0; index < count; index++) {
      const piece = pieces.at(start + index);
      piece.batch = (index + 1) as u16;
      sum += firstWord(piece.partners.at(piece.partners.count - 1));
      setSearch(index, piece.box);
    }
    keepRead(sum);
    wearOut(world.movingTree, runSearches(world.movingTree, count));
    runSearches(world.staticTree, count);
    indexFinds();
    for (let index = 0; index < count; index++) strikeOutPartners(pieces.at(start + index), index);
    takeFinds(count, found);
    fetchFound();
    for (let index = 0; index < count; index++) listStrangers(pieces.at(start + index), index);
    for (let index = 0; index < count; index++) pieces.at(start + index).batch = 0;
    endContacts();
    fetchStrangers();
    meetStrangers();
  }
}

/** A partner that the search did not find has left the piece's box, so their contact has ended. */
function strikeOutPartners(piece: Piece, search: i32): void {
  strikeOut(piece, search);
  const partners = piece.partners;
  for (let index = 0, count = partners.count; index < count; index++) {
    if (!strikeOut(partners.at(index).piece, search)) ended.push(partners.at(index).contact);
  }
}

function fetchFound(): void {
  let sum = 0;
  for (let index = 0, count = found.length; index < count; index++) {
    sum += firstWord(found.at(index)) + secondLine(found.at(index));
  }
  for (let index = 0; index < ended.length; index++) sum += firstWord(ended.at(index));
  keepRead(sum);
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

/** Two pieces of one batch are listed by the later. */
function listStrangers(piece: Piece, search: i32): void {
  for (let index = findsOf(search), end = findsOf(search + 1); index < end; index++) {
    if (found.at(index).batch > piece.batch) continue;
    strangers.push(piece);
    strangers.push(found.at(index));
  }
}

function fetchStrangers(): void {
  let sum = 0;
  for (let index = 0, count = strangers.length; index < count; index++) {
    sum += secondLine(strangers.at(index)) + strangers.at(index).partners.count;
  }
  for (let index = 0, count = strangers.length; index < count; index++) {
    const body = strangers.at(index).body;
    sum += strangers.at(index).shape.layer + body.pieceCount + body.type;
    sum += pathWords(body);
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
