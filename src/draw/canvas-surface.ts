import type { DiscsByColor } from "./discs.ts";
import type { CanvasContext } from "./dom.ts";
import type { PlacedSprite } from "./sprites.ts";
import { stampDiscs } from "./stamps.ts";
import { type Bitmap, LABEL_FONT, type Pen, type Surface } from "./surface.ts";

/** Sets the context's styles as it goes: the caller saves and restores them. */
export class CanvasSurface implements Surface {
  readonly pen: Pen;
  readonly #context: CanvasContext;
  // A context parses a colour each time it is set, so repeats are skipped.
  #fillColor = "";
  #strokeColor = "";

  constructor(context: CanvasContext) {
    this.pen = this.#context = context;
    context.lineJoin = "round";
    context.lineCap = "round";
    context.font = `${LABEL_FONT.size}px ${LABEL_FONT.family}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  fill(color: string, opacity: number): void {
    this.#useFill(color, opacity);
    this.#context.fill();
  }

  fillWith({ pixels, columns, rows, left, top, cell }: Bitmap): void {
    const context = this.#context;
    const image = new OffscreenCanvas(columns, rows);
    image.getContext("2d")?.putImageData(new ImageData(pixels, columns, rows), 0, 0);
    context.save();
    context.clip();
    context.globalAlpha = 1;
    context.imageSmoothingEnabled = true;
    context.drawImage(image, left, top, columns * cell, rows * cell);
    context.restore();
  }

  stroke(color: string, opacity: number, width: number): void {
    this.#useStroke(color, opacity, width);
    this.#context.stroke();
  }

  dot(x: number, y: number, radius: number, color: string): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.fill(color, 1);
  }

  sprite({ image, frame, area, opacity, pixelated }: PlacedSprite, angle: number): void {
    const context = this.#context;
    const { width, height } = area;
    context.save();
    context.globalAlpha = opacity;
    context.imageSmoothingEnabled = !pixelated;
    context.translate(area.x, area.y);
    context.rotate(angle);
    const source = [frame.x, frame.y, frame.width, frame.height] as const;
    context.drawImage(image, ...source, -width / 2, -height / 2, width, height);
    context.restore();
  }

  stampDiscs(discs: DiscsByColor): boolean {
    return stampDiscs(this.#context, discs);
  }

  label(text: string, x: number, y: number, color: string, halo: string): void {
    this.#useStroke(halo, 1, LABEL_FONT.haloWidth);
    this.#context.strokeText(text, x, y);
    this.#useFill(color, 1);
    this.#context.fillText(text, x, y);
  }

  #useFill(color: string, opacity: number): void {
    if (color !== this.#fillColor) this.#context.fillStyle = this.#fillColor = color;
    this.#context.globalAlpha = opacity;
  }

  #useStroke(color: string, opacity: number, width: number): void {
    if (color !== this.#strokeColor) this.#context.strokeStyle = this.#strokeColor = color;
    this.#context.globalAlpha = opacity;
    this.#context.lineWidth = width;
  }
}
