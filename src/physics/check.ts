// Argument checks. `name` is the call and the argument, such as "circle: radius".
import { PrallError } from "./error.ts";
import { limits } from "./limits.ts";
import type { Point } from "./point.ts";

/** An options object whose values are yet to be checked. */
export type Unchecked = Readonly<Record<string, unknown>>;

export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value !== "object" || value === null) return String(value);
  // This shows a forgotten `await`, or a file's bytes in place of its text.
  const builtIn = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return builtIn === "Object" ? "an object" : `an object (${builtIn})`;
}

export function invalid(name: string, expected: string, value: unknown): PrallError {
  return new PrallError("invalid-argument", `${name} must be ${expected}, got ${describe(value)}`);
}

/** A default stands in only for `undefined`: `null` is a value, and is checked as one. */
export function or(value: unknown, fallback: unknown): unknown {
  return value === undefined ? fallback : value;
}

export function finite(name: string, value: unknown, most: number = limits.magnitude): number {
  if (typeof value === "number" && Math.abs(value) <= most) return value;
  if (!Number.isFinite(value)) throw invalid(name, "a finite number", value);
  throw new PrallError("limit", `${name} must be within ±${most}, got ${describe(value)}`);
}

export function positive(name: string, value: unknown, most?: number): number {
  if (typeof value !== "number" || !(value > 0)) throw invalid(name, "a number above 0", value);
  return finite(name, value, most);
}

export function nonNegative(name: string, value: unknown, most?: number): number {
  if (typeof value !== "number" || !(value >= 0)) throw invalid(name, "a number, 0 or more", value);
  return finite(name, value, most);
}

export function between(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && value >= least && value <= most) return value;
  throw invalid(name, `a number from ${least} to ${most}`, value);
}

export function integer(name: string, value: unknown, least: number, most: number): number {
  if (Number.isInteger(value)) return between(name, value, least, most);
  throw invalid(name, `a whole number from ${least} to ${most}`, value);
}

export function boolean(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw invalid(name, "true or false", value);
  return value;
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw invalid(name, "a string", value);
  return value;
}

export function callable<T>(name: string, value: T): T {
  if (typeof value !== "function") throw invalid(name, "a function", value);
  return value;
}

export function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw invalid(name, `one of ${choices.map((choice) => `"${choice}"`).join(", ")}`, value);
}

export function list(name: string, value: unknown): readonly unknown[] {
  if (!Array.isArray(value)) throw invalid(name, "a list", value);
  return value;
}

export function object(name: string, value: unknown): Unchecked {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    return value as Unchecked;
  }
  throw invalid(name, "an object", value);
}

/** Anything with `x` and `y` serves, a body or a sprite too. The result is a copy. */
export function point(name: string, value: unknown, most: number = limits.magnitude): Point {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw invalid(name, "a point { x, y }", value);
  }
  const { x, y } = value as Point;
  if (
    typeof x === "number" &&
    typeof y === "number" &&
    Math.abs(x) <= most &&
    Math.abs(y) <= most
  ) {
    return { x, y };
  }
  return { x: finite(`${name}.x`, x, most), y: finite(`${name}.y`, y, most) };
}

/**
 * An object with none but the `known` names. `prefix` is what comes before an option's name in a
 * message, such as "circle: " or "hinge: motor.".
 */
export function options(prefix: string, value: unknown, known: readonly string[]): Unchecked {
  const given = object(prefix.endsWith(".") ? prefix.slice(0, -1) : `${prefix}options`, value);
  for (const key in given) {
    if (known.includes(key)) continue;
    const message = `${prefix}${key} is not an option; the options are ${known.join(", ")}`;
    throw new PrallError("unknown-option", message);
  }
  return given;
}
