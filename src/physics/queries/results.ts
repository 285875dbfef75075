import { type Body, checkBody } from "../bodies/body.ts";
import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import * as layout from "../generated/layout.ts";
import type { Point } from "../point.ts";
import { ALL_LAYERS } from "../runtime/layers.ts";
import type { Shape } from "../shapes/shape.ts";

/** Says whether a query may find a shape. */
export type QueryTest = (body: Body, shape: Shape) => boolean;

/** What a query may find. A shape must pass every option that is given. */
export interface QueryOptions {
  /** Only shapes in these layers. Default `null`, for all. */
  layers?: readonly string[] | null | undefined;
  /** Only bodies with this tag. */
  tag?: string | undefined;
  /** Not this body, or none of these. */
  ignore?: Body | readonly Body[] | undefined;
  /** Whether a cast goes through a one-way shape from its open side, as a body does. Default false. */
  throughOneWay?: boolean | undefined;
  /** Whether sensors count. By default they do for `bodiesAt` and `bodiesIn`, and not for casts. */
  sensors?: boolean | undefined;
  /** Only shapes that pass this test. */
  where?: QueryTest | undefined;
}

/** Narrows a query, by options or by a test alone. */
export type QueryFilter = QueryOptions | QueryTest;

/** Where a ray or a moving shape met a body. */
export interface CastHit {
  /** The body that was hit. */
  body: Body;
  /** Which of its shapes. */
  shape: Shape;
  /** Where, as a point of the world. */
  point: Point;
  /** Out of the surface that was hit. */
  normal: Point;
  /** How far along the cast, from 0 to 1. */
  fraction: number;
}

const NAMES = ["layers", "tag", "ignore", "sensors", "throughOneWay", "where"];

/** A filter that has been checked. */
export interface Search {
  readonly layers: number;
  readonly sensors: boolean;
  readonly throughOneWay: boolean;
  /** The address of a body, or 0. */
  readonly ignored: number;
  /** The part that only TypeScript can apply. It may be the user's, so it runs after the query. */
  readonly test: QueryTest | undefined;
}

export function checkFilter(
  engine: Engine,
  call: string,
  filter: unknown,
  sensors: boolean,
): Search {
  if (filter === undefined || typeof filter === "function") {
    return {
      layers: ALL_LAYERS,
      sensors,
      throughOneWay: false,
      ignored: 0,
      test: filter as QueryTest | undefined,
    };
  }
  const prefix = `${call}: filter.`;
  const given = check.options(prefix, filter, NAMES);
  const mask = engine.family.layers.knownMaskOf(`${prefix}layers`, check.or(given.layers, null));
  const withSensors = check.boolean(`${prefix}sensors`, check.or(given.sensors, sensors));
  const throughOneWay = check.boolean(
    `${prefix}throughOneWay`,
    check.or(given.throughOneWay, false),
  );
  const many = Array.isArray(given.ignore)
    ? checkBodies(`${prefix}ignore`, given.ignore, engine)
    : undefined;
  const ignored =
    many || given.ignore === undefined
      ? 0
      : checkBody(`${prefix}ignore`, given.ignore, engine).address;
  const where = given.where as QueryTest | undefined;
  if (where !== undefined) check.callable(`${prefix}where`, where);
  const tag = given.tag === undefined ? undefined : check.text(`${prefix}tag`, given.tag);
  const test: QueryTest | undefined =
    tag === undefined && !many
      ? where
      : (body, shape): boolean =>
          (tag === undefined || body.tag === tag) &&
          !many?.has(body) &&
          (where?.(body, shape) ?? true);
  return { layers: mask, sensors: withSensors, throughOneWay, ignored, test };
}

function checkBodies(name: string, list: readonly unknown[], engine: Engine): Set<Body> {
  return new Set(Array.from(list, (body, index) => checkBody(`${name}[${index}]`, body, engine)));
}

/** The address of a query in the core, which gathers the results of the calls that it is given to. */
export function beginSearch(
  core: layout.CoreExports,
  { layers, sensors, throughOneWay, ignored }: Search,
): number {
  return core.beginQuery(layers, Number(sensors), Number(throughOneWay), ignored);
}

export function readHit(
  core: layout.CoreExports,
  engine: Engine,
  query: number,
  index: number,
): CastHit {
  const { space } = engine;
  const found = core.resultAt(index, query);
  const shape = engine.roster.shapes.get(space.word(found, layout.Found_shape)) as Shape;
  return {
    body: shape.body,
    shape,
    point: { x: space.number(found, layout.Found_x), y: space.number(found, layout.Found_y) },
    normal: {
      x: space.number(found, layout.Found_normalX) + 0,
      y: space.number(found, layout.Found_normalY) + 0,
    },
    fraction: space.number(found, layout.Found_fraction),
  };
}

export function readHits(
  core: layout.CoreExports,
  engine: Engine,
  query: number,
  count: number,
): CastHit[] {
  const hits: CastHit[] = [];
  for (let index = 0; index < count; index++) hits.push(readHit(core, engine, query, index));
  return hits;
}

/** The nearest hit on each body that passes the test, nearest first. */
export function nearestHits(hits: readonly CastHit[], { test }: Search): CastHit[] {
  const seen = new Set<Body>();
  return hits
    .toSorted((a, b) => a.fraction - b.fraction || a.body.id - b.body.id)
    .filter(({ body, shape }) => !seen.has(body) && (!test || test(body, shape)) && seen.add(body));
}
