// Some loggers write each lap of a session as a line of its own.
import type { Route } from "./network.ts";
import { type Piece, joined } from "./piece.ts";

/** Seconds between the end of one recording and the start of the next, in one session. */
const LONGEST_BREAK = 10;

function follows(before: Piece, after: Piece): boolean {
  const pause = (after.points[0].time ?? NaN) - (before.points.at(-1)?.time ?? NaN);
  return pause >= 0 && pause <= LONGEST_BREAK;
}

/** Recordings that carry on from each other by their clocks, joined. */
export function sessionsAmong(pieces: Piece[]): Route[] {
  const runs: Piece[][] = [];
  for (const [i, piece] of pieces.entries()) {
    if (i > 0 && follows(pieces[i - 1], piece)) runs[runs.length - 1].push(piece);
    else runs.push([piece]);
  }
  return runs
    .filter((parts) => parts.length > 1)
    .map((parts) => ({ line: joined(parts), parts, kinks: 0 }));
}
