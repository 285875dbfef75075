import type { Size } from "../camera.ts";
import type { Bitmap } from "../surface.ts";
import type { VisibleParticles } from "./particles.ts";
import { weightAt } from "./weight.ts";

const CELLS_IN_REACH = 4;
/** Pixels. Larger cells would show as corners on a drop. */
const LARGEST_CELL = 3;
/** Cells beyond the picture's edge, so that an outline which is cut off there closes out of sight. */
const MARGIN = 2;
const CHANNELS = 4;

export function cellFor(reach: number): number {
  return Math.min(reach / CELLS_IN_REACH, LARGEST_CELL);
}

/** The first and last node within reach of some particle, along one axis. */
function spanOf(particles: VisibleParticles, axis: number, cell: number, size: number): number[] {
  const { places, count, reach } = particles;
  let least = Infinity;
  let most = -Infinity;
  for (let at = axis; at < 2 * count; at += 2) {
    if (places[at] < least) least = places[at];
    if (places[at] > most) most = places[at];
  }
  return [
    Math.max(Math.floor((least - reach) / cell), -MARGIN),
    Math.min(Math.ceil((most + reach) / cell), Math.ceil(size / cell) + MARGIN),
  ];
}

function zeros(room: Float32Array, length: number): Float32Array {
  return length > room.length ? new Float32Array(length + (length >> 2)) : room.fill(0, 0, length);
}

/** The weights of particles, summed at the nodes of a grid, row by row. Its outermost nodes stay at 0. */
export class WeightGrid {
  /** Pixels from one node to the next. */
  cell = 1;
  /** The first node, in pixels. */
  left = 0;
  top = 0;
  columns = 0;
  rows = 0;
  weights: Float32Array = new Float32Array();
  #colorSums: Float32Array = new Float32Array();

  sum(particles: VisibleParticles, picture: Size, withColors: boolean): void {
    const cell = (this.cell = cellFor(particles.reach));
    const [firstColumn, lastColumn] = spanOf(particles, 0, cell, picture.width);
    const [firstRow, lastRow] = spanOf(particles, 1, cell, picture.height);
    this.left = firstColumn * cell;
    this.top = firstRow * cell;
    this.columns = lastColumn - firstColumn + 1;
    this.rows = lastRow - firstRow + 1;
    const nodes = this.columns * this.rows;
    this.weights = zeros(this.weights, nodes);
    if (withColors) this.#colorSums = zeros(this.#colorSums, CHANNELS * nodes);
    this.#spread(particles, withColors);
  }

  /** The mean colour at each node, after a sum with colours. */
  toBitmap(): Bitmap {
    const { cell, columns, rows, weights } = this;
    const sums = this.#colorSums;
    const pixels = new Uint8ClampedArray(CHANNELS * columns * rows);
    for (let node = 0; node < columns * rows; node++) {
      if (weights[node] === 0) continue;
      const share = 1 / weights[node];
      for (let at = CHANNELS * node; at < CHANNELS * (node + 1); at++)
        pixels[at] = sums[at] * share;
    }
    return { pixels, columns, rows, left: this.left - cell / 2, top: this.top - cell / 2, cell };
  }

  #spread({ places, colors, count, reach }: VisibleParticles, withColors: boolean): void {
    const { cell, left, top, columns, rows, weights } = this;
    const sums = this.#colorSums;
    const radius = reach / cell;
    const falloff = 1 / (radius * radius);
    for (let index = 0; index < count; index++) {
      const x = (places[2 * index] - left) / cell;
      const y = (places[2 * index + 1] - top) / cell;
      const red = colors[index] & 255;
      const green = (colors[index] >> 8) & 255;
      const blue = (colors[index] >> 16) & 255;
      const alpha = colors[index] >>> 24;
      const firstColumn = Math.max(1, Math.ceil(x - radius)) | 0;
      const lastColumn = Math.min(columns - 2, Math.floor(x + radius)) | 0;
      const lastRow = Math.min(rows - 2, Math.floor(y + radius)) | 0;
      for (let row = Math.max(1, Math.ceil(y - radius)) | 0; row <= lastRow; row++) {
        const inRow = 1 - (row - y) * (row - y) * falloff;
        for (let column = firstColumn; column <= lastColumn; column++) {
          const nearness = inRow - (column - x) * (column - x) * falloff;
          if (nearness <= 0) continue;
          const weight = weightAt(nearness);
          const node = row * columns + column;
          weights[node] += weight;
          if (!withColors) continue;
          sums[CHANNELS * node] += weight * red;
          sums[CHANNELS * node + 1] += weight * green;
          sums[CHANNELS * node + 2] += weight * blue;
          sums[CHANNELS * node + 3] += weight * alpha;
        }
      }
    }
  }
}
