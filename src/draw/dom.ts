// The DOM's types where a project has them, so that one which only draws SVG needs none.

/** An instance of a global class, or `never` where there is no such class. */
type Global<Name extends string> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : never;

/** A canvas on a page, or in a worker. */
export type Canvas = Global<"HTMLCanvasElement"> | Global<"OffscreenCanvas">;

/** What a canvas is drawn on with. */
export type CanvasContext =
  Global<"CanvasRenderingContext2D"> | Global<"OffscreenCanvasRenderingContext2D">;

/** What a sprite shows. */
export type SpriteImage = Canvas | Global<"HTMLImageElement"> | Global<"ImageBitmap">;
