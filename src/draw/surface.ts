import type { DiscsByColor } from "./discs.ts";

/** The part of a canvas context that builds a path. Arcs run clockwise. */
export interface Pen {
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, radius: number, startAngle: number, endAngle: number): void;
  closePath(): void;
}

/** What a world is painted on, in pixels. `fill` and `stroke` use the pen's current path. */
export interface Surface {
  readonly pen: Pen;
  fill(color: string, opacity: number): void;
  stroke(color: string, opacity: number, width: number): void;
  /** Paints a crowd of discs, if it has a quicker way than a path for each, and tells whether it did. */
  stampDiscs?(discs: DiscsByColor): boolean;
  /** Writes text centred on a point, with a halo that keeps it readable on any body. */
  label(text: string, x: number, y: number, color: string, halo: string): void;
}

export const LABEL_FONT = { size: 12, family: "system-ui, sans-serif", haloWidth: 3 };
