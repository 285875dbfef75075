import * as check from "../check.ts";

/** What a shape is made of. Options on the shape itself win over these. */
export interface Material {
  /** Mass for each unit of area, always in kg/m². Default 1. */
  density?: number | undefined;
  /** Coulomb's coefficient. A contact takes the geometric mean of its two. Default 0.5. */
  friction?: number | undefined;
  /** The share of the approach speed that a bounce gives back. A contact takes the larger. Default 0. */
  restitution?: number | undefined;
  /** The torque against rolling, over load × radius. A contact takes the larger. Default 0. */
  rollingResistance?: number | undefined;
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

export const MATERIAL_CHECKS: Record<keyof Material, (name: string, value: unknown) => number> = {
  density: (name, value) => check.positive(name, value),
  friction: (name, value) => check.nonNegative(name, value, 1e6),
  restitution: (name, value) => check.between(name, value, 0, 1),
  rollingResistance: (name, value) => check.nonNegative(name, value, 1e6),
};

export const MATERIAL_NAMES = ["density", "friction", "restitution", "rollingResistance"] as const;

/** The material's values among the options, without those that were left out. */
export function pickMaterial(prefix: string, given: check.Unchecked): Material {
  const material: Material = {};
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
