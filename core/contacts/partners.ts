// Adds contacts to their pieces' lists of partners, and takes them off.
import { allocate, release } from "../memory/heap";
import { Contact } from "../records/contact";
import { Partners } from "../records/partners";
import { Piece } from "../records/shape";

export function createPartners(bytes: usize): Partners {
  const partners = changetype<Partners>(allocate(bytes));
  partners.bytes = bytes;
  return partners;
}

export function freePartners(partners: Partners): void {
  release(changetype<usize>(partners), partners.bytes);
}

function grow(piece: Piece): void {
  const old = piece.partners;
  const grown = createPartners(2 * old.bytes);
  grown.count = old.count;
  memory.copy(changetype<usize>(grown.at(0)), changetype<usize>(old.at(0)), old.count << 3);
  piece.partners = grown;
  freePartners(old);
}

/** Returns the new entry's index. @inline */
function add(piece: Piece, other: Piece, tagged: usize): i32 {
  if (((piece.partners.count + 1) as usize) << 3 == piece.partners.bytes) grow(piece);
  const index = piece.partners.count++;
  piece.partners.at(index).piece = other;
  piece.partners.at(index).tagged = tagged;
  return index;
}

/** @inline */
function remove(partners: Partners, index: i32): void {
  const last = partners.at(partners.count - 1);
  const tagged = last.tagged;
  partners.at(index).piece = last.piece;
  partners.at(index).tagged = tagged;
  partners.count--;
  store<i32>((tagged & ~1) + ((tagged & 1) << 2), index, offsetof<Contact>("indexA"));
}

export function addPartners(contact: Contact): void {
  contact.indexA = add(contact.pieceA, contact.pieceB, changetype<usize>(contact));
  contact.indexB = add(contact.pieceB, contact.pieceA, changetype<usize>(contact) + 1);
}

export function removePartners(contact: Contact): void {
  remove(contact.pieceA.partners, contact.indexA);
  remove(contact.pieceB.partners, contact.indexB);
}
