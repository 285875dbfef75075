import * as check from "../check.ts";
import type { Point } from "../point.ts";
import type { Engine } from "../runtime/engine.ts";
import { sendOutline } from "../shapes/figure.ts";
import { probeOf } from "./overlap.ts";
import { type CastHit, beginQuery, readHit, readHits } from "./results.ts";

export function raycast(engine: Engine, from: Point, to: Point, filter: unknown): CastHit | null {
  const start = check.point("raycast: from", from, engine.coordinateLimit);
  const end = check.point("raycast: to", to, engine.coordinateLimit);
  const test = beginQuery(engine, "raycast", filter, false);
  const count = engine.core.raycast(start.x, start.y, end.x, end.y, Number(!test));
  if (count === 0) return null;
  return test ? (readHits(engine, count, test)[0] ?? null) : readHit(engine, 0);
}

export function raycastAll(engine: Engine, from: Point, to: Point, filter: unknown): CastHit[] {
  const start = check.point("raycastAll: from", from, engine.coordinateLimit);
  const end = check.point("raycastAll: to", to, engine.coordinateLimit);
  const test = beginQuery(engine, "raycastAll", filter, false);
  return readHits(engine, engine.core.raycast(start.x, start.y, end.x, end.y, 0), test);
}

export function shapecast(
  engine: Engine,
  shape: unknown,
  from: Point,
  to: Point,
  filter: unknown,
): CastHit | null {
  const { pieces, radius } = probeOf(engine, "shapecast: shape.", shape);
  const start = check.point("shapecast: from", from, engine.coordinateLimit);
  const end = check.point("shapecast: to", to, engine.coordinateLimit);
  const test = beginQuery(engine, "shapecast", filter, false);
  let count = 0;
  for (const corners of pieces) {
    const placed = corners.map(({ x, y }) => ({ x: start.x + x, y: start.y + y }));
    count = sendOutline(engine.space, placed).castOutline(radius, end.x - start.x, end.y - start.y);
  }
  return readHits(engine, count, test)[0] ?? null;
}
