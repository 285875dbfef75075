// A shape's options, checked in full before anything is built from them.
import * as check from "../check.ts";
import { PrallError } from "../error.ts";
import { limits } from "../limits.ts";
import type { Point } from "../point.ts";
import { ALL_LAYERS, DEFAULT_LAYER } from "../runtime/layers.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { type Figure, figureOf } from "./figure.ts";
import { type Geometry, type GeometryOptions, type ShapeKind } from "./geometry.ts";
import { checkGeometry, checkKind, geometryNames } from "./geometry.ts";
import { MATERIAL_NAMES, type Material, type MaterialName } from "./materials.ts";
import { type FullMaterial, lookUpMaterial, pickMaterial } from "./materials.ts";

/** What any shape can be told besides its form. */
export interface SurfaceOptions extends Material {
  /** What it is made of, by name or by its values. */
  material?: MaterialName | Material | undefined;
  /** A sensor stops nothing and weighs nothing. It reports `enter` and `exit`. */
  sensor?: boolean | undefined;
  /** A sensor that reports other sensors too. Default false. */
  seesSensors?: boolean | undefined;
  /** The name of the layer that it is in. Default `"default"`. */
  layer?: string | undefined;
  /** The layers that it meets; both shapes must agree. Default `null`, for all. */
  collidesWith?: readonly string[] | null | undefined;
  /** `true` is solid only from above. A vector in the body's frame names another solid side. */
  oneWay?: boolean | Point | undefined;
  /** Its surface runs round it like a belt, from +x towards +y: clockwise on a canvas. */
  surfaceSpeed?: number | undefined;
}

/** One shape of a body: its form and its surface. */
export type ShapeOptions = GeometryOptions &
  SurfaceOptions & {
    /** Anything of yours. */
    data?: unknown;
  };

export interface Blueprint {
  geometry: Geometry;
  figure: Figure;
  material: FullMaterial;
  materialName: string | undefined;
  sensor: boolean;
  seesSensors: boolean;
  data: unknown;
  layer: number;
  collidesWith: number;
  oneWay: boolean | Point;
  surfaceSpeed: number;
}

export const SURFACE_NAMES: readonly string[] = [
  "material",
  ...MATERIAL_NAMES,
  "sensor",
  "seesSensors",
  "layer",
  "collidesWith",
  "oneWay",
  "surfaceSpeed",
];

export const DEFAULT_MATERIAL: FullMaterial = {
  density: 1,
  friction: 0.5,
  restitution: 0,
  rollingResistance: 0,
  frictionMix: null,
  restitutionMix: null,
};

export function checkOneWay(name: string, value: unknown): boolean | Point {
  if (typeof value === "boolean") return value;
  if (typeof value !== "object") throw check.invalid(name, "true, false or a direction", value);
  const side = check.point(name, value);
  if (side.x === 0 && side.y === 0) throw check.invalid(name, "a direction", "{ x: 0, y: 0 }");
  return side;
}

export function checkMass(name: string, density: number, area: number, metre: number): void {
  const mass = (density * area) / (metre * metre);
  if (density === 0 || (mass >= limits.lightest && mass <= limits.heaviest)) return;
  const range = `${limits.lightest} to ${limits.heaviest} kg`;
  throw new PrallError("limit", `${name} gives a mass of ${mass} kg, outside ${range}`);
}

/** For one entry of `shapes`, which names its own kind. */
export function planShape(engine: Runtime, prefix: string, value: unknown): Blueprint {
  const kind = checkKind(prefix, value);
  const given = check.options(prefix, value, [...geometryNames(kind), ...SURFACE_NAMES, "data"]);
  return planShapeOfKind(engine, prefix, kind, given, given);
}

export function planShapeOfKind(
  engine: Runtime,
  prefix: string,
  kind: ShapeKind,
  given: check.Unchecked,
  placement: check.Unchecked,
): Blueprint {
  const { layers, settings } = engine.family;
  const geometry = Object.freeze(checkGeometry(prefix, kind, given, placement, engine.metre));
  const figure = figureOf(prefix, geometry, engine.metre);
  const named =
    given.material === undefined
      ? undefined
      : lookUpMaterial(`${prefix}material`, given.material, settings.materials);
  const material = {
    ...DEFAULT_MATERIAL,
    ...named,
    ...pickMaterial(prefix, given),
  } as Blueprint["material"];
  checkMass(`${prefix}density`, material.density, figure.area, engine.metre);
  const { layer, collidesWith } = given;
  return {
    geometry,
    figure,
    material,
    materialName: typeof given.material === "string" ? given.material : undefined,
    sensor: check.boolean(`${prefix}sensor`, check.or(given.sensor, false)),
    seesSensors: check.boolean(`${prefix}seesSensors`, check.or(given.seesSensors, false)),
    data: placement.data,
    layer: layer === undefined ? DEFAULT_LAYER : layers.bitOf(`${prefix}layer`, layer),
    collidesWith:
      collidesWith === undefined
        ? ALL_LAYERS
        : layers.maskOf(`${prefix}collidesWith`, collidesWith),
    oneWay: checkOneWay(`${prefix}oneWay`, check.or(given.oneWay, false)),
    surfaceSpeed: check.finite(
      `${prefix}surfaceSpeed`,
      check.or(given.surfaceSpeed, 0),
      engine.speedLimit,
    ),
  };
}

/** More than the core will need for these shapes. */
export function bytesFor(blueprints: readonly Pick<Blueprint, "figure">[]): number {
  return blueprints.reduce((sum, { figure }) => sum + 512 * figure.pieces.length, 0);
}
