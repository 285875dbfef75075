import * as check from "../physics/check.ts";
import { World, type Area, type Point } from "../physics/index.ts";
import { defaultCamera, fitArea, Projection, type Camera } from "./camera.ts";
import { CanvasSurface } from "./canvas-surface.ts";
import type { Canvas, CanvasContext } from "./dom.ts";
import { extentOf } from "./extent.ts";
import { checkArea, checkCamera, checkSettings, checkWorld, DRAW_OPTIONS } from "./options.ts";
import type { DrawOptions, Trail } from "./options.ts";
import { paint } from "./paint.ts";
import { Resolution } from "./resolution.ts";

/** The options of `view.draw`. */
export interface CanvasOptions extends DrawOptions {
  /** Replaces what is on the canvas with the background first. Default: true. */
  clear?: boolean | undefined;
}

function contextOf(canvas: Canvas): CanvasContext {
  // Not instanceof, which fails for a canvas of another frame.
  if (typeof canvas?.getContext !== "function")
    throw check.invalid("CanvasView: canvas", "a canvas", canvas);
  const context = canvas.getContext("2d") as CanvasContext | null;
  if (!context) throw check.invalid("CanvasView: canvas", "able to give a 2D context", canvas);
  return context;
}

/** A camera on a canvas. Its pixels are CSS pixels, from the canvas's top left corner. */
export class CanvasView {
  /** After `draw`, its unit is the CSS pixel. */
  readonly context: CanvasContext;
  readonly #resolution: Resolution;
  #chosen: Partial<Camera>;

  /** Parts of the camera that are left out come from fitting the first world with shapes. */
  constructor(canvas: Canvas, camera: Partial<Camera> = {}) {
    this.#chosen = checkCamera("CanvasView: camera", camera);
    this.context = contextOf(canvas);
    this.#resolution = new Resolution(canvas);
  }

  /** Of the canvas, in CSS pixels. */
  get width(): number {
    return this.#resolution.size.width;
  }

  /** Of the canvas, in CSS pixels. */
  get height(): number {
    return this.#resolution.size.height;
  }

  /** Frozen: change it with `setCamera` or `fit`. */
  get camera(): Readonly<Camera> {
    return Object.freeze({ ...defaultCamera, ...this.#chosen });
  }

  /** Changes the given parts of the camera. */
  setCamera(camera: Partial<Camera>): void {
    Object.assign(this.#chosen, checkCamera("setCamera: camera", camera));
  }

  /** Shows all shapes and liquids of a world, or an area, with a small margin. */
  fit(target: World | Area): void {
    const area = target instanceof World ? extentOf(target, []) : checkArea("fit: area", target);
    if (area) Object.assign(this.#chosen, fitArea(area, this.#resolution.size));
  }

  /** The point of the world under a pixel. */
  toWorld(pixel: Point): Point {
    return this.#projection().toWorld(check.point("toWorld: pixel", pixel));
  }

  /** The pixel that shows a point of the world. */
  toScreen(point: Point): Point {
    return this.#projection().toScreen(check.point("toScreen: point", point));
  }

  /** Draws a world, with each body between its last two steps. */
  draw(world: World, options: CanvasOptions = {}): void {
    checkWorld("draw: world", world);
    const given = check.options("draw: ", options, ["clear", ...DRAW_OPTIONS]);
    const settings = checkSettings("draw: ", given);
    const clear = check.boolean("draw: clear", check.or(given.clear, true));

    this.#resolution.match();
    this.#completeCamera(world, settings.trails);
    const projection = this.#projection();
    const { width, height } = projection.size;
    const { context } = this;
    context.setTransform(context.canvas.width / width, 0, 0, context.canvas.height / height, 0, 0);
    context.save();
    try {
      if (clear) {
        context.clearRect(0, 0, width, height);
        context.globalAlpha = 1;
        context.fillStyle = settings.theme.background;
        context.fillRect(0, 0, width, height);
      }
      paint({ world, surface: new CanvasSurface(context), projection, settings });
    } finally {
      context.restore();
    }
  }

  #completeCamera(world: World, trails: readonly Trail[]): void {
    const { x, y, zoom } = this.#chosen;
    if (x !== undefined && y !== undefined && zoom !== undefined) return;
    const area = extentOf(world, trails);
    if (area) this.#chosen = { ...fitArea(area, this.#resolution.size), ...this.#chosen };
  }

  #projection(): Projection {
    return new Projection(this.camera, this.#resolution.size);
  }
}
