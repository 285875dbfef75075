// Whether a line is a lap, when its file does not say.
import { distance } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { pathLength, thin } from "../track/points.ts";

/** A lap's missing last step may be this many times the longest of the others. */
const LONGEST_STEP = 1.5;
/** The cosine of a turn that is always gentle enough for the step that closes a lap: 45°. */
export const GENTLE = Math.SQRT1_2;

export function cosineOfTurn(a: Point, b: Point, c: Point): number {
  return (
    ((b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y)) / (distance(a, b) * distance(b, c))
  );
}

/** Whether the step from the last point to the first looks like the line's other steps. */
export function comesBack(all: readonly Point[], width: number): boolean {
  const gap = distance(all[0], all[all.length - 1]);
  if (gap <= Math.min(width, pathLength(all) / 20)) return true;
  const points = thin(all, gap / 100);
  const last = points.length - 1;
  if (last < 3) return false;
  let longest = distance(points[0], points[1]);
  let sharpest = GENTLE;
  for (let i = 1; i < last; i++) {
    longest = Math.max(longest, distance(points[i], points[i + 1]));
    sharpest = Math.min(sharpest, cosineOfTurn(points[i - 1], points[i], points[i + 1]));
  }
  const leaving = cosineOfTurn(points[last - 1], points[last], points[0]);
  const arriving = cosineOfTurn(points[last], points[0], points[1]);
  const turn = Math.min(leaving, arriving);
  // A recording often stops a little early, on the straight where it began.
  if (turn > GENTLE && gap <= pathLength(all) / 50) return true;
  return gap <= LONGEST_STEP * longest && turn >= sharpest - 0.01;
}
