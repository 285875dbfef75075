import type { Point } from "prall";
import type { Brush } from "prall/sketch";
import { BLACK, CUSHION, HALF_LENGTH, HALF_WIDTH, POCKETS, RADIUS, WHITE } from "./table.ts";

const IVORY = "#f7f3e8";
/** By a ball's number, modulo 8. A striped ball has the colour of the solid one that is eight less. */
const COLORS = ["#16161a", "#f5c518", "#2563d8", "#e03131", "#7b3fc4", "#f97f16", "#064", "#832"];

export function drawTable(g: Brush): void {
  g.box(0, 0, 2 * HALF_LENGTH + 0.26, 2 * HALF_WIDTH + 0.26, "#6b3d22");
  g.box(0, 0, 2 * HALF_LENGTH + 0.09, 2 * HALF_WIDTH + 0.09, "#11654a");
  g.polygon(CUSHION, "#1b8a65");
  for (const { x, y } of POCKETS) g.circle(x, y, 0.068, { fill: "#0b0d10", stroke: "#b99652" });

  // The sights on the rails.
  const sight = (x: number, y: number): void => g.circle(x, y, 0.007, "#f0e2c0");
  for (const side of [-1, 1]) {
    for (const quarter of [-3, -2, -1, 1, 2, 3]) sight((quarter * HALF_LENGTH) / 4, side * 0.722);
    for (const half of [-1, 0, 1]) sight(side * 1.357, (half * HALF_WIDTH) / 2);
  }
}

export function drawBall(g: Brush, number: number, { x, y }: Point): void {
  const color = number === WHITE ? IVORY : COLORS[number % BLACK];
  const isStriped = number > BLACK;
  g.circle(x + 0.006, y + 0.008, RADIUS, "#00000044"); // its shadow
  g.circle(x, y, RADIUS, isStriped ? IVORY : color);
  if (isStriped) g.box(x, y, 1.8 * RADIUS, 1.1 * RADIUS, color);
  if (number === WHITE) return;
  g.circle(x, y, 0.5 * RADIUS, IVORY);
  g.text(number, x, y, { color: "#111", size: 6 });
}

export function drawPowerBar(g: Brush, power: number): void {
  const bar = { left: 0.79, y: 0.85, length: 0.6 };
  g.box(bar.left + bar.length / 2, bar.y, bar.length, 0.03, "#ffffff22");
  g.box(bar.left + (bar.length * power) / 2, bar.y, bar.length * power, 0.03, "#ffc15e");
}
