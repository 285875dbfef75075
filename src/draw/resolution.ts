import type { Size } from "./camera.ts";
import type { Canvas } from "./dom.ts";

/** Whether the canvas takes up room on a page. */
function isLaidOut(canvas: Canvas): canvas is HTMLCanvasElement {
  return "clientWidth" in canvas && canvas.clientWidth > 0 && canvas.clientHeight > 0;
}

/** Keeps a canvas at one pixel of its own to each pixel of the screen. */
export class Resolution {
  readonly #canvas: Canvas;
  /** Canvas pixels to one CSS pixel, at the last match. */
  #density = 1;

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
  }

  /** In CSS pixels. */
  get size(): Size {
    const canvas = this.#canvas;
    if (isLaidOut(canvas)) return { width: canvas.clientWidth, height: canvas.clientHeight };
    return { width: canvas.width / this.#density, height: canvas.height / this.#density };
  }

  match(): void {
    const canvas = this.#canvas;
    if (!isLaidOut(canvas)) return;
    this.#density = devicePixelRatio;
    const { clientWidth, clientHeight } = canvas;
    const width = Math.round(clientWidth * this.#density);
    const height = Math.round(clientHeight * this.#density);
    // Setting either one clears the canvas, even if its value stays.
    if (canvas.width === width && canvas.height === height) return;

    const { width: cssWidth, height: cssHeight } = getComputedStyle(canvas);
    canvas.width = width;
    canvas.height = height;
    // A side that CSS does not fix follows the resolution, and would grow with every frame.
    if (canvas.clientWidth !== clientWidth) canvas.style.width = cssWidth;
    if (Math.abs(canvas.clientHeight - clientHeight) > 1) canvas.style.height = cssHeight;
  }
}
