/**
 * Draws a world on a canvas with {@link CanvasView} or {@link WebGLView}, or as SVG with {@link drawSvg}.
 * @packageDocumentation
 */

export type { Camera } from "./camera.ts";
export { CanvasView } from "./canvas-view.ts";
export type { Canvas, CanvasContext, SpriteImage } from "./dom.ts";
export type { DrawOptions, Trail } from "./options.ts";
export { copyPoses } from "./poses.ts";
export type { Sprite, SpriteFrame } from "./sprites.ts";
export { drawSvg, type SvgOptions } from "./svg.ts";
export { defaultTheme, type Theme } from "./theme.ts";
export { type CanvasOptions, View } from "./view.ts";
export { createView, WebGLView } from "./webgl-view.ts";
