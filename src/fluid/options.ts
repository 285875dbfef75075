import { rgb } from "d3-color";
import { type Engine, type Region, check, checkRegion } from "../physics/helpers.ts";
import type { Area, GeometryOptions } from "../physics/index.ts";
import { fluidLimits } from "./limits.ts";

/** An area about its middle, a circle, or any shape that encloses an area, in the world's coordinates. */
export type FluidRegion = Area | { x: number; y: number; radius: number } | GeometryOptions;

/** What new liquid can be given. */
export interface PourOptions {
  /** Its velocity along x. Default 0. */
  vx?: number | undefined;
  /** Its velocity along y. Default 0. */
  vy?: number | undefined;
  /** A CSS colour. Default: the liquid's. */
  color?: string | undefined;
}

/** The options of `fluid.emit`. */
export interface ParticleOptions extends PourOptions {
  /** Its place. */
  x: number;
  /** Its place. */
  y: number;
}

/** The options of `createTap`. */
export interface TapOptions extends ParticleOptions {
  /** Of the stream, across its velocity. Default: four spacings. */
  width?: number | undefined;
  /** The particles that it has to give. Default: no end of them. */
  supply?: number | undefined;
  /** Whether it runs. Default: true. */
  open?: boolean | undefined;
}

/** The options of `createDrain`. */
export interface DrainOptions {
  /** Where it takes liquid away. */
  area: FluidRegion;
  /** The most particles that it takes in a second. Default: all. */
  rate?: number | undefined;
  /** Whether it takes any. Default: true. */
  open?: boolean | undefined;
}

/** A region that a liquid fills from the start. */
export interface Pool extends PourOptions {
  /** Less what is solid there. */
  area: FluidRegion;
}

/** Particles one by one, as a level keeps liquid that has flowed. */
export interface ParticleLists {
  /** x, y, x, y, … */
  positions: number[];
  /** Likewise. Default: at rest. */
  velocities?: number[] | undefined;
  /** Red, green, blue and opacity for each, from 0 to 255. Default: the liquid's colour. */
  colors?: number[] | undefined;
}

/** The options of `createFluid`. */
export interface FluidOptions {
  /** The distance between particles. Each stands for a square of this side. Default 0.05 m. */
  spacing?: number | undefined;
  /** In kg/m². Default 1, in which wood floats. */
  density?: number | undefined;
  /** Kinematic, in m²/s. Default 0, for water. Oil is about 0.03, and honey 1. */
  viscosity?: number | undefined;
  /** The CSS colour of particles that are given none. */
  color?: string | undefined;
  /** Per second: how fast particles that are side by side take on each other's colour. Default 2. */
  mixing?: number | undefined;
  /** The layer that it is in. Default: `"default"`. */
  layer?: string | undefined;
  /** The layers that it meets. Default `null`, for all. */
  collidesWith?: readonly string[] | null | undefined;
  /** A name, for goals. */
  tag?: string | undefined;
  /** Anything of yours. */
  data?: unknown;
  /** Regions to fill at once. */
  pools?: readonly Pool[] | undefined;
  /** Particles to start with. */
  particles?: ParticleLists | undefined;
  /** Taps to make with it. */
  taps?: readonly TapOptions[] | undefined;
  /** Drains to make with it. */
  drains?: readonly DrainOptions[] | undefined;
}

export interface FluidSetup {
  spacing: number;
  density: number;
  color: string;
  mixing: number;
  layer: string;
  collidesWith: readonly string[] | null;
  tag: string | undefined;
}

/** Red, green, blue and opacity, from 0 to 255. */
export type Channels = readonly [number, number, number, number];

export const FLUID_NAMES: readonly (keyof FluidOptions)[] = [
  "spacing",
  "density",
  "viscosity",
  "color",
  "mixing",
  "layer",
  "collidesWith",
  "tag",
  "data",
  "pools",
  "particles",
  "taps",
  "drains",
];
export const POUR_NAMES: readonly string[] = ["vx", "vy", "color"];
const WATER_BLUE = "#3d9bf5";
/** m²/s. It leaves room for a world in pixels that has no `pixelsPerMeter`. */
const THICKEST = 1e6;

export function channelsOf(name: string, color: unknown): Channels {
  const { r, g, b, opacity } = rgb(check.text(name, color)).clamp();
  if (
    Number.isNaN(rgb(color as string).opacity) ||
    (opacity > 0 && Number.isNaN(rgb(color as string).r))
  ) {
    throw check.invalid(name, 'a colour, such as "gold", "#3d9bf5" or "rgb(0, 90, 200)"', color);
  }
  return [r, g, b, Math.round(255 * opacity)];
}

export function checkViscosity(name: string, value: unknown, metre: number): number {
  return check.nonNegative(name, value, THICKEST * metre * metre);
}

/** It gives the layers' names to the world, so call it inside an attempt. */
export function checkSetup(
  prefix: string,
  given: check.Unchecked,
  { metre, family: { layers } }: Engine,
): FluidSetup {
  const color = check.or(given.color, WATER_BLUE);
  const layer = check.or(given.layer, "default");
  const collidesWith = check.or(given.collidesWith, null);
  channelsOf(`${prefix}color`, color);
  layers.bitOf(`${prefix}layer`, layer);
  const mask = layers.maskOf(`${prefix}collidesWith`, collidesWith);
  return {
    spacing: check.between(
      `${prefix}spacing`,
      check.or(given.spacing, 0.05 * metre),
      1e-3 * metre,
      1e3 * metre,
    ),
    density: check.between(`${prefix}density`, check.or(given.density, 1), 1e-3, 1e6),
    color: color as string,
    mixing: check.nonNegative(`${prefix}mixing`, check.or(given.mixing, 2), 1000),
    layer: layer as string,
    collidesWith: collidesWith === null ? null : layers.namesOf(mask),
    tag: given.tag === undefined ? undefined : check.text(`${prefix}tag`, given.tag),
  };
}

/** How far from the origin a particle may be put. */
export function reachOf(spacing: number, { coordinateLimit }: Engine): number {
  return Math.min(coordinateLimit, fluidLimits.spacings * spacing);
}

export function regionOf(prefix: string, value: unknown, metre: number): Region {
  const given = check.object(prefix.endsWith(".") ? prefix.slice(0, -1) : `${prefix}region`, value);
  const isCircle = given.kind === undefined && given.radius !== undefined;
  return checkRegion(prefix, isCircle ? { ...given, kind: "circle" } : given, metre);
}

/** A checked copy of a region, as plain data. */
export function plainRegion(prefix: string, value: unknown, metre: number): FluidRegion {
  const { area, shape } = regionOf(prefix, value, metre);
  return structuredClone(shape ?? area) as FluidRegion;
}
