import type { DiscsByColor } from "./discs.ts";
import type { PlacedSprite } from "./sprites.ts";

/** The part of a canvas context that builds a path of straight lines. */
export interface LinePen {
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
}

/** Arcs run clockwise. */
export interface Pen extends LinePen {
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

/** What joints, trails and other marks are painted on, in pixels. `fill` and `stroke` use the pen's current path. */
export interface MarkSurface {
  readonly pen: LinePen;
  fill(color: string, opacity: number): void;
  stroke(color: string, opacity: number, width: number): void;
  dot(x: number, y: number, radius: number, color: string): void;
  /** Writes text centred on a point, with a halo that keeps it readable on any body. */
  label(text: string, x: number, y: number, color: string, halo: string): void;
}

/** One that paints bodies and liquids as paths too. */
export interface Surface extends MarkSurface {
  readonly pen: Pen;
  fillWith(bitmap: Bitmap): void;
  /** Paints a crowd of discs, if it has a quicker way than a path for each, and tells whether it did. */
  stampDiscs?(discs: DiscsByColor): boolean;
  /** The sprite's area is in pixels, and it is turned about the middle of that. */
  sprite?(sprite: PlacedSprite, angle: number): void;
}

export const LABEL_FONT = { size: 12, family: "system-ui, sans-serif", haloWidth: 3 };
