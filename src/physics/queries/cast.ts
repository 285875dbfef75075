import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import type { Point } from "../point.ts";
import { sendOutline } from "../shapes/figure.ts";
import { probeOf } from "./overlap.ts";
import {
  type CastHit,
  type Search,
  beginSearch,
  checkFilter,
  nearestHits,
  readHit,
  readHits,
} from "./results.ts";

function hitsOnRay(engine: Engine, from: Point, to: Point, search: Search): CastHit[] {
  const hits = engine.query((core) => {
    const query = beginSearch(core, search);
    return readHits(core, engine, query, core.raycast(from.x, from.y, to.x, to.y, 0, query));
  });
  return nearestHits(hits, search);
}

export function raycast(engine: Engine, from: Point, to: Point, filter: unknown): CastHit | null {
  const start = check.point("raycast: from", from, engine.coordinateLimit);
  const end = check.point("raycast: to", to, engine.coordinateLimit);
  const search = checkFilter(engine, "raycast", filter, false);
  if (search.test) return hitsOnRay(engine, start, end, search)[0] ?? null;
  return engine.query((core) => {
    const query = beginSearch(core, search);
    const count = core.raycast(start.x, start.y, end.x, end.y, 1, query);
    return count > 0 ? readHit(core, engine, query, 0) : null;
  });
}

export function raycastAll(engine: Engine, from: Point, to: Point, filter: unknown): CastHit[] {
  const start = check.point("raycastAll: from", from, engine.coordinateLimit);
  const end = check.point("raycastAll: to", to, engine.coordinateLimit);
  const search = checkFilter(engine, "raycastAll", filter, false);
  return hitsOnRay(engine, start, end, search);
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
  const search = checkFilter(engine, "shapecast", filter, false);
  const hits = engine.query((core) => {
    const query = beginSearch(core, search);
    let count = 0;
    for (const corners of pieces) {
      const placed = corners.map(({ x, y }) => ({ x: start.x + x, y: start.y + y }));
      const outline = sendOutline(core, engine.space, placed);
      count = core.castOutline(outline, radius, end.x - start.x, end.y - start.y, query);
    }
    return readHits(core, engine, query, count);
  });
  return nearestHits(hits, search)[0] ?? null;
}
