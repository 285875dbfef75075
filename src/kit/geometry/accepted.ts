import { type Blueprint, type Engine, planShape } from "../../physics/helpers.ts";
import { PrallError, type ShapeOptions } from "../../physics/index.ts";

/** The shape as the world would build it, or `undefined` if the world would refuse it. */
export function accepted(engine: Engine, options: ShapeOptions): Blueprint | undefined {
  try {
    return planShape(engine, "", options);
  } catch (error) {
    if (error instanceof PrallError && error.code !== "internal") return undefined;
    throw error;
  }
}
