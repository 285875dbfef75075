import type { Body } from "../bodies/body.ts";
import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import { limits } from "../limits.ts";
import { type Point, distance } from "../point.ts";
import type { Shape } from "../shapes/shape.ts";
import { overlapsOf } from "./overlap.ts";

/** The surface that is nearest to a point. */
export interface Closest {
  /** The body that it belongs to. */
  body: Body;
  /** Which of its shapes. */
  shape: Shape;
  /** The nearest place on it, as a point of the world. */
  point: Point;
  /** From the given point to there, or 0 inside the shape. */
  distance: number;
}

/** Searches ever wider circles, so that the cost follows the neighbourhood and not the world. */
export function closest(engine: Engine, point: Point, filter: unknown): Closest | null {
  const at = check.point("closest: point", point, engine.coordinateLimit);
  const furthest = 16 * (engine.coordinateLimit + limits.largest * engine.metre);
  for (let radius = Math.fround(engine.metre); radius < furthest; radius *= 2) {
    const [hit] = overlapsOf(engine, "closest", [[at]], radius, filter, false);
    if (!hit) continue;
    const nearest = hit.fraction + radius > 0 ? hit.point : at;
    return { body: hit.body, shape: hit.shape, point: nearest, distance: distance(at, nearest) };
  }
  return null;
}
