import earcut from "earcut";
import type { Size } from "../camera.ts";
import { CanvasSurface } from "../canvas-surface.ts";
import { LABEL_FONT, type LinePen, type MarkSurface } from "../surface.ts";
import type { Batch } from "./batch.ts";
import { faded, wordOf } from "./colors.ts";
import { addLine, fitsOneQuad } from "./paths.ts";

const MOST_LABELS = 2048;
/** Device pixels. Every WebGL2 takes a texture as wide. */
const WIDEST_LABEL = 2048;

/** Pictures of text, by what they show. */
const labels = new Map<string, ImageBitmap>();

function writeLabel(text: string, color: string, halo: string, density: number): ImageBitmap {
  const canvas = new OffscreenCanvas(1, Math.ceil(LABEL_FONT.size * density) * 2);
  const context = canvas.getContext("2d")!;
  context.font = `${LABEL_FONT.size}px ${LABEL_FONT.family}`;
  const halfWidth = context.measureText(text).width / 2 + LABEL_FONT.haloWidth;
  canvas.width = Math.min(WIDEST_LABEL, Math.ceil(halfWidth * density) * 2);
  context.setTransform(density, 0, 0, density, canvas.width / 2, canvas.height / 2);
  new CanvasSurface(context).label(text, 0, 0, color, halo);
  return canvas.transferToImageBitmap();
}

class ListPen implements LinePen {
  /** Each is x, y, x, y, … */
  lines: number[][] = [];

  beginPath(): void {
    this.lines = [];
  }

  moveTo(x: number, y: number): void {
    this.lines.push([x, y]);
  }

  lineTo(x: number, y: number): void {
    this.lines.at(-1)?.push(x, y);
  }
}

/** Paints trails, fields, joints, contacts, arrows and tags into a batch. */
export class BatchSurface implements MarkSurface {
  readonly pen = new ListPen();
  readonly #batch: Batch;
  readonly #picture: Size;
  readonly #density: number;

  constructor(batch: Batch, picture: Size, density: number) {
    this.#batch = batch;
    this.#picture = picture;
    this.#density = density;
  }

  fill(color: string, opacity: number): void {
    const batch = this.#batch;
    batch.fill = faded(wordOf(color), opacity);
    for (const points of this.pen.lines) {
      const least = [Infinity, Infinity];
      const most = [-Infinity, -Infinity];
      points.forEach((value, at) => {
        least[at % 2] = Math.min(least[at % 2], value);
        most[at % 2] = Math.max(most[at % 2], value);
      });
      const middle = [(least[0] + most[0]) / 2, (least[1] + most[1]) / 2];
      this.#place(middle[0], middle[1], most[0] - middle[0], most[1] - middle[1]);
      if (fitsOneQuad(points.length / 2, batch.halfWidth, batch.halfHeight)) {
        const corners = Float64Array.from(points, (value, at) => value - middle[at % 2]);
        batch.addPolygon(corners, 0, points.length / 2, 1, 1);
      } else {
        batch.addTriangles(points, earcut(points));
      }
    }
  }

  stroke(color: string, opacity: number, width: number): void {
    const word = faded(wordOf(color), opacity);
    for (const points of this.pen.lines) addLine(this.#batch, this.#picture, points, word, width);
  }

  dot(x: number, y: number, radius: number, color: string): void {
    this.#place(x, y, radius, radius);
    this.#batch.radius = radius;
    this.#batch.fill = wordOf(color);
    this.#batch.addBox(0);
  }

  label(text: string, x: number, y: number, color: string, halo: string): void {
    const density = this.#density;
    const key = JSON.stringify([text, color, halo, density]);
    let image = labels.get(key);
    if (!image) {
      if (labels.size >= MOST_LABELS) labels.clear();
      labels.set(key, (image = writeLabel(text, color, halo, density)));
    }
    const { width, height } = image;
    // Between two pixels it would be blurred.
    const snap = (value: number): number => Math.round(value * density) / density;
    this.#place(snap(x), snap(y), width / density / 2, height / density / 2);
    this.#batch.addSprite(image, { x: 0, y: 0, width, height }, 1, false);
  }

  #place(x: number, y: number, halfWidth: number, halfHeight: number): void {
    const batch = this.#batch;
    batch.x = x;
    batch.y = y;
    batch.cos = 1;
    batch.sin = batch.strokeWidth = 0;
    batch.halfWidth = halfWidth;
    batch.halfHeight = halfHeight;
  }
}
