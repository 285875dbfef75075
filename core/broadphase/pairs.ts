// Keeps one contact for each pair of pieces whose boxes overlap and that may meet. Pieces are paired
// in batches, stage by stage, so that their cache misses overlap.
import { pathWords } from "../bodies/prefetch";
import { mayPair } from "../contacts/filter";
import { createContact, destroyContact } from "../contacts/lifecycle";
import { overlaps } from "../math/box";
import { hasRoom } from "../memory/heap";
import { List } from "../memory/list";
import { localList, localRecord } from "../memory/locals";
import { firstWord, keepRead, secondLine, wordAt } from "../memory/prefetch";
import { BodyType } from "../records/body";
import { Contact, Listed } from "../records/contact";
import { Partner } from "../records/partners";
import { Piece } from "../records/shape";
import { world } from "../records/world";
import { Batch, MOST_SEARCHES, indexFinds, localBatch, strikeOut, takeFinds } from "../trees/finds";
import { findPieces } from "../trees/search";
import { runSearches } from "../trees/search-many";
import { wearOut } from "../trees/tree";
import { CONTACTS_PER_MEMORY_CHECK, CONTACT_LIMIT } from "../tuning";

/** What the searches of one batch mean for the contacts. */
@unmanaged
class Pairing {
  batch: Batch;
  /** The pieces that were found and are no partners yet, search by search. */
  found: List<Piece>;
  /** Contacts whose boxes no longer overlap. */
  ended: List<Contact>;
  /** Two pieces for each pair that has no contact yet. */
  newPairs: List<Piece>;
}

/** @inline */
function localPairing(): Pairing {
  const pairing = localRecord<Pairing>();
  pairing.batch = localBatch();
  pairing.found = localList<Piece>();
  pairing.ended = localList<Contact>();
  pairing.newPairs = localList<Piece>();
  return pairing;
}

/** Ends the contacts that a piece's box has left, and starts those that it lacks. */
export function pairUp(piece: Piece): void {
  const pairing = localPairing();
  const batch = pairing.batch;
  findAround(piece, changetype<List<Piece>>(batch.finds));
  indexFinds(batch);
  strikeOutPartners(piece, 0, pairing);
  takeFinds(1, pairing.found, batch);
  listNewPairs(piece, 0, pairing);
  endContacts(pairing);
  createContacts(pairing);
}

/** For a piece whose box has only grown. It has its contacts with all that the smaller box overlapped. */
export function startContacts(piece: Piece, smaller: v128): void {
  const found = localList<Piece>();
  findAround(piece, found);
  for (let index = 0; index < found.length; index++) {
    if (!overlaps(smaller, found.at(index).box)) startContact(piece, found.at(index));
  }
}

function findAround(piece: Piece, found: List<Piece>): void {
  wearOut(world.movingTree, findPieces(world.movingTree, piece.box, found));
  if (piece.body.type != BodyType.Static) findPieces(world.staticTree, piece.box, found);
}

/** The same as `pairUp` for many moving pieces. */
export function pairUpAll(pieces: List<Piece>): void {
  const pairing = localPairing();
  const batch = pairing.batch;
  for (let start = 0; start < pieces.length; start += MOST_SEARCHES) {
    const count = min(MOST_SEARCHES, pieces.length - start);
    let sum = 0;
    for (let index = 0; index < count; index++) {
      const piece = pieces.at(start + index);
      piece.batch = (index + 1) as u16;
      sum += wordAt(piece.partners, (piece.partners.count as usize) * offsetof<Partner>());
      batch.limitsOf(index).set(piece.box);
    }
    keepRead(sum);
    wearOut(world.movingTree, runSearches(world.movingTree, count, batch));
    runSearches(world.staticTree, count, batch);
    indexFinds(batch);
    for (let index = 0; index < count; index++)
      strikeOutPartners(pieces.at(start + index), index, pairing);
    takeFinds(count, pairing.found, batch);
    fetchFound(pairing);
    for (let index = 0; index < count; index++)
      listNewPairs(pieces.at(start + index), index, pairing);
    for (let index = 0; index < count; index++) pieces.at(start + index).batch = 0;
    endContacts(pairing);
    fetchNewPairs(pairing);
    createContacts(pairing);
  }
}

/** A partner that the search did not find has left the piece's box, so their contact has ended. */
function strikeOutPartners(piece: Piece, search: i32, pairing: Pairing): void {
  const batch = pairing.batch;
  strikeOut(piece, search, batch);
  const partners = piece.partners;
  for (let index = 0, count = partners.count; index < count; index++) {
    if (!strikeOut(partners.at(index).piece, search, batch))
      pairing.ended.pushInline(partners.at(index).contact);
  }
}

function fetchFound(pairing: Pairing): void {
  const found = pairing.found;
  const ended = pairing.ended;
  let sum = 0;
  for (let index = 0, count = found.length; index < count; index++) {
    sum += firstWord(found.at(index)) + secondLine(found.at(index));
  }
  for (let index = 0; index < ended.length; index++) sum += firstWord(ended.at(index));
  keepRead(sum);
}

/** A contact is listed twice if both of its pieces have moved. */
function endContacts(pairing: Pairing): void {
  const ended = pairing.ended;
  let kept = 0;
  for (let index = 0; index < ended.length; index++) {
    const contact = ended.at(index);
    ended.put(kept, contact);
    kept += i32(!contact.isListed(Listed.Ending));
    contact.setListed(Listed.Ending, true);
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
function listNewPairs(piece: Piece, search: i32, pairing: Pairing): void {
  for (
    let index = pairing.batch.startOf(search), end = pairing.batch.startOf(search + 1);
    index < end;
    index++
  ) {
    if (pairing.found.at(index).batch > piece.batch) continue;
    pairing.newPairs.pushInline(piece);
    pairing.newPairs.pushInline(pairing.found.at(index));
  }
}

function fetchNewPairs(pairing: Pairing): void {
  const newPairs = pairing.newPairs;
  let sum = 0;
  for (let index = 0, count = newPairs.length; index < count; index++) {
    sum += secondLine(newPairs.at(index)) + newPairs.at(index).partners.count;
  }
  for (let index = 0, count = newPairs.length; index < count; index++) {
    const body = newPairs.at(index).body;
    const shape = newPairs.at(index).shape;
    sum += firstWord(shape) + shape.layer + body.pieceCount + body.type;
    sum += pathWords(body);
  }
  keepRead(sum);
}

function createContacts(pairing: Pairing): void {
  const newPairs = pairing.newPairs;
  for (let index = 0; index < newPairs.length; index += 2)
    startContact(newPairs.at(index), newPairs.at(index + 1));
  newPairs.clear();
}

function startContact(one: Piece, other: Piece): void {
  if (!mayPair(one, other)) return;
  if (hasNoRoom()) {
    world.overcrowded = true;
    world.lostPairs = true;
  } else createContact(one, other);
}

function hasNoRoom(): bool {
  return (
    world.contactCount >= CONTACT_LIMIT ||
    ((world.contactCount + 1) % CONTACTS_PER_MEMORY_CHECK == 0 && !hasRoom(0))
  );
}
