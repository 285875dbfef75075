import { distance as gap } from "../../physics/helpers.ts";
import type { Point } from "../../physics/index.ts";
import type { EdgePoint } from "./borders.ts";
import { squaredGapToSegment } from "./polyline.ts";
import { beside } from "./road.ts";
import type { TrackLocation } from "./types.ts";

/** Only the edge within two widths of `location` counts, since the track may cross itself. */
function squaredGapToEdge(
  point: Point,
  location: TrackLocation,
  edge: EdgePoint[],
  closed: boolean,
): number {
  const segments = edge.length - 1;
  let start = 0;
  for (let leap = segments; leap > 0; leap >>= 1) {
    while (start + leap < segments && edge[start + leap].distance <= location.distance)
      start += leap;
  }
  const window = 2 * (location.left + location.right);
  let least = Infinity;
  for (let step = -1; step <= 1; step += 2) {
    for (let k = 0, walked = 0; k < segments && walked <= window; k++) {
      const i = closed ? (start + step * k + segments) % segments : start + step * k;
      if (i < 0 || i >= segments) break;
      least = Math.min(least, squaredGapToSegment(point, edge[i], edge[i + 1]));
      if (k > 0) walked += gap(edge[i], edge[i + 1]);
    }
  }
  return least;
}

/** To the nearer edge of the stretch on which `location` lies, negative off the road. */
export function edgeDistance(
  point: Point,
  location: TrackLocation,
  edges: EdgePoint[][],
  closed: boolean,
): number {
  const least = Math.min(...edges.map((edge) => squaredGapToEdge(point, location, edge, closed)));
  if (location.onRoad) return Math.sqrt(least);
  // Beyond an end of an open road, the nearest tarmac is the line across that end.
  const [left, right] = [beside(location, location.left), beside(location, -location.right)];
  return -Math.sqrt(Math.min(least, squaredGapToSegment(point, left, right)));
}
