import type { DiscsByColor } from "./discs.ts";

/** The part of a canvas context that builds a path. Arcs run clockwise. */
export interface Pen {
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, radius: number, startAngle: number, endAngle: number): void;
  closePath(): void;
}

/** A small picture, to be enlarged smoothly. */
export interface Bitmap {
  /** Red, green, blue and opacity, row by row. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
  columns: number;
  rows: number;
  /** Its corner on the surface, and the size there of each of its pixels. */
  left: number;
  top: number;
  cell: number;
}

/** What a world is painted on, in pixels. `fill` and `stroke` use the pen's current path. */
export interface Surface {
  readonly pen: Pen;
  fill(color: string, opacity: number): void;
  fillWith(bitmap: Bitmap): void;
  stroke(color: string, opacity: number, width: number): void;
  /** Paints a crowd of discs, if it has a quicker way than a path for each, and tells whether it did. */
  stampDiscs?(discs: DiscsByColor): boolean;
  /** Writes text centred on a point, with a halo that keeps it readable on any body. */
  label(text: string, x: number, y: number, color: string, halo: string): void;
}

export const LABEL_FONT = { size: 12, family: "system-ui, sans-serif", haloWidth: 3 };
