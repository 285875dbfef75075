import type { Engine } from "../../physics/engine.ts";
import { PrallError } from "../../physics/error.ts";
import { type Blueprint, type ShapeOptions, planShape } from "../../physics/shapes/blueprint.ts";

/** The shape as the world would build it, or `undefined` if the world would refuse it. */
export function accepted(engine: Engine, options: ShapeOptions): Blueprint | undefined {
  try {
    return planShape(engine, "", options);
  } catch (error) {
    if (error instanceof PrallError && error.code !== "internal") return undefined;
    throw error;
  }
}
