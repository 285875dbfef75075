// The sine and cosine by which the core turns bodies, for angles within `limits`. These give the same bits on every device.
import type { Point } from "./point.ts";
import { anyCore } from "./runtime/pool.ts";

export const sin = (angle: number): number => anyCore().sin(angle);
export const cos = (angle: number): number => anyCore().cos(angle);
export const atan2 = (y: number, x: number): number => anyCore().atan2(y, x);

export function rotate({ x, y }: Point, angle: number): Point {
  const cosine = cos(angle);
  const sine = sin(angle);
  return { x: cosine * x - sine * y, y: sine * x + cosine * y };
}
