import type { Area, Point, World } from "../physics/index.ts";
import type { Trail } from "./options.ts";
import { outlineOf } from "./outline.ts";

/** The least area that holds every shape and trail, or null if there is none. */
export function extentOf(world: World, trails: readonly Trail[]): Area | null {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = ({ x, y }: Point, radius: number): void => {
    minX = Math.min(minX, x - radius);
    minY = Math.min(minY, y - radius);
    maxX = Math.max(maxX, x + radius);
    maxY = Math.max(maxY, y + radius);
  };
  for (const body of world.bodies) {
    for (const { points, radius } of body.shapes.map(outlineOf)) {
      for (const point of points) include(body.toWorld(point), radius);
    }
  }
  for (const trail of trails) for (const point of trail.points) include(point, 0);
  if (minX > maxX) return null;
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2, width: maxX - minX, height: maxY - minY };
}
