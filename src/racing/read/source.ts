// What every reader hands on, and the checks that they share.
import { check } from "../../physics/helpers.ts";
import { type Point, PrallError } from "../../physics/index.ts";
import { trackLimits } from "../track/limits.ts";

export interface SourcePoint extends Point {
  left?: number;
  right?: number;
  /** Seconds, on the file's own clock. */
  time?: number | undefined;
  /** Whether a logger counted a new lap here. */
  startsLap?: boolean | undefined;
  /** The place in the file from which a logger had no fix, up to this point. */
  lostAt?: string | undefined;
}

export interface SourceLine {
  points: SourcePoint[];
  name?: string | undefined;
  /** What the file says that it is. */
  role?: "raceway" | "pitLane" | "scenery" | undefined;
  /** Whether it is the outline of a surface, as a polygon on a map and a filled shape are. */
  isArea?: boolean | undefined;
  /** Whether it is a receiver's fixes, some of which may be wild. */
  isRecorded?: boolean | undefined;
}

export interface Source {
  /** Degrees are longitude (x) and latitude (y). A drawing has y down, and no scale. */
  unit: "metres" | "degrees" | "drawing";
  lines: SourceLine[];
  /** Whether the file says that its two lines are the edges of the road. */
  areEdges?: boolean;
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

/** Seconds from a clock time such as 1:02.5, or from a date. Times are an extra, so a bad one is none. */
export function secondsIn(text: string | null | undefined): number | undefined {
  const plain = text?.trim().replace(",", ".") ?? "";
  const seconds = /^(\d+:){0,2}\d+(\.\d*)?$/.test(plain)
    ? plain.split(":").reduce((sum, part) => 60 * sum + Number(part), 0)
    : /^\d{4}-\d\d-\d\d[T ]\d/.test(plain)
      ? Date.parse(plain) / 1000
      : NaN;
  return Number.isFinite(seconds) ? seconds : undefined;
}
