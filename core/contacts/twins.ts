import { List } from "../memory/list";
import { Contact } from "../records/contact";

/** The next contact between other pieces of the same two shapes, or with no `last` the first. */
export function twinAfter(contact: Contact, last: Contact | null): Contact | null {
  const simpler = contact.bodyA.pieceCount < contact.bodyB.pieceCount;
  const shape = (simpler ? contact.pieceA : contact.pieceB).shape;
  const other = (simpler ? contact.pieceB : contact.pieceA).shape;
  let piece = shape.firstPiece;
  if (last) piece = last.pieceA.shape == shape ? last.pieceA : last.pieceB;
  let twin = last ? last.nextOf(piece!) : piece!.firstContact;
  while (piece && piece.shape == shape) {
    for (; twin; twin = twin!.nextOf(piece))
      if (twin != contact && twin.otherPiece(piece).shape == other) return twin;
    piece = piece.next;
    if (piece) twin = piece.firstContact;
  }
  return null;
}

/** Lists the solved contacts between the same two bodies, and stops soon after the `most` that are of use. */
export function listAlongside(contact: Contact, most: i32, found: List<Contact>): void {
  const body = contact.bodyA.pieceCount < contact.bodyB.pieceCount ? contact.bodyA : contact.bodyB;
  for (let piece = body.firstPiece; piece && found.length < most; piece = piece!.next) {
    for (let other = piece.firstContact; other; other = other!.nextOf(piece))
      if (other.isSolved && other.otherBody(body) == contact.otherBody(body)) found.push(other);
  }
}
