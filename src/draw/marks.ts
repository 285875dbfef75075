// Lines and dots, between points given in pixels.
import type { Point } from "../physics/index.ts";
import type { Pen, Surface } from "./surface.ts";

export function traceLine(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  points.forEach(({ x, y }, i) => (i === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
}

export function paintDot(surface: Surface, { x, y }: Point, radius: number, color: string): void {
  surface.pen.beginPath();
  surface.pen.arc(x, y, radius, 0, 2 * Math.PI);
  surface.fill(color, 1);
}
