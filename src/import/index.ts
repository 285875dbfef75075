/**
 * Maps from Tiled and LDtk, and shapes from sprites and SVG drawings.
 * @packageDocumentation
 */

export { type SvgShapeOptions, shapesFromSvg } from "./art/svg.ts";
export { type Pixels, type Tracing, type TracingOptions, traceSprite } from "./art/sprite.ts";
export { type LdtkOptions, loadLdtk } from "./ldtk/load.ts";
export { importLimits } from "./limits.ts";
export { loadTiled, loadTiledSync } from "./tiled/load.ts";
export type * from "./types.ts";
