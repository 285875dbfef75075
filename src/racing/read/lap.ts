// Whether a line is a lap, when its file does not say.
import { distance } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import { between, pathLength, thin } from "../track/points.ts";

/** A lap's missing last step may be this many times the longest of the others. */
const LONGEST_STEP = 1.5;
/** The cosine of a turn that is always gentle enough for the step that closes a lap: 45°. */
const GENTLE = Math.SQRT1_2;

function cosineOfTurn(a: Point, b: Point, c: Point): number {
  return (
    ((b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y)) / (distance(a, b) * distance(b, c))
  );
}

/** How many points come before the line crosses its own start again, if it does. */
function lapEnd(points: readonly Point[], width: number): number | undefined {
  const [start] = points;
  const away = points.findIndex((point) => distance(start, point) > width);
  if (away < 0) return undefined;
  const towards = points[away];
  const ahead = ({ x, y }: Point): number =>
    (x - start.x) * (towards.x - start.x) + (y - start.y) * (towards.y - start.y);
  for (let i = away + 1; i < points.length; i++) {
    const [before, after] = [ahead(points[i - 1]), ahead(points[i])];
    if (before >= 0 || after < 0) continue;
    const crossing = between(points[i - 1], points[i], before / (before - after));
    const along = cosineOfTurn(points[i - 1], crossing, {
      x: crossing.x + towards.x - start.x,
      y: crossing.y + towards.y - start.y,
    });
    if (distance(start, crossing) <= width / 2 && along > GENTLE) return i;
  }
  return undefined;
}

/** Whether the step from the last point to the first looks like the line's other steps. */
function comesBack(all: readonly Point[], width: number): boolean {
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

/** A recording that runs on past its start is cut to its first lap. */
export function findLap<T extends Point>(
  points: T[],
  width: number,
  closed: boolean | undefined,
): { points: T[]; closed: boolean } {
  if (closed === false) return { points, closed };
  const end = lapEnd(points, width);
  if (end !== undefined) return { points: points.slice(0, end), closed: true };
  return { points, closed: closed ?? comesBack(points, width) };
}
