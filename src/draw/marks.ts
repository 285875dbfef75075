// Lines and arrows, between points given in pixels.
import type { Point } from "../physics/index.ts";
import type { LinePen } from "./surface.ts";

export function traceLine(pen: LinePen, points: readonly Point[]): void {
  pen.beginPath();
  points.forEach(({ x, y }, i) => (i === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
}

/** Pixels. An arrow that is shorter than its head gets a smaller one. */
const ARROW_HEAD = 10;

/** A shaft and two barbs, to be stroked. */
export function traceArrow(pen: LinePen, from: Point, to: Point): void {
  traceLine(pen, [from, to]);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const head = Math.min(ARROW_HEAD, Math.hypot(to.x - from.x, to.y - from.y) / 2);
  for (const barb of [angle - 0.45, angle + 0.45]) {
    pen.moveTo(to.x, to.y);
    pen.lineTo(to.x - head * Math.cos(barb), to.y - head * Math.sin(barb));
  }
}
