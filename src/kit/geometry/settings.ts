// What the pieces of a body take over from it.
import type { Body } from "../../physics/bodies/body.ts";
import { MOTION_NAMES, type MotionOptions } from "../../physics/bodies/options.ts";
import { SURFACE_NAMES, type SurfaceOptions } from "../../physics/shapes/blueprint.ts";
import type { Shape } from "../../physics/shapes/shape.ts";

function pick(source: object, names: readonly string[]): object {
  return Object.fromEntries(names.map((name) => [name, Reflect.get(source, name)]));
}

/** All but its shapes and what follows from them. */
export function settingsOf(body: Body): MotionOptions {
  return pick(body, MOTION_NAMES);
}

/** All but its form. */
export function surfaceOf(shape: Shape): SurfaceOptions {
  return pick(shape, SURFACE_NAMES);
}
