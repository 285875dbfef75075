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
  readHits,
} from "./results.ts";

function castRay(
  engine: Engine,
  from: Point,
  to: Point,
  search: Search,
  closestOnly: boolean,
): CastHit[] {
  return engine.query((core) => {
    const query = beginSearch(core, search);
    const count = core.raycast(from.x, from.y, to.x, to.y, Number(closestOnly), query);
    return readHits(core, engine, query, count);
  });
}

export function raycast(engine: Engine, from: Point, to: Point, filter: unknown): CastHit | null {
  const start = check.point("raycast: from", from, engine.coordinateLimit);
  const end = check.point("raycast: to", to, engine.coordinateLimit);
  const search = checkFilter(engine, "raycast", filter, false);
  const hits = castRay(engine, start, end, search, !search.test);
  return (search.test ? nearestHits(hits, search) : hits)[0] ?? null;
}

export function raycastAll(engine: Engine, from: Point, to: Point, filter: unknown): CastHit[] {
  const start = check.point("raycastAll: from", from, engine.coordinateLimit);
  const end = check.point("raycastAll: to", to, engine.coordinateLimit);
  const search = checkFilter(engine, "raycastAll", filter, false);
  return nearestHits(castRay(engine, start, end, search, false), search);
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
