// What every step runs changes its vectors in place, so that a crowd leaves little garbage.
import type { Point } from "../../physics/index.ts";

export const ZERO: Readonly<Point> = { x: 0, y: 0 };

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

/** How far `a` exceeds `b` along a direction. */
export function lead(a: Point, b: Point, direction: Point): number {
  return (a.x - b.x) * direction.x + (a.y - b.y) * direction.y;
}

export function plus(from: Point, direction: Point, amount: number): Point {
  return { x: from.x + direction.x * amount, y: from.y + direction.y * amount };
}

export function add(target: Point, direction: Point, amount: number): void {
  target.x += direction.x * amount;
  target.y += direction.y * amount;
}

export function copy(target: Point, source: Point): void {
  target.x = source.x;
  target.y = source.y;
}

export function clamp(value: number, most: number): number {
  return Math.min(Math.max(value, -most), most);
}
