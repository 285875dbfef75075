// A canvas spends microseconds on each arc, however small. For thousands of tiny discs it is
// quicker to set their pixels, and hand it one image.
// This is for machines without a GPU, where WebGL is no help.
import type { CanvasContext } from "./dom.ts";
import type { DiscsByColor } from "./discs.ts";

/** In the canvas's own pixels. The cost of a stamp grows with its area, and an arc's hardly does. */
const LARGEST_RADIUS = 5;
/** The image costs as much as one arc for about this many pixels of the canvas. */
const PIXELS_PER_ARC = 600;
/** Each colour is read back from a canvas. */
const MOST_COLORS = 32;

interface Layer {
  context: OffscreenCanvasRenderingContext2D;
  image: ImageData;
}

const layers = new WeakMap<CanvasContext, Layer>();

function layerFor(target: CanvasContext): Layer {
  const { width, height } = target.canvas;
  const known = layers.get(target);
  if (known?.image.width === width && known.image.height === height) return known;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as Layer["context"];
  const layer = { context, image: new ImageData(width, height) };
  layers.set(target, layer);
  return layer;
}

/** A CSS colour as a pixel, whose highest byte is its alpha. */
function pixelOf({ context }: Layer, color: string): number {
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return new Int32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0];
}

function stamp(
  pixels: Int32Array,
  width: number,
  x: number,
  y: number,
  radius: number,
  rgb: number,
): void {
  const outer = radius + 0.5;
  const left = Math.max(0, Math.floor(x - radius));
  const right = Math.min(width, Math.ceil(x + radius));
  const bottom = Math.min(pixels.length / width, Math.ceil(y + radius));
  // The edge's ramp is a pixel wide, which would make a disc under a pixel too heavy.
  const weight = 255 * Math.min(1, 2 * radius);
  for (let row = Math.max(0, Math.floor(y - radius)); row < bottom; row++) {
    const dy = row + 0.5 - y;
    for (let column = left; column < right; column++) {
      const dx = column + 0.5 - x;
      const depth = outer - Math.sqrt(dx * dx + dy * dy);
      if (depth <= 0) continue;
      const alpha = (depth < 1 ? depth * weight : weight) | 0;
      const at = row * width + column;
      const before = pixels[at] >>> 24;
      // A pixel that two discs share takes the colour of the one that covers more of it.
      const color = alpha >= before ? rgb : pixels[at] & 0xffffff;
      pixels[at] = (Math.min(255, alpha + before) << 24) | color;
    }
  }
}

function isWorthStamping({ canvas }: CanvasContext, byColor: DiscsByColor, scale: number): boolean {
  const lists = [...byColor.values()];
  const count = lists.reduce((sum, discs) => sum + discs.length / 3, 0);
  const area = canvas.width * canvas.height;
  if (lists.length > MOST_COLORS || area === 0 || count * PIXELS_PER_ARC < area) return false;
  return lists.every((discs) =>
    discs.every((value, i) => i % 3 < 2 || value * scale <= LARGEST_RADIUS),
  );
}

/** Paints the discs if they are many, tiny and opaque, and tells whether it did. */
export function stampDiscs(context: CanvasContext, byColor: DiscsByColor): boolean {
  const { a: scaleX, b, c, d: scaleY, e: shiftX, f: shiftY } = context.getTransform();
  const isUpright = b === 0 && c === 0 && Math.abs(scaleY - scaleX) < 0.01 * scaleX;
  if (!isUpright || !isWorthStamping(context, byColor, scaleX)) return false;
  const layer = layerFor(context);
  const batches = [...byColor].map(([color, discs]) => ({ pixel: pixelOf(layer, color), discs }));
  if (batches.some(({ pixel }) => pixel >>> 24 < 255)) return false;

  const pixels = new Int32Array(layer.image.data.buffer).fill(0);
  const { width } = layer.image;
  for (const { pixel, discs } of batches) {
    for (let i = 0; i < discs.length; i += 3) {
      const x = discs[i] * scaleX + shiftX;
      const y = discs[i + 1] * scaleY + shiftY;
      stamp(pixels, width, x, y, discs[i + 2] * scaleX, pixel & 0xffffff);
    }
  }
  layer.context.putImageData(layer.image, 0, 0);
  context.save();
  context.resetTransform();
  context.globalAlpha = 1;
  context.drawImage(layer.context.canvas, 0, 0);
  context.restore();
  return true;
}
