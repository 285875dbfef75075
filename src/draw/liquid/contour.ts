// Marching squares (Lorensen and Cline, 1987), ring by ring. Holes run the other way round, so the
// rings need no sorting, which would cost too much for a frame full of drops.
import type { Pen } from "../surface.ts";
import type { WeightGrid } from "./grid.ts";
import { SURFACE_LEVEL } from "./weight.ts";

/** Walks along the edges that have one end in the liquid. Notes the nodes at which it is entered from the left. */
function traceRing(pen: Pen, grid: WeightGrid, start: number, entered: Set<number>): void {
  const { weights, columns, cell, left, top } = grid;
  let wet = start;
  // The way from the wet node to the dry one.
  let outX = -1;
  let outY = 0;
  do {
    const dry = wet + outX + outY * columns;
    const share = (weights[wet] - SURFACE_LEVEL) / (weights[wet] - weights[dry]);
    const x = left + cell * ((wet % columns) + share * outX);
    const y = top + cell * (Math.floor(wet / columns) + share * outY);
    if (wet === start && outX === -1) pen.moveTo(x, y);
    else pen.lineTo(x, y);
    if (outX === -1) entered.add(wet);

    const aheadX = -outY;
    const aheadY = outX;
    const ahead = aheadX + aheadY * columns;
    if (weights[wet + ahead] < SURFACE_LEVEL) {
      outX = aheadX;
      outY = aheadY;
    } else if (weights[dry + ahead] >= SURFACE_LEVEL) {
      wet = dry + ahead;
      outX = -aheadX;
      outY = -aheadY;
    } else {
      wet += ahead;
    }
  } while (wet !== start || outX !== -1);
  // A fill closes the ring, and a canvas's `closePath` takes longer with each ring that it has.
}

/** Makes the liquid's outline the pen's path, for a fill. */
export function traceSurface(pen: Pen, grid: WeightGrid): void {
  const { weights, columns, rows } = grid;
  const entered = new Set<number>();
  let wasWet = false;
  pen.beginPath();
  for (let node = 0; node < columns * rows; node++) {
    const isWet = weights[node] >= SURFACE_LEVEL;
    if (isWet && !wasWet && !entered.has(node)) traceRing(pen, grid, node, entered);
    wasWet = isWet;
  }
}
