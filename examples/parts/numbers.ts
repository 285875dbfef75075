import { type Point, math } from "prall";

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** By prall's own `math`, which gives the same bits on every device. */
export function distance(a: Point, b: Point): number {
  return math.hypot(a.x - b.x, a.y - b.y);
}
