import type { Size } from "../../draw/camera.ts";
import { PrallError } from "../../physics/index.ts";
import type { Target } from "../render/target.ts";
import type { Picture } from "../types/graphics.ts";

/** The canvas, at one pixel of its own to each of the screen's, and the images drawn on it. */
export class Display implements Target {
  readonly context: CanvasRenderingContext2D;
  readonly #picture: Size;
  readonly #images = new Map<string, HTMLImageElement>();
  readonly #failed = new Set<string>();

  /** `picture` is read anew for each frame. */
  constructor(canvas: HTMLCanvasElement, picture: Size) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#picture = picture;
  }

  /** The screen's pixels to one of the picture's. */
  get scale(): number {
    return this.context.canvas.clientWidth / this.#picture.width || 1;
  }

  beginFrame(): void {
    const { canvas } = this.context;
    const picture = this.#picture;
    // Off the page, as for a thumbnail, it has the picture's own size.
    const width = Math.round(canvas.clientWidth * devicePixelRatio) || Math.ceil(picture.width);
    const height = Math.round(canvas.clientHeight * devicePixelRatio) || Math.ceil(picture.height);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.context.setTransform(width / picture.width, 0, 0, height / picture.height, 0, 0);
    this.context.clearRect(0, 0, picture.width, picture.height);
  }

  load(picture: Picture): CanvasImageSource | null {
    if (typeof picture !== "string") return picture;
    if (this.#failed.has(picture)) {
      throw new PrallError("invalid-file", `image: ${picture.slice(0, 200)} could not be loaded`);
    }
    const image = this.#images.get(picture) ?? this.#fetch(picture);
    return image.complete && image.naturalWidth > 0 ? image : null;
  }

  #fetch(url: string): HTMLImageElement {
    const image = new Image();
    image.onerror = (): void => void this.#failed.add(url);
    image.src = url;
    this.#images.set(url, image);
    return image;
  }
}
