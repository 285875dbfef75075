import * as check from "../physics/check.ts";
import type { Camera } from "./camera.ts";
import { CanvasSurface } from "./canvas-surface.ts";
import type { Canvas, CanvasContext } from "./dom.ts";
import { paint } from "./paint.ts";
import type { Scene } from "./painting.ts";
import { View } from "./view.ts";

/** A view that draws with a canvas's 2D context. */
export class CanvasView extends View {
  /** After `draw`, its unit is the CSS pixel. */
  readonly context: CanvasContext;

  /** Parts of the camera that are left out come from fitting the first world with shapes. */
  constructor(canvas: Canvas, camera: Partial<Camera> = {}) {
    super("CanvasView", canvas, camera);
    const context = canvas.getContext("2d") as CanvasContext | null;
    if (!context) throw check.invalid("CanvasView: canvas", "able to give a 2D context", canvas);
    this.context = context;
  }

  /** Leaves the canvas transparent. */
  clear(): void {
    const { context } = this;
    context.save();
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.restore();
  }

  /** @internal */
  protected show(scene: Scene, clear: boolean): void {
    const { width, height } = scene.projection.size;
    const { context } = this;
    context.setTransform(context.canvas.width / width, 0, 0, context.canvas.height / height, 0, 0);
    context.save();
    try {
      if (clear) {
        context.clearRect(0, 0, width, height);
        context.globalAlpha = 1;
        context.fillStyle = scene.settings.theme.background;
        context.fillRect(0, 0, width, height);
      }
      paint({ ...scene, surface: new CanvasSurface(context) });
    } finally {
      context.restore();
    }
  }
}
