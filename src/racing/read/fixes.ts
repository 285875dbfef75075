// A receiver that has lost the sky writes zeros, yesterday's place, or a leap and a leap back.
import { median } from "d3-array";
import { distance } from "../../physics/helpers.ts";
import { planeFor } from "./project.ts";
import type { SourceLine } from "./source.ts";

/** A step is a leap if it is this many times the usual one, and longer than so many metres. */
const LEAP = 8;
const SHORTEST_LEAP = 30;
/** Metres. The first and the last fixes have no way back to show that they are wild. */
const SHORTEST_END_LEAP = 1000;
/** The most fixes in a row that count as one error. */
const LONGEST_ERROR = 25;
/** Metres. Shorter steps are those of a car that stands. */
const STANDING = 0.5;

export function withoutWildFixes(line: SourceLine): SourceLine {
  if (!line.isRecorded) return line;
  const points = line.points.filter(({ x, y }) => x !== 0 || y !== 0);
  if (points.length < 3) return { ...line, points };
  const plane = points.map(planeFor("degrees", points[points.length >> 1]));
  const stepTo = (i: number): number => distance(plane[i - 1], plane[i]);
  const steps = plane.slice(1).map((_, i) => stepTo(i + 1));
  const usual = median(steps.filter((step) => step > STANDING)) ?? 0;
  const leap = Math.max(LEAP * usual, SHORTEST_LEAP);
  const cuts = [0, ...steps.flatMap((step, i) => (step > leap ? [i + 1] : [])), points.length];

  const isWild = (first: number, end: number): boolean => {
    if (end - first > Math.min(LONGEST_ERROR, points.length / 4)) return false;
    if (first === 0 || end === points.length) return stepTo(first || end) > SHORTEST_END_LEAP;
    return distance(plane[first - 1], plane[end]) < (stepTo(first) + stepTo(end)) / 2;
  };
  const runs = cuts
    .slice(1)
    .map((end, i) => (isWild(cuts[i], end) ? [] : points.slice(cuts[i], end)));
  return { ...line, points: runs.flat() };
}
