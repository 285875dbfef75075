import { type Point, lengthOf } from "./point.ts";
import { anyCore } from "./runtime/pool.ts";

/**
 * Functions that give the same bits on every device, which those of `Math` do not. Use them in game
 * logic that must replay exactly. `Math.sqrt`, `abs`, `min`, `max`, `floor` and `round` are safe.
 */
export const math = {
  sin: (angle: number): number => anyCore().sin(angle),
  cos: (angle: number): number => anyCore().cos(angle),
  tan: (angle: number): number => math.sin(angle) / math.cos(angle),
  asin: (value: number): number => math.atan2(value, Math.sqrt((1 - value) * (1 + value))),
  acos: (value: number): number => math.atan2(Math.sqrt((1 - value) * (1 + value)), value),
  atan: (value: number): number => math.atan2(value, 1),
  atan2: (y: number, x: number): number => anyCore().atan2(y, x),
  exp: (power: number): number => anyCore().exp(power),
  log: (value: number): number => anyCore().log(value),
  pow: (base: number, power: number): number => anyCore().pow(base, power),
  hypot: (x: number, y: number): number => lengthOf(x, y),
} as const;

export function rotate({ x, y }: Point, angle: number): Point {
  const cos = math.cos(angle);
  const sin = math.sin(angle);
  return { x: cos * x - sin * y, y: sin * x + cos * y };
}
