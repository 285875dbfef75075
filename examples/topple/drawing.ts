import { type Point, math } from "prall";
import type { Brush } from "prall/sketch";
import { PIECES, cornersOf } from "./pieces.ts";

export const SEA_LEVEL = 1.1; // m below the deck
const HALF_WIDTH = 8; // m: of the picture

export function drawSunset(g: Brush): void {
  g.circle(-5.5, -1.2, 1.3, { fill: "#ffc15e", opacity: 0.85 });
  for (const x of [-7, -3.8, 4.5, 7.2]) g.box(x, 2, 3.4, 3.4, { fill: "#1f2540", angle: 0.8 });
}

/** The line to reach, which turns green from the left while the tower holds. */
export function drawGoalLine(g: Brush, y: number, progress: number, label: string): void {
  const upTo = (share: number): Point[] => [
    { x: -HALF_WIDTH, y },
    { x: (2 * share - 1) * HALF_WIDTH, y },
  ];
  g.line(upTo(1), { stroke: "#7f8ab8", lineWidth: 2, dash: [8, 8] });
  g.line(upTo(progress), { stroke: "#4fd1b5", lineWidth: 5 });
  g.text(label, -6.3, y - 0.4);
}

/** At half its size, in the top right corner. */
export function drawNext(g: Brush, piece: number): void {
  const corners = cornersOf(piece).map(({ x, y }) => ({ x: 6.8 + x / 2, y: y / 2 - 5.9 }));
  g.polygon(corners, PIECES[piece].color);
  g.text("Next", 6.8, -6.6, { size: 13 });
}

export function drawSea(g: Brush, time: number): void {
  const waves = Array.from({ length: 65 }, (_, index) => ({
    x: index / 4 - HALF_WIDTH,
    y: SEA_LEVEL + 0.07 * math.sin(index * 0.7 + 2 * time),
  }));
  g.polygon([...waves, { x: HALF_WIDTH, y: 3 }, { x: -HALF_WIDTH, y: 3 }], {
    fill: "#2f6fd0",
    opacity: 0.7,
  });
}
