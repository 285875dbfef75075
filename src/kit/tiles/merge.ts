// Covers a chunk's tiles with few shapes: each box grows to the right, and then down, as far as it can.
import type { Point } from "../../physics/index.ts";
import { type Block, SIDE } from "./chunks.ts";
import type { Palette } from "./palette.ts";

function isRowOf(families: Int32Array, start: number, width: number, family: number): boolean {
  if (start >= families.length) return false;
  for (let at = start; at < start + width; at++) if (families[at] !== family) return false;
  return true;
}

/** The blocks have no shapes yet. `corner` is the chunk's first cell. */
export function merge(cells: Uint32Array, corner: Point, palette: Palette): Block[] {
  const families = new Int32Array(cells.length);
  for (let at = 0; at < cells.length; at++) {
    const tile = cells[at];
    if (at > 0 && tile === cells[at - 1]) families[at] = families[at - 1];
    else families[at] = tile === 0 ? -1 : palette.mouldOf(tile).family;
  }
  const blocks: Block[] = [];
  for (let at = 0; at < cells.length; at++) {
    const family = families[at];
    if (family < 0) continue;
    const [tile, column] = [cells[at], at % SIDE];
    const { parts, stacks } = palette.mouldOf(tile);
    let [width, height] = [1, 1];
    while (family > 0 && column + width < SIDE && families[at + width] === family) width++;
    while (stacks && isRowOf(families, at + height * SIDE, width, family)) height++;
    for (let row = at; row < at + height * SIDE; row += SIDE) families.fill(-1, row, row + width);
    const [x, y] = [corner.x + column, corner.y + Math.floor(at / SIDE)];
    for (const part of parts.keys()) blocks.push({ x, y, width, height, tile, part, shape: 0 });
  }
  return blocks;
}
