// Cuts outlines and wires along a line. It works on the numbers as they are, with no grid, so the
// parts add up to the whole.
import { pairs } from "d3-array";
import type { Point } from "../../physics/index.ts";
import { between } from "./points.ts";

/** 1 is the side towards which the line's direction turns, from +x towards +y. */
export type Side = 1 | -1;
export const SIDES: readonly Side[] = [1, -1];

export interface Line {
  origin: Point;
  /** Of length 1. */
  direction: Point;
  /** A corner this near counts as on the line, so a cut along an edge leaves no hair behind. */
  tolerance: number;
}

/** The distance from the line, with the sign of the side. */
export function offsetOf({ origin, direction, tolerance }: Line, { x, y }: Point): number {
  const offset = direction.x * (y - origin.y) - direction.y * (x - origin.x);
  return Math.abs(offset) <= tolerance ? 0 : offset;
}

function crossingOf(line: Line, from: Point, to: Point): Point {
  const [start, end] = [offsetOf(line, from), offsetOf(line, to)];
  return end === 0 ? to : between(from, to, start / (start - end));
}

/** The parts of an outline that lie on one side. It must turn from +x towards +y, as they do. */
export function cutOutline(line: Line, outline: readonly Point[], side: Side): Point[][] {
  const isInside = (point: Point): boolean => side * offsetOf(line, point) > 0;
  const start = outline.findIndex((point) => !isInside(point));
  if (start < 0) return [[...outline]];
  const runs: Point[][] = [];
  for (const [from, to] of pairs([...outline.slice(start), ...outline.slice(0, start + 1)])) {
    if (!isInside(from) && isInside(to)) runs.push([crossingOf(line, from, to)]);
    if (isInside(to)) runs.at(-1)?.push(to);
    else if (isInside(from)) runs.at(-1)?.push(crossingOf(line, from, to));
  }

  // Each stretch of the line within the outline leads from the end of one run to the start of
  // another. These stretches do not overlap, so the nth end belongs to the nth start.
  const { x, y } = line.direction;
  const inOrderOf = (end: 0 | -1): Point[][] =>
    runs.toSorted((first, second) => {
      const [a, b] = [first.at(end) as Point, second.at(end) as Point];
      return x * (a.x - b.x) + y * (a.y - b.y);
    });
  const starts = inOrderOf(0);
  const following = new Map(inOrderOf(-1).map((run, index) => [run, starts[index] as Point[]]));
  const left = new Set(runs);
  const parts: Point[][] = [];
  for (const first of left) {
    const ring: Point[][] = [];
    for (let run = first; left.delete(run); run = following.get(run) as Point[]) ring.push(run);
    parts.push(ring.flat());
  }
  return parts;
}

/** The parts of a wire that lie on one side. A stretch along the line stays with what precedes it. */
export function cutWire(line: Line, wire: readonly Point[], loop: boolean, side: Side): Point[][] {
  const path = loop ? [...wire, wire[0] as Point] : wire;
  const sides = path.map((point) => Math.sign(offsetOf(line, point)));
  let current = sides.find((each) => each !== 0) ?? 1;
  const runs = [{ side: current, points: path.slice(0, 1) }];
  for (const [index, [from, to]] of pairs(path).entries()) {
    if (sides[index + 1] === -current) {
      const crossing = crossingOf(line, from, to);
      runs.at(-1)?.points.push(crossing);
      current = -current;
      runs.push({ side: current, points: [crossing] });
    }
    runs.at(-1)?.points.push(to);
  }
  const [first] = runs;
  if (loop && runs.length > 1 && first?.side === current) {
    first.points = [...(runs.pop()?.points ?? []), ...first.points.slice(1)];
  }
  return runs.filter((run) => run.side === side).map(({ points }) => points);
}
