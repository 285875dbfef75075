// How bodies look, in every view.

/** Pixels. On smaller shapes an outline would hide the colour, and it doubles a canvas's cost. */
export const LEAST_OUTLINED_GIRTH = 6;
/** Pixels, of segments and chains. */
export const LINE_WIDTH = 2;
export const SLEEPING_OPACITY = 0.35;
export const SENSOR_OPACITY = 0.15;

/** Which of so many colours a dynamic body takes. Scrambled, or bodies made row by row would form stripes. */
export function paletteIndex(id: number, colors: number): number {
  const mixed = Math.imul(id, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) % colors;
}
