import type { Area, Point, World } from "../physics/index.ts";
import { cornersOf, liquidsOf } from "./liquid/particles.ts";
import type { Trail } from "./options.ts";
import { outlineOf } from "./outline.ts";

/** The least area that holds some points, each grown by a radius, or null if there are none. */
export function areaAround(
  groups: readonly { points: readonly Point[]; radius?: number }[],
): Area | null {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { points, radius = 0 } of groups) {
    for (const { x, y } of points) {
      minX = Math.min(minX, x - radius);
      minY = Math.min(minY, y - radius);
      maxX = Math.max(maxX, x + radius);
      maxY = Math.max(maxY, y + radius);
    }
  }
  if (minX > maxX) return null;
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2, width: maxX - minX, height: maxY - minY };
}

/** The least area that holds every shape, liquid and trail, or null if there is none. */
export function extentOf(world: World, trails: readonly Trail[]): Area | null {
  const shapes = world.bodies
    .filter((body) => body.enabled)
    .flatMap((body) =>
      body.sharedShapes.map(outlineOf).map(({ points, radius }) => ({
        points: points.map((point) => body.toWorld(point)),
        radius,
      })),
    );
  const liquids = liquidsOf(world).map((liquid) => ({
    points: cornersOf(liquid),
    radius: liquid.spacing / 2,
  }));
  return areaAround([...shapes, ...liquids, ...trails]);
}
