import type { Point, World } from "prall";
import { createView, type DrawOptions, type View } from "prall/draw";
import type { LiveScene } from "./catalog.ts";
import { listenToPointers, pin } from "./pointers.ts";
import { Readouts } from "./readouts.ts";

/** On a slow machine the scene slows down, and the page stays responsive. */
const LONGEST_FRAME_SECONDS = 1 / 30;
/** How far the camera may zoom, as multiples of the zoom that fits the scene. */
const ZOOM_RANGE = { min: 0.1, max: 50 };

/** One run of one scene: its world, its camera and its figures. */
export class Player {
  readonly #scene: LiveScene;
  readonly #world: World;
  readonly #view: View;
  readonly #readouts: Readouts;
  readonly #stopper = new AbortController();
  #fittedZoom = 1;

  /** `fail` hears of an exception in a drag. The methods throw theirs. */
  constructor(
    scene: LiveScene,
    canvas: HTMLCanvasElement,
    readouts: HTMLElement,
    fail: (error: unknown) => void,
  ) {
    this.#scene = scene;
    this.#world = scene.create();
    this.#view = createView(canvas, { yUp: this.#world.gravity.y < 0 });
    this.#readouts = new Readouts(readouts, this.#world);
    this.fit();
    // Last, since nobody could stop a player whose constructor threw.
    listenToPointers(canvas, this.#view, this.#world, this.#stopper.signal, fail);
  }

  fit(): void {
    this.#view.fit(this.#scene.area ?? this.#world);
    this.#fittedZoom = this.#view.camera.zoom;
  }

  /** Zooms about a pixel, by default the middle one. */
  zoom(factor: number, pixel: Point = this.#view.toScreen(this.#view.camera)): void {
    const point = this.#view.toWorld(pixel);
    const wanted = (this.#view.camera.zoom * factor) / this.#fittedZoom;
    const allowed = Math.min(ZOOM_RANGE.max, Math.max(ZOOM_RANGE.min, wanted));
    this.#view.setCamera({ zoom: allowed * this.#fittedZoom });
    pin(this.#view, point, pixel);
  }

  advance(seconds: number): void {
    this.#timeSteps(() => this.#world.advance(Math.min(seconds, LONGEST_FRAME_SECONDS)));
  }

  step(): void {
    this.#timeSteps(() => {
      this.#world.step();
      return 1;
    });
  }

  draw(options: DrawOptions): void {
    const start = performance.now();
    this.#view.draw(this.#world, options);
    const end = performance.now();
    this.#readouts.draw.add(end - start, 1);
    this.#readouts.update(end);
  }

  stop(): void {
    this.#stopper.abort();
  }

  #timeSteps(takeSteps: () => number): void {
    const start = performance.now();
    const steps = takeSteps();
    this.#readouts.step.add(performance.now() - start, steps);
  }
}
