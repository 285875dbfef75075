import type { Canvas } from "../dom.ts";

export type Gl = WebGL2RenderingContext;
export type Support = "none" | "software" | "hardware";

/** The shaders smooth their own edges. The picture is kept, as a 2D canvas's is. */
const ATTRIBUTES = { antialias: false, depth: false, preserveDrawingBuffer: true };
/** Not every browser counts these as a "major performance caveat". */
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

let support: Support | undefined;

/** Liquid is summed in half floats. Extensions must be asked for again after a lost context. */
export function enableHalfFloats(gl: Gl): boolean {
  return Boolean(
    gl.getExtension("EXT_color_buffer_float") ?? gl.getExtension("EXT_color_buffer_half_float"),
  );
}

function rendererName(gl: Gl): string {
  const name: string = gl.getParameter(gl.RENDERER);
  // Firefox gives the true name here, and warns of the extension.
  const info = name === "WebKit WebGL" && gl.getExtension("WEBGL_debug_renderer_info");
  return info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : name;
}

function probe(): Support {
  if (typeof OffscreenCanvas === "undefined") return "none";
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2", ATTRIBUTES);
  if (!gl || !enableHalfFloats(gl)) return "none";
  const isSoftware = SOFTWARE.test(rendererName(gl));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return isSoftware ? "software" : "hardware";
}

/** Found on a canvas of its own, since one that has given a WebGL context can give no other. */
export function webglSupport(): Support {
  return (support ??= probe());
}

export function openContext(canvas: Canvas): Gl | null {
  return webglSupport() === "none" ? null : (canvas.getContext("webgl2", ATTRIBUTES) as Gl | null);
}

/** What follows is painted over the canvas's picture, in premultiplied colours. */
export function aimAtCanvas(gl: Gl): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}
