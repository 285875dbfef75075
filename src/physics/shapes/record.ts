// Where a shape's surface is kept in its record.
import * as layout from "../generated/layout.ts";
import type { Point } from "../point.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { MIXINGS, type Material } from "./materials.ts";

export const MATERIAL_FIELDS = {
  density: layout.Shape_density,
  friction: layout.Shape_friction,
  restitution: layout.Shape_restitution,
  rollingResistance: layout.Shape_rollingResistance,
};

export const MIX_FIELDS = {
  frictionMix: layout.Shape_frictionMix,
  restitutionMix: layout.Shape_restitutionMix,
};

const MATERIAL_KEYS = Object.keys(MATERIAL_FIELDS) as (keyof typeof MATERIAL_FIELDS)[];
const MIX_KEYS = Object.keys(MIX_FIELDS) as (keyof typeof MIX_FIELDS)[];

/** Enough of the record for every field that a destroyed shape still shows, in whatever order. */
export const KEPT_BYTES =
  Float64Array.BYTES_PER_ELEMENT +
  Math.max(
    ...Object.values(MATERIAL_FIELDS),
    layout.Shape_surfaceSpeed,
    ...Object.values(MIX_FIELDS),
    layout.Shape_sensor,
    layout.Shape_seesSensors,
    layout.Shape_layer,
    layout.Shape_collidesWith,
    layout.Shape_solidSideX,
    layout.Shape_solidSideY,
    layout.Shape_solidFromAbove,
  );

export function writeMaterial({ space }: Runtime, address: number, material: Material): void {
  for (const key of MATERIAL_KEYS) {
    const value = material[key];
    if (value !== undefined) space.setNumber(address, MATERIAL_FIELDS[key], value);
  }
  for (const key of MIX_KEYS) {
    const value = material[key];
    if (value !== undefined) space.setByte(address, MIX_FIELDS[key], MIXINGS.indexOf(value));
  }
}

export function writeOneWay({ space }: Runtime, address: number, oneWay: boolean | Point): void {
  space.setFlag(address, layout.Shape_solidFromAbove, oneWay === true);
  space.setNumber(address, layout.Shape_solidSideX, typeof oneWay === "object" ? oneWay.x : 0);
  space.setNumber(address, layout.Shape_solidSideY, typeof oneWay === "object" ? oneWay.y : 0);
}
