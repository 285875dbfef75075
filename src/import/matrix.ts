import { type Point, math } from "../physics/index.ts";

/** As a canvas's `transform` takes it: the images of the x and y axes, and of the origin. */
export type Matrix = readonly [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
export const moving = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y];
export const scaling = (x: number, y = x): Matrix => [x, 0, 0, y, 0, 0];

/** Quarter turns are exact, so that a box that is turned by one still fits its cell. */
export function turning(radians: number): Matrix {
  const exact = (value: number): number =>
    Math.abs(value - Math.round(value)) < 1e-12 ? Math.round(value) : value;
  const [cos, sin] = [exact(math.cos(radians)), exact(math.sin(radians))];
  return [cos, sin, -sin, cos, 0, 0];
}

export function apply([a, b, c, d, e, f]: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** Does the first, and then each of the others. */
export function inTurn(...steps: Matrix[]): Matrix {
  return steps.reduce((first, then) => {
    const [a, b, c, d] = then;
    const { x, y } = apply(then, { x: first[4], y: first[5] });
    const [xx, xy, yx, yy] = first;
    return [a * xx + c * xy, b * xx + d * xy, a * yx + c * yy, b * yx + d * yy, x, y];
  });
}
