import { PrallError } from "../physics/index.ts";
import type { Camera } from "./camera.ts";
import { CanvasView } from "./canvas-view.ts";
import type { Canvas } from "./dom.ts";
import type { Scene } from "./painting.ts";
import { checkViewArguments, View } from "./view.ts";
import { webglSupport } from "./webgl/context.ts";
import { Renderer } from "./webgl/renderer.ts";

/** A view that draws with WebGL2, for thousands of bodies and much liquid. */
export class WebGLView extends View {
  readonly #renderer: Renderer;

  /** Throws where there is no WebGL2. `createView` falls back to a `CanvasView`. */
  constructor(canvas: Canvas, camera: Partial<Camera> = {}) {
    super("WebGLView", canvas, camera);
    const renderer = Renderer.of(canvas);
    if (!renderer) {
      const cause =
        webglSupport() === "none"
          ? "there is no WebGL2 here"
          : "the canvas gives no WebGL2 context";
      throw new PrallError("unsupported", `WebGLView: ${cause}; use createView or CanvasView`);
    }
    this.#renderer = renderer;
  }

  /** Whether the browser has taken its context away. The picture comes back with the context. */
  get lost(): boolean {
    return this.#renderer.lost;
  }

  /** Leaves the canvas transparent. */
  clear(): void {
    this.#renderer.onRestore = undefined;
    this.#renderer.clear("transparent");
  }

  /** @internal */
  protected show(scene: Scene, clear: boolean): void {
    const renderer = this.#renderer;
    // A program that is paused would not draw again by itself.
    renderer.onRestore = (): void => this.show(scene, clear);
    if (clear) renderer.clear(scene.settings.theme.background);
    renderer.paint(scene);
  }
}

/** A `WebGLView` where a graphics processor runs WebGL2, and otherwise a `CanvasView`. */
export function createView(canvas: Canvas, camera: Partial<Camera> = {}): CanvasView | WebGLView {
  checkViewArguments("createView", canvas, camera);
  const isWebGL = webglSupport() === "hardware" && Renderer.of(canvas);
  return isWebGL ? new WebGLView(canvas, camera) : new CanvasView(canvas, camera);
}
