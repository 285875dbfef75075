import * as check from "../check.ts";
import { Mix_names } from "../generated/layout.ts";
import { limits } from "../limits.ts";

/**
 * How a contact makes one value of its two shapes'. A shape's rule holds against one that has none.
 * Of two rules, the later in this list holds.
 */
export type Mixing = "mean" | "least" | "product" | "most";

/** What a shape is made of. Options on the shape itself win over these. */
export interface Material {
  /** Mass for each unit of area, always in kg/m². With 0, the shape weighs nothing. Default 1. */
  density?: number | undefined;
  /** Coulomb's coefficient. A contact takes the geometric mean of its two. Default 0.5. */
  friction?: number | undefined;
  /** The share of the approach speed that a bounce gives back, above 1 for a bumper. A contact takes the larger. Default 0. */
  restitution?: number | undefined;
  /** The torque against rolling, over load × radius. A contact takes the larger. Default 0. */
  rollingResistance?: number | undefined;
  /** Another rule for `friction` than the geometric mean. Default `null`. */
  frictionMix?: Mixing | null | undefined;
  /** Another rule for `restitution` than the larger. With `"least"`, mud stops a rubber ball. Default `null`. */
  restitutionMix?: Mixing | null | undefined;
}

/** The materials that every world knows by name. Densities are relative to one another. */
export const materials = {
  /** Rebounds to 4/9 of its height. */
  football: { restitution: 2 / 3 },
  /** Rebounds to 16/25 of its height. */
  tableTennis: { restitution: 4 / 5 },
  /** Rebounds to 1/4 of its height. */
  medicineBall: { restitution: 1 / 2 },
  /** Rebounds to 1/25 of its height. */
  boccia: { restitution: 1 / 5 },
  /** Loses no energy. */
  elastic: { restitution: 1, friction: 0 },
  /** Bouncy, with much grip. */
  rubber: { density: 1.1, friction: 1, restitution: 0.8 },
  /** Light, with little bounce. */
  wood: { density: 0.7, friction: 0.5, restitution: 0.2 },
  /** Heavy. */
  steel: { density: 7.8, friction: 0.4, restitution: 0.3 },
  /** Has almost no friction. */
  ice: { density: 0.9, friction: 0.005, restitution: 0.05 },
} as const;

/** A name in `materials`, or in the world's own `materials` option. */
export type MaterialName = keyof typeof materials | (string & {});

/** In the order of the core's rules, of which the first is to have none. */
export const MIXINGS = [null, ...Mix_names.slice(1)] as readonly (Mixing | null)[];

function checkMixing(name: string, value: unknown): Mixing | null {
  return value === null ? null : check.oneOf(name, value, MIXINGS.slice(1) as Mixing[]);
}

export type FullMaterial = { [K in keyof Material]-?: Exclude<Material[K], undefined> };

export const MATERIAL_CHECKS: {
  [K in keyof FullMaterial]: (name: string, value: unknown) => FullMaterial[K];
} = {
  density: (name, value) => check.nonNegative(name, value),
  friction: (name, value) => check.nonNegative(name, value, 1e6),
  restitution: (name, value) => check.between(name, value, 0, limits.restitution),
  rollingResistance: (name, value) => check.nonNegative(name, value, 1e6),
  frictionMix: checkMixing,
  restitutionMix: checkMixing,
};

export const MATERIAL_NAMES = Object.keys(MATERIAL_CHECKS) as (keyof Material)[];

/** The material's values among the options, without those that were left out. */
export function pickMaterial(prefix: string, given: check.Unchecked): Material {
  const material: Record<string, unknown> = {};
  for (const key of MATERIAL_NAMES) {
    if (given[key] !== undefined) material[key] = MATERIAL_CHECKS[key](prefix + key, given[key]);
  }
  return material;
}

export function checkMaterial(prefix: string, value: unknown): Material {
  return pickMaterial(prefix, check.options(prefix, value, MATERIAL_NAMES));
}

export function lookUpMaterial(
  name: string,
  value: unknown,
  own: ReadonlyMap<string, Material>,
): Material {
  if (typeof value === "object" && value !== null) return checkMaterial(`${name}.`, value);
  const known = check.oneOf(name, value, [...new Set([...Object.keys(materials), ...own.keys()])]);
  return own.get(known) ?? materials[known as keyof typeof materials];
}
