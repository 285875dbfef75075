import { check, distance } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import type { Line, LinePoint } from "../line/types.ts";
import type { Track } from "../track/track.ts";

/** A line is plain data, so it may have been stored, edited, or made for another track. */
export function checkLine(subject: string, value: unknown, track: Track): Line {
  const line = check.object(subject, value);
  const points = check.list(`${subject}.points`, line.points) as LinePoint[];
  if (points.length < 2) throw check.invalid(`${subject}.points`, "at least 2 points", points);
  let fits = line.closed === track.closed;
  for (const [index, point] of points.entries()) {
    const name = `${subject}.points[${index}]`;
    check.point(name, point);
    for (const key of ["trackDistance", "heading", "curvature"] as const)
      check.finite(`${name}.${key}`, point[key]);
    const before = index > 0 ? points[index - 1] : points.at(-1);
    if (distance(point, check.point(name, before)) === 0 && (index > 0 || track.closed)) {
      throw new PrallError("invalid-argument", `${name} repeats the point before it`);
    }
    const centre = track.at(point.trackDistance);
    fits &&= distance(point, centre) <= centre.left + centre.right;
  }
  if (!fits) throw new PrallError("invalid-argument", `${subject} belongs to another track`);
  return value as Line;
}
