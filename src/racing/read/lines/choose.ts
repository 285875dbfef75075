// Finds the track among the lines of a file.
import { least } from "d3-array";
import { check } from "../../../physics/helpers.ts";
import { refuse } from "../source.ts";
import type { Candidate } from "./candidates.ts";
import { COPY, areAlike, isFrameOf, mayLieInFrame } from "./likeness.ts";
import { byLength } from "./piece.ts";

/** A pit lane or a start line is shorter than this share of the track. */
const MINOR = 0.5;
/** Scenery gives way to any line that has this share of its length. */
const LEAST_BESIDE_SCENERY = 0.05;
const MOST_LISTED = 8;
/** Only so many of the longest lines are compared with each other. */
const MOST_COMPARED = 24;

/** As `COPY`, but looser. */
const OUTLINE_OR_SHADOW = [0.002, 0.008] as const;
/** Two recorded laps, or the ways round by the pit lane and by the main straight. */
const VARIANT = [0.04, 0.04] as const;

/** The lines that could be a road, longest first. */
export function plausible(candidates: Candidate[]): Candidate[] {
  let lines = candidates.filter(({ isPart }) => !isPart);
  const prefer = (test: (line: Candidate) => boolean): void => {
    if (lines.some(test)) lines = lines.filter(test);
  };
  prefer(({ role }) => role === "raceway");
  prefer(({ role }) => role !== "pitLane");
  lines = byLength(lines).slice(0, MOST_COMPARED);
  const size = lines.find(({ role }) => role !== "scenery")?.length ?? 0;
  prefer(({ role, length }) => role !== "scenery" || size < LEAST_BESIDE_SCENERY * length);
  prefer((outer) => !lines.some((inner) => inner !== outer && isFrameOf(outer, inner)));
  return lines.filter(
    (line, i) => !lines.slice(0, i).some((other) => areAlike(other, line, ...COPY)),
  );
}

function listOf(candidates: Candidate[], shown = byLength(candidates)): string {
  const entries = shown.slice(0, MOST_LISTED).map((candidate) => {
    const name = candidate.name ? `${check.describe(candidate.name)}, ` : "";
    return `${candidates.indexOf(candidate) + 1} (${name}${Math.round(candidate.length)} long)`;
  });
  const count = shown.length === 1 ? "1 line" : `${shown.length} lines`;
  return `the file has ${count}: ${entries.join(", ")}${shown.length > MOST_LISTED ? ", …" : ""}`;
}

function isSameRoad(a: Candidate, b: Candidate): boolean {
  const shared = new Set(b.points);
  const areVariants = a.points.some((point) => shared.has(point));
  const areLaps = [a, b].every(({ points }) => points[0].time !== undefined);
  const [inLength, inPlace] = areVariants || areLaps ? VARIANT : OUTLINE_OR_SHADOW;
  return areAlike(a, b, inLength, inPlace);
}

/** The one line that is clearly the track, if there is one. */
export function evidentLine(candidates: Candidate[]): Candidate | undefined {
  const [longest, ...others] = plausible(candidates);
  const rivals = others.filter(
    (line) => line.length >= MINOR * longest.length || mayLieInFrame(longest, line),
  );
  if (!rivals.every((rival) => isSameRoad(longest, rival))) return undefined;
  return least([longest, ...rivals], ({ kinks = 0 }) => kinks);
}

export function chooseLine(candidates: Candidate[], path: number | undefined): Candidate {
  if (path !== undefined) {
    return candidates[path - 1] ?? refuse(`the option path is ${path}, but ${listOf(candidates)}`);
  }
  const advice = "choose one with the option path, or give the option edges";
  return (
    evidentLine(candidates) ?? refuse(`${listOf(candidates, plausible(candidates))}; ${advice}`)
  );
}

/** The two longest lines, in the file's order. */
export function chooseEdges(candidates: Candidate[]): Candidate[] {
  const likely = plausible(candidates);
  const longest = (likely.length < 2 ? byLength(candidates) : likely).slice(0, 2);
  if (longest.length < 2) refuse(`the option edges needs two lines, but ${listOf(candidates)}`);
  return candidates.filter((each) => longest.includes(each));
}
