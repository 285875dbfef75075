// Each option of a field: how it is checked, where it is kept, and its default.
import * as check from "../check.ts";
import * as layout from "../generated/layout.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { EARTH_GRAVITY } from "../settings.ts";

/** A kind of field, named as the method of `World` that makes it. */
export type FieldKind = "attractor" | "mutualGravity" | "wind" | "water" | "groundFriction";

export type Check = (name: string, value: unknown, engine: Runtime) => number;
const coordinate: Check = (name, value, engine) =>
  check.finite(name, value, engine.coordinateLimit);
const speed: Check = (name, value, engine) => check.finite(name, value, engine.speedLimit);
const signed: Check = (name, value) => check.finite(name, value);
const amount: Check = (name, value) => check.nonNegative(name, value, 1e12);

export type NumberName =
  | "x"
  | "y"
  | "strength"
  | "radius"
  | "vx"
  | "vy"
  | "density"
  | "drag"
  | "sliding"
  | "rolling"
  | "gravity";

/** Where each number is kept, and how it is checked. */
export const NUMBERS: Record<NumberName, readonly [field: number, check: Check]> = {
  x: [layout.Field_x, coordinate],
  y: [layout.Field_y, coordinate],
  strength: [layout.Field_strength, signed],
  radius: [layout.Field_radius, amount],
  vx: [layout.Field_vx, speed],
  vy: [layout.Field_vy, speed],
  density: [layout.Field_density, amount],
  drag: [layout.Field_drag, amount],
  sliding: [layout.Field_sliding, amount],
  rolling: [layout.Field_rolling, amount],
  gravity: [layout.Field_gravity, amount],
};

/** Each kind's numbers with their defaults. `undefined` marks those that must be given. */
export function defaultsOf(
  kind: FieldKind,
  metre: number,
): Partial<Record<NumberName, number | undefined>> {
  switch (kind) {
    case "attractor":
      return { x: 0, y: 0, strength: undefined, radius: 0 };
    case "mutualGravity":
      return { strength: undefined, radius: 0 };
    case "wind":
      return { vx: 0, vy: 0, drag: 0.1 };
    case "water":
      return { vx: 0, vy: 0, density: 2, drag: 2 };
    case "groundFriction":
      return { sliding: 0.3, rolling: 0.02, gravity: EARTH_GRAVITY * metre };
  }
}

export function hasArea(kind: FieldKind): boolean {
  return kind !== "attractor" && kind !== "mutualGravity";
}
