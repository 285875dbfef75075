import * as check from "./check.ts";
import { limits } from "./limits.ts";
import type { Area, Point } from "./point.ts";
import { type Material, checkMaterial } from "./shapes/materials.ts";

/** The options of `new World`. */
export interface WorldOptions {
  /** The acceleration of free fall. Default: 9.81 m/s² along +y, which is down on a canvas. */
  gravity?: Point | undefined;
  /** Makes the pixel the unit of every length. Default 1. */
  pixelsPerMeter?: number | undefined;
  /** The seconds in one step. Default 1/60. */
  timeStep?: number | undefined;
  /** How many parts a step is solved in. Default 4. Loaded stacks and chains take more by themselves. */
  substeps?: number | undefined;
  /** Whether bodies at rest stop being simulated until something disturbs them. Default true. */
  sleep?: boolean | undefined;
  /** Your own materials, by the names that shapes then use. */
  materials?: Readonly<Record<string, Material>> | undefined;
  /** The area that `walls()` encloses when it is given no size. */
  bounds?: Area | undefined;
}

export interface Settings {
  readonly gravity: Point;
  readonly pixelsPerMeter: number;
  readonly timeStep: number;
  readonly substeps: number;
  readonly sleep: boolean;
  readonly materials: ReadonlyMap<string, Material>;
  readonly bounds: Area | undefined;
}

const NAMES = ["gravity", "pixelsPerMeter", "timeStep", "substeps", "sleep", "materials", "bounds"];
export const AREA_NAMES: readonly string[] = ["x", "y", "width", "height"];
export const EARTH_GRAVITY = 9.81;

export function checkArea(prefix: string, given: check.Unchecked, metre: number): Area {
  const most = limits.coordinate * metre;
  return {
    x: check.finite(`${prefix}x`, given.x, most),
    y: check.finite(`${prefix}y`, given.y, most),
    width: check.positive(`${prefix}width`, given.width, most),
    height: check.positive(`${prefix}height`, given.height, most),
  };
}

export function checkGravity(name: string, value: unknown, metre: number): Point {
  return check.point(name, value, limits.speed * metre);
}

export function checkSettings(value: unknown): Settings {
  const given = check.options("World: ", value, NAMES);
  const metre = check.between(
    "World: pixelsPerMeter",
    check.or(given.pixelsPerMeter, 1),
    1e-3,
    1e5,
  );
  const gravity = check.or(given.gravity, { x: 0, y: EARTH_GRAVITY * metre });
  const materials = Object.entries(check.object("World: materials", check.or(given.materials, {})));
  return {
    gravity: checkGravity("World: gravity", gravity, metre),
    pixelsPerMeter: metre,
    timeStep: check.between("World: timeStep", check.or(given.timeStep, 1 / 60), 1e-5, 1),
    substeps: check.integer("World: substeps", check.or(given.substeps, 4), 1, limits.substeps),
    sleep: check.boolean("World: sleep", check.or(given.sleep, true)),
    materials: new Map(
      materials.map(([name, each]) => [name, checkMaterial(`World: materials.${name}.`, each)]),
    ),
    bounds:
      given.bounds === undefined
        ? undefined
        : checkArea(
            "World: bounds.",
            check.options("World: bounds.", given.bounds, AREA_NAMES),
            metre,
          ),
  };
}
