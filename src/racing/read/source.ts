// What every reader hands on, and the checks that they share.
import { check } from "../../physics/helpers.ts";
import { type Point, PrallError } from "../../physics/index.ts";
import { trackLimits } from "../track/limits.ts";

export interface SourcePoint extends Point {
  left?: number;
  right?: number;
}

export interface SourceLine {
  points: SourcePoint[];
  name?: string | undefined;
}

export interface Source {
  /** Degrees are longitude (x) and latitude (y). A drawing has y down, and no scale. */
  unit: "metres" | "degrees" | "drawing";
  lines: SourceLine[];
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export function refuse(cause: string): never {
  throw new PrallError("invalid-file", cause);
}

export function tooDeep(place: string): never {
  throw new PrallError("limit", `${place}: a file can be nested ${trackLimits.depth} deep`);
}

/** `place` says where in the file the value stands, and what it is. */
export function decimal(place: string, text: string): number {
  if (DECIMAL.test(text.trim())) return Number(text);
  refuse(
    text.trim() ? `${place} must be a number, got ${check.describe(text)}` : `${place} is missing`,
  );
}

export function position(place: string, longitude: number, latitude: number): Point {
  if (Math.abs(longitude) <= 360 && Math.abs(latitude) <= 90) return { x: longitude, y: latitude };
  refuse(`${place}: ${longitude}, ${latitude} is not a longitude and a latitude in degrees`);
}
