// What the pieces of a body take over from it.
import type { Body } from "../../physics/bodies/body.ts";
import type { MotionOptions } from "../../physics/bodies/options.ts";
import { SURFACE_NAMES, type SurfaceOptions } from "../../physics/shapes/blueprint.ts";
import type { Shape } from "../../physics/shapes/shape.ts";

/** All but its shapes and its mass. */
export function settingsOf(body: Body): MotionOptions {
  const { shapes: _shapes, ...settings } = body.toOptions();
  return { ...settings, mass: undefined, inertia: undefined, centerOfMass: undefined };
}

/** All but its form. */
export function surfaceOf(shape: Shape): SurfaceOptions {
  return Object.fromEntries(
    [...SURFACE_NAMES, "data"].map((name) => [name, Reflect.get(shape, name)]),
  );
}
