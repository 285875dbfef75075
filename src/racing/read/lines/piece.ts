import { distance } from "../../../physics/helpers.ts";
import type { Point } from "../../../physics/index.ts";
import type { SourceLine } from "../source.ts";

/** A line of a file, measured. */
export interface Piece extends SourceLine {
  /** Its points on a plane that all lines of the file share. */
  plane: Point[];
  length: number;
}

/** A line whose ends are nearer than this share of its length goes round something. */
const NEARLY_CLOSED = 0.05;

export function goesRound({ plane, length }: Piece): boolean {
  return distance(plane[0], plane[plane.length - 1]) < NEARLY_CLOSED * length;
}

export function byLength<T extends { length: number }>(lines: readonly T[]): T[] {
  return lines.toSorted((a, b) => b.length - a.length);
}

export function reversed(piece: Piece): Piece {
  return { ...piece, points: piece.points.toReversed(), plane: piece.plane.toReversed() };
}

/** One piece after another. It has a name or a role only if they all have the same. */
export function joined(pieces: readonly Piece[]): Piece {
  const shared = <K extends keyof Piece>(key: K): Piece[K] | undefined =>
    pieces.every((piece) => piece[key] === pieces[0][key]) ? pieces[0][key] : undefined;
  return {
    name: shared("name"),
    role: shared("role"),
    isArea: shared("isArea"),
    isRecorded: shared("isRecorded"),
    points: pieces.flatMap(({ points }) => points),
    plane: pieces.flatMap(({ plane }) => plane),
    length: pieces.reduce((sum, { length }) => sum + length, 0),
  };
}
