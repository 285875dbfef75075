// Finds the track among the lines of a file.
import { check, distance } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { pathLength } from "../track/points.ts";
import { planeFor } from "./project.ts";
import { type Source, type SourcePoint, refuse } from "./source.ts";

interface Candidate {
  name: string | undefined;
  points: SourcePoint[];
  length: number;
}

/** A pit lane or a start line is shorter than this share of the track. */
const MINOR = 0.5;
const MOST_LISTED = 8;

const coincide = (a: Point, b: Point): boolean => distance(a, b) < 1e-9;

/** Lines that are drawn twice count once, and a line that carries on from the one before joins it. */
function candidatesOf({ unit, lines }: Source): Candidate[] {
  const found: Candidate[] = [];
  const seen = new Set<string>();
  for (const { name, points } of lines) {
    if (points.length < 2) continue;
    const length = pathLength(points.map(planeFor(unit, points[0])));
    const key = JSON.stringify([length, points[0], points[points.length >> 1]]);
    if (length === 0 || seen.has(key)) continue;
    seen.add(key);
    const before = found.at(-1);
    const end = before?.points.at(-1);
    if (before && end && coincide(end, points[0]) && !coincide(end, before.points[0])) {
      for (const point of points) before.points.push(point);
      before.length += length;
    } else found.push({ name, points: [...points], length });
  }
  if (found.length > 0) return found;
  const hint = unit === "drawing" ? "; turn shapes into paths" : "";
  refuse(`the file has no line of two or more different points${hint}`);
}

function byLength(candidates: Candidate[]): Candidate[] {
  return candidates.toSorted((a, b) => b.length - a.length);
}

function listOf(candidates: Candidate[]): string {
  const entries = byLength(candidates)
    .slice(0, MOST_LISTED)
    .map((candidate) => {
      const name = candidate.name ? `${check.describe(candidate.name)}, ` : "";
      return `${candidates.indexOf(candidate) + 1} (${name}${Math.round(candidate.length)} long)`;
    });
  const count = candidates.length === 1 ? "1 line" : `${candidates.length} lines`;
  return `the file has ${count}: ${entries.join(", ")}${candidates.length > MOST_LISTED ? ", …" : ""}`;
}

export function chooseLine(source: Source, path: number | undefined): SourcePoint[] {
  const candidates = candidatesOf(source);
  if (path !== undefined) {
    return (
      candidates[path - 1]?.points ??
      refuse(`the option path is ${path}, but ${listOf(candidates)}`)
    );
  }
  const [longest, next] = byLength(candidates);
  if (!next || next.length < MINOR * longest.length) return longest.points;
  refuse(`${listOf(candidates)}; choose one with the option path, or give the option edges`);
}

/** The two longest lines, in the file's order. */
export function chooseEdges(source: Source): SourcePoint[][] {
  const candidates = candidatesOf(source);
  if (candidates.length < 2) refuse(`the option edges needs two lines, but ${listOf(candidates)}`);
  const longest = byLength(candidates).slice(0, 2);
  return candidates.filter((each) => longest.includes(each)).map(({ points }) => points);
}
