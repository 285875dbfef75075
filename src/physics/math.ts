import { type Point, lengthOf } from "./point.ts";
import { anyCore } from "./runtime/pool.ts";

/**
 * Functions that give the same bits on every device, which those of `Math` do not. Use them in game
 * logic that must replay exactly. `Math.sqrt`, `abs`, `min`, `max`, `floor` and `round` are safe.
 */
export const math = {
  /** The sine of an angle in radians. */
  sin: (angle: number): number => anyCore().sin(angle),
  /** The cosine. */
  cos: (angle: number): number => anyCore().cos(angle),
  /** The tangent. */
  tan: (angle: number): number => math.sin(angle) / math.cos(angle),
  /** The angle with this sine. */
  asin: (value: number): number => math.atan2(value, Math.sqrt((1 - value) * (1 + value))),
  /** The angle with this cosine. */
  acos: (value: number): number => math.atan2(Math.sqrt((1 - value) * (1 + value)), value),
  /** The angle with this tangent. */
  atan: (value: number): number => math.atan2(value, 1),
  /** The angle of a vector, from −π to π. */
  atan2: (y: number, x: number): number => anyCore().atan2(y, x),
  /** e to a power. */
  exp: (power: number): number => anyCore().exp(power),
  /** The natural logarithm. */
  log: (value: number): number => anyCore().log(value),
  /** A base to a power. */
  pow: (base: number, power: number): number => anyCore().pow(base, power),
  /** The length of a vector. */
  hypot: (x: number, y: number): number => lengthOf(x, y),
} as const;

export function rotate({ x, y }: Point, angle: number): Point {
  const cos = math.cos(angle);
  const sin = math.sin(angle);
  return { x: cos * x - sin * y, y: sin * x + cos * y };
}
