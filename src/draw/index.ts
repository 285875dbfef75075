/**
 * Draws a world on a canvas with {@link CanvasView}, or as SVG with {@link drawSvg}.
 * @packageDocumentation
 */

export type { Camera } from "./camera.ts";
export { CanvasView, type CanvasOptions } from "./canvas-view.ts";
export type { Canvas, CanvasContext } from "./dom.ts";
export type { DrawOptions, Trail } from "./options.ts";
export { drawSvg, type SvgOptions } from "./svg.ts";
export { defaultTheme, type Theme } from "./theme.ts";
