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
