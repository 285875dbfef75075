// Checks that pairs have the contacts that they should, in states that fit their bodies' islands.
import { checkIndex } from "../checked";
import { isJoined, mayPair } from "../contacts/filter";
import { overlaps } from "../math/box";
import { localList } from "../memory/locals";
import { BodyType } from "../records/body";
import { Contact } from "../records/contact";
import { LaneKind } from "../records/lanes";
import { Partner } from "../records/partners";
import { Piece } from "../records/shape";
import { world } from "../records/world";
import { findPieces } from "../trees/search";
import { checkOwnsLane } from "./lanes";
import { Ledger } from "./ledger";

export function checkContacts(ledger: Ledger): void {
  let contacts = 0;
  let touches = 0;
  for (let index = 0; index < world.bodies.length; index++) {
    for (let piece = world.bodies.at(index).firstPiece; piece; piece = piece!.next) {
      checkPartners(piece, ledger);
      for (let contact = piece.firstContact; contact; contact = contact!.nextOf(piece)) {
        if (contact.pieceA != piece) continue;
        ledger.claim(contact);
        checkContact(contact);
        contacts++;
        touches += i32(contact.touchNumber > 0);
      }
    }
  }
  ledger.claimBuffer(world.touches);
  assert(contacts == world.contactCount, "the count of contacts is wrong");
  assert(touches == world.touches.length, "the list of touches holds a stranger");
}

function checkPartners(piece: Piece, ledger: Ledger): void {
  const partners = piece.partners;
  ledger.claimBytes(changetype<usize>(partners), partners.bytes);
  checkIndex(partners.count, (partners.bytes / offsetof<Partner>()) as i32);
  for (let index = 0; index < partners.count; index++) {
    const partner = partners.at(index);
    const contact = partner.contact;
    const isB = (partner.tagged & 1) == 1;
    assert(
      (isB ? contact.pieceB : contact.pieceA) == piece &&
        (isB ? contact.indexB : contact.indexA) == index &&
        contact.otherPiece(piece) == partner.piece,
      "a list of partners is damaged",
    );
    assert(overlaps(piece.box, partner.piece.box), "a contact outlasts the overlap of its boxes");
  }
  if (piece.body.type == BodyType.Static || world.lostPairs) return;
  assert(piece.partners.count == countPairs(piece), "boxes overlap with no contact, or with two");
}

function countPairs(piece: Piece): i32 {
  const found = localList<Piece>();
  findPieces(world.movingTree, piece.box, found);
  findPieces(world.staticTree, piece.box, found);
  let pairs = 0;
  for (let index = 0; index < found.length; index++) pairs += i32(mayPair(piece, found.at(index)));
  return pairs;
}

function checkContact(contact: Contact): void {
  const a = contact.bodyA;
  const b = contact.bodyB;
  assert(
    contact.pieceA.body == a &&
      contact.pieceB.body == b &&
      contact.pieceA.count >= contact.pieceB.count,
    "a contact's ends are damaged",
  );
  assert(mayPair(contact.pieceA, contact.pieceB), "a pair that may not meet has a contact");
  assert(
    contact.isExcluded == isJoined(contact.pieceA, contact.pieceB),
    "a contact and a joint disagree",
  );
  assert(contact.listed == 0 && contact.queueNumber == 0, "a step has left a contact on its lists");
  assert(
    contact.touchNumber <= 0 || world.touches.at(contact.touchNumber - 1) == contact,
    "the list of touches is damaged",
  );
  const lanes = contact.lanes;
  if (!lanes) {
    assert(!contact.isSolved && !contact.hasWatchLane, "a contact has lost its lane");
    assert(contact.isExcluded || (!a.isAwake && !b.isAwake), "an awake body's contact is parked");
    return;
  }
  checkOwnsLane(contact);
  assert(
    !lanes.isDirect ||
      (a.settings.member ? a : b).settings.assembly!.contacts.indexOf(contact) >= 0,
    "a contact is missing from its assembly",
  );
  assert(
    lanes.kind == LaneKind.Watched
      ? contact.hasWatchLane
      : contact.isSolved && lanes.kind <= LaneKind.TwoPoints,
    "a contact's lane does not fit its state",
  );
  assert(
    !contact.isSolved || ((a.isAwake || !a.isDynamic) && (b.isAwake || !b.isDynamic)),
    "an island is half asleep",
  );
}
