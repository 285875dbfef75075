import * as check from "../physics/check.ts";
import { World, type Area, type Body, type Point } from "../physics/index.ts";
import { defaultCamera, fitArea, Projection, type Camera } from "./camera.ts";
import type { Canvas, SpriteImage } from "./dom.ts";
import { extentOf } from "./extent.ts";
import { checkArea, checkCamera, checkSettings, checkWorld, DRAW_OPTIONS } from "./options.ts";
import type { DrawOptions, Trail } from "./options.ts";
import type { Scene } from "./painting.ts";
import { Resolution } from "./resolution.ts";
import { checkSpriteOf, type Sprite } from "./sprites.ts";

/** The options of `view.draw`. */
export interface CanvasOptions extends DrawOptions {
  /** Replaces what is on the canvas with the background first. Default: true. */
  clear?: boolean | undefined;
  /** An image to show in place of a body's shapes, or undefined for the shapes. */
  sprite?: (body: Body) => Sprite | SpriteImage | undefined;
}

/** @internal Gives the parts of the camera that were chosen. */
export function checkViewArguments(call: string, canvas: Canvas, camera: unknown): Partial<Camera> {
  const chosen = checkCamera(`${call}: camera`, camera);
  // Not instanceof, which fails for a canvas of another frame.
  if (typeof canvas?.getContext !== "function")
    throw check.invalid(`${call}: canvas`, "a canvas", canvas);
  return chosen;
}

/** A camera on a canvas. Its pixels are CSS pixels, from the canvas's top left corner. */
export abstract class View {
  readonly #resolution: Resolution;
  #chosen: Partial<Camera>;

  /** @internal */
  constructor(call: string, canvas: Canvas, camera: Partial<Camera>) {
    this.#chosen = checkViewArguments(call, canvas, camera);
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
    const given = check.options("draw: ", options, ["clear", "sprite", ...DRAW_OPTIONS]);
    const settings = checkSettings("draw: ", given);
    const spriteOf = checkSpriteOf(given.sprite);
    const clear = check.boolean("draw: clear", check.or(given.clear, true));

    this.#resolution.match();
    this.#completeCamera(world, settings.trails);
    this.show({ world, projection: this.#projection(), settings, spriteOf }, clear);
  }

  /** Leaves the canvas transparent. */
  abstract clear(): void;

  /** @internal */
  protected abstract show(scene: Scene, clear: boolean): void;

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
