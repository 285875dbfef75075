import type { Body } from "../bodies/body.ts";
import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import type { Point } from "../point.ts";
import { type Figure, figureOf, sendOutline } from "../shapes/figure.ts";
import { checkGeometry, checkKind, geometryNames } from "../shapes/geometry.ts";
import {
  type CastHit,
  beginSearch,
  checkFilter,
  nearestHits,
  readHit,
  readHits,
} from "./results.ts";

/** A point at which two bodies touch. */
export interface ContactPoint {
  /** One of the two bodies. */
  a: Body;
  /** The other one. */
  b: Body;
  /** Where they touch, as a point of the world. */
  point: Point;
  /** From `a` to `b`. */
  normal: Point;
  /** The gap there, negative where they overlap. */
  separation: number;
}

export function probeOf(engine: Engine, prefix: string, shape: unknown): Figure {
  const kind = checkKind(prefix, shape);
  const given = check.options(prefix, shape, geometryNames(kind));
  return figureOf(prefix, checkGeometry(prefix, kind, given, given, engine.metre), engine.metre);
}

/** The deepest overlap with each body. Its `fraction` is the gap, so 0 or less. */
export function overlapsOf(
  engine: Engine,
  call: string,
  pieces: Figure["pieces"],
  radius: number,
  filter: unknown,
  sensors = true,
): CastHit[] {
  const search = checkFilter(engine, call, filter, sensors);
  const hits = engine.query((core) => {
    const query = beginSearch(core, search);
    let count = 0;
    for (const corners of pieces) {
      count = core.overlapOutline(sendOutline(core, engine.space, corners), radius, query);
    }
    return readHits(core, engine, query, count);
  });
  return nearestHits(hits, search);
}

function bodiesOf(hits: readonly CastHit[]): Body[] {
  return hits.map(({ body }) => body).toSorted((a, b) => a.id - b.id);
}

export function bodiesAt(engine: Engine, point: Point, filter: unknown): Body[] {
  const at = check.point("bodiesAt: point", point, engine.coordinateLimit);
  return bodiesOf(overlapsOf(engine, "bodiesAt", [[at]], 0, filter));
}

export function bodiesIn(engine: Engine, region: unknown, filter: unknown): Body[] {
  const shape = { kind: "box", ...check.object("bodiesIn: region", region) };
  const { pieces, radius } = probeOf(engine, "bodiesIn: region.", shape);
  return bodiesOf(overlapsOf(engine, "bodiesIn", pieces, radius, filter));
}

export function listContacts(engine: Engine): ContactPoint[] {
  return engine.query((core) => {
    const query = beginSearch(core, checkFilter(engine, "contacts", undefined, false));
    return Array.from({ length: core.listContacts(query) / 2 }, (_, index) => {
      const {
        body: a,
        point,
        normal,
        fraction: separation,
      } = readHit(core, engine, query, 2 * index);
      return { a, b: readHit(core, engine, query, 2 * index + 1).body, point, normal, separation };
    });
  });
}
