// A crowded world is painted with WebGL off the page, and then laid on the sketch's canvas as one image. So a
// sketch's own drawing goes below and above it as ever. Between two canvases on a GPU that copy is cheap.
import { liquidsOf } from "../../draw/liquid/particles.ts";
import type { Scene } from "../../draw/painting.ts";
import { webglSupport } from "../../draw/webgl/context.ts";
import { Renderer } from "../../draw/webgl/renderer.ts";
import { PrallError, type World } from "../../physics/index.ts";

/** With fewer, a 2D context takes a millisecond or two. */
const LEAST_BODIES = 500;
const LEAST_PARTICLES = 1000;

/** One serves every sketch of a page, since a browser allows few contexts. */
let layer: OffscreenCanvas | undefined;
/** Those whose sketch has something that WebGL refused, such as an image from another origin. */
const refused = new WeakSet<CanvasRenderingContext2D>();

function isCrowded(world: World): boolean {
  const particles = liquidsOf(world).reduce((sum, { count }) => sum + count, 0);
  return world.engine.roster.bodies.size >= LEAST_BODIES || particles >= LEAST_PARTICLES;
}

/** A sketch may scale or turn the context, or give it effects that work shape by shape. An image would look different. */
function isPlain(context: CanvasRenderingContext2D, { projection: { size } }: Scene): boolean {
  const { a, b, c, d } = context.getTransform();
  const { width, height } = context.canvas;
  const stretch = Math.abs(a * size.width - width) + Math.abs(d * size.height - height);
  const hasShadow = context.shadowBlur > 0 || context.shadowOffsetX || context.shadowOffsetY;
  // Safari has no filter.
  const { globalCompositeOperation: blending, globalAlpha, filter = "none" } = context;
  const hasEffect = hasShadow || blending !== "source-over" || globalAlpha < 1 || filter !== "none";
  return b === 0 && c === 0 && stretch < 0.5 && !hasEffect && context.imageSmoothingEnabled;
}

/** Paints a scene, and the bodies of another over it, if WebGL is the quicker way, and tells whether it did. */
export function paintCrowd(context: CanvasRenderingContext2D, scene: Scene, over?: Scene): boolean {
  if (!isCrowded(scene.world) || refused.has(context) || webglSupport() !== "hardware")
    return false;
  const { width, height } = context.canvas;
  const renderer = Renderer.of((layer ??= new OffscreenCanvas(width, height)));
  if (!renderer || renderer.lost || !isPlain(context, scene)) return false;
  if (layer.width !== width || layer.height !== height) Object.assign(layer, { width, height });
  try {
    renderer.clear("transparent");
    renderer.paint(scene, over);
  } catch (error) {
    if (!(error instanceof PrallError)) throw error;
    refused.add(context);
    return false;
  }
  const { size } = scene.projection;
  context.drawImage(layer, 0, 0, size.width, size.height);
  return true;
}
