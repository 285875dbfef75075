import { SURFACE_NAMES, check, distance } from "../../physics/helpers.ts";
import { type Body, type Point, type ShapeOptions, World, limits } from "../../physics/index.ts";
import { outline } from "./borders.ts";
import { trackLimits } from "./limits.ts";
import type { Locator } from "./locator.ts";
import { thin } from "./points.ts";
import type { Road } from "./road.ts";
import type { BarrierOptions } from "./types.ts";

/** The shortest link of a barrier, as a share of the road's reach. */
const SHORTEST = 0.02;

/** As few chains as the limit on a chain's points allows. */
function chainsAlong(line: Point[], shortest: number): { points: Point[]; loop: boolean }[] {
  const points = thin(line, shortest);
  const meets = distance(points[0], points[points.length - 1]) < shortest;
  if (meets && points.length <= 3) return [];
  if (meets && points.length <= limits.points) return [{ points: points.slice(0, -1), loop: true }];
  const chains = [];
  for (let first = 0; first < points.length - 1; first += limits.points - 1) {
    chains.push({ points: points.slice(first, first + limits.points), loop: false });
  }
  return chains;
}

export function addBarriers(
  world: World,
  road: Road,
  locator: Locator,
  options: BarrierOptions,
): Body {
  if (!(world instanceof World)) throw check.invalid("addBarriers: world", "a World", world);
  check.options("addBarriers: ", options, ["margin", "tag", ...SURFACE_NAMES]);
  const { margin = 0, tag, ...surface } = options;
  check.nonNegative("addBarriers: margin", margin, trackLimits.coordinate);
  // A body at the start keeps the shapes' own coordinates small when the track's are in millions.
  const { x, y } = road.stations[0];
  const shapes = outline({ road, locator, margin })
    .map((line) => line.map((point) => ({ x: point.x - x, y: point.y - y })))
    .flatMap((line) => chainsAlong(line, SHORTEST * road.reach))
    .map((chain): ShapeOptions => ({ kind: "chain", ...chain, ...surface }));
  return world.body({ type: "static", x, y, tag, shapes });
}
