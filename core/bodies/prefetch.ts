// Reads ahead in bodies and their pieces. See memory/prefetch.ts.
import { List } from "../memory/list";
import { firstWord, keepRead, secondLine, wordAt } from "../memory/prefetch";
import { Body } from "../records/body";
import { Piece, pieceBytes } from "../records/shape";

/** The cells that say where a body is, and where it is going. @inline */
export function pathWords(body: Body): i32 {
  return firstWord(body.sim) + firstWord(body.plan);
}

/** Its first and last corners. A circle's are never read, so its own line stands in. @inline */
function cornerWords(piece: Piece): i32 {
  const wanted = -i32(piece.count > 1);
  return (
    wordAt(piece, pieceBytes(0) & wanted) + wordAt(piece, pieceBytes(piece.groupCount - 1) & wanted)
  );
}

/** What it takes to work out the boxes of some bodies. */
export function fetchOutlines(bodies: List<Body>, start: i32, end: i32): void {
  let sum = 0;
  for (let index = start; index < end; index++) {
    const body = bodies.at(index);
    const piece = body.firstPiece;
    sum += pathWords(body) + body.type;
    if (piece) sum += firstWord(piece) + secondLine(piece);
  }
  for (let index = start; index < end; index++) {
    const piece = bodies.at(index).firstPiece;
    if (piece) sum += cornerWords(piece);
  }
  keepRead(sum);
}
