// The lines of a file that the option path counts.
import { distance } from "../../../physics/helpers.ts";
import { pathLength } from "../../track/points.ts";
import { planeFor } from "../project.ts";
import { type Source, type SourceLine, refuse } from "../source.ts";
import { COPY, areAlike } from "./likeness.ts";
import { routesThrough } from "./network.ts";
import { type Piece, byLength, joined } from "./piece.ts";
import { sessionsAmong } from "./sessions.ts";

export interface Candidate extends Piece {
  /** Whether a longer candidate has joined it to others. */
  isPart: boolean;
  /** As of a route. Undefined if it was not found as one. */
  kinks?: number;
}

const MOST_COMPARED = 100;
const PIT_LANE = /\bpit[\s_-]*(lane|road|entry|exit)|^pits?$|boxengasse/i;

function roleOf({ role, name = "" }: SourceLine): SourceLine["role"] {
  return PIT_LANE.test(name) ? "pitLane" : role;
}

/** Lines that are drawn twice count once. */
function piecesOf({ unit, lines }: Source): Piece[] {
  const usable = lines.filter(({ points }) => points.length > 1);
  const seen = new Set<string>();
  const pieces = usable.flatMap((line): Piece[] => {
    const { points } = line;
    const own = points.map(planeFor(unit, points[0]));
    const length = pathLength(own);
    const key = JSON.stringify([length, points[0], points[points.length >> 1]]);
    if (length === 0 || seen.has(key)) return [];
    seen.add(key);
    const plane = line === usable[0] ? own : points.map(planeFor(unit, usable[0].points[0]));
    return pathLength(plane) > 0 ? [{ ...line, role: roleOf(line), plane, length }] : [];
  });
  return pieces.length > 0
    ? pieces
    : refuse("the file has no line of two or more different points");
}

/** A piece that carries on from the one before it in the file joins it. */
function runsOf(pieces: Piece[]): Piece[][] {
  const runs: Piece[][] = [];
  for (const piece of pieces) {
    const run = runs.at(-1);
    const end = run?.at(-1)?.points.at(-1);
    const endsAt = ({ points: [start] }: Piece): boolean =>
      end !== undefined && distance(end, start) < 1e-9;
    if (run && endsAt(piece) && !endsAt(run[0])) run.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

/** From each piece that lies on another, as an outline under a road does, to that one. */
function copiesAmong(pieces: Piece[]): Map<Piece, Piece> {
  const longest = byLength(pieces).slice(0, MOST_COMPARED);
  const copies = new Map<Piece, Piece>();
  for (const [i, piece] of longest.entries()) {
    const original = longest.slice(0, i).find((other) => areAlike(other, piece, ...COPY));
    if (original) copies.set(piece, original);
  }
  return copies;
}

/** The lines as the file has them, in its order, and then the roads that they make together. */
export function candidatesOf(source: Source): Candidate[] {
  const pieces = piecesOf(source);
  const hasRaceway = pieces.some(({ role }) => role === "raceway");
  const roads = pieces.filter(({ role }) => role === (hasRaceway ? "raceway" : undefined));
  const copies = copiesAmong(roads);
  const sessions = sessionsAmong(roads);
  const inSessions = new Set(sessions.flatMap(({ parts }) => parts));
  const ways = roads.filter((piece) => !copies.has(piece) && !inSessions.has(piece));
  const routes = new Set(source.areEdges ? [] : [...sessions, ...routesThrough(ways)]);
  const used = new Set([...routes].flatMap(({ parts }) => parts));
  for (const [copy, original] of copies) if (used.has(original)) used.add(copy);
  const own = runsOf(pieces).map((run): Candidate => {
    const same = [...routes].find(
      ({ parts }) => parts.length === run.length && new Set([...parts, ...run]).size === run.length,
    );
    if (same) routes.delete(same);
    const line = same?.line ?? (run.length > 1 ? joined(run) : run[0]);
    return { ...line, kinks: same?.kinks, isPart: !same && run.some((piece) => used.has(piece)) };
  });
  return [...own, ...[...routes].map(({ line, kinks }) => ({ ...line, kinks, isPart: false }))];
}
