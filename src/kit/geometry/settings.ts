// What the pieces of a body take over from it.
import { SURFACE_NAMES } from "../../physics/helpers.ts";
import type { Body, MotionOptions, Shape, SurfaceOptions } from "../../physics/index.ts";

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
