// A map's cells, in square chunks. A change makes a new chunk and shares the rest, which is how
// snapshots keep the old one.
import type { TilePatch } from "./types.ts";

/** Cells along a side. A change merges one chunk's tiles again. */
export const SIDE = 32;

/** One shape, and the cells that it stands for, counted from the map's first. */
export interface Block {
  x: number;
  y: number;
  width: number;
  height: number;
  /** One of its tiles, and which of that tile's shapes it is. */
  tile: number;
  part: number;
  shape: number;
}

export interface Chunk {
  /** A tile and how often it repeats, in turn. */
  readonly runs: readonly number[];
  readonly blocks: readonly Block[];
}

/** By row, and then by column. */
export type Chunks = Readonly<Record<number, Readonly<Record<number, Chunk>>>>;

export const chunkOf = (cell: number): number => Math.floor(cell / SIDE);
export const indexIn = (x: number, y: number): number => (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));

export function runsOf(cells: Uint32Array): number[] {
  const runs: number[] = [];
  for (const tile of cells) {
    if (runs.length > 0 && runs[runs.length - 2] === tile) runs[runs.length - 1]++;
    else runs.push(tile, 1);
  }
  return runs;
}

export function cellsOf(chunk: Chunk | undefined): Uint32Array {
  const cells = new Uint32Array(SIDE * SIDE);
  const runs = chunk?.runs ?? [];
  for (let at = 0, start = 0; at < runs.length; start += runs[at + 1], at += 2) {
    cells.fill(runs[at], start, start + runs[at + 1]);
  }
  return cells;
}

export function tileIn(chunks: Chunks, x: number, y: number): number {
  const runs = chunks[chunkOf(y)]?.[chunkOf(x)]?.runs ?? [];
  for (let at = 0, left = indexIn(x, y); at < runs.length; at += 2) {
    left -= runs[at + 1];
    if (left < 0) return runs[at];
  }
  return 0;
}

/** With its column and row, in a fixed order. */
export function listChunks(chunks: Chunks): { x: number; y: number; chunk: Chunk }[] {
  return Object.entries(chunks)
    .flatMap(([y, row]) => Object.entries(row).map(([x, chunk]) => ({ x: +x, y: +y, chunk })))
    .toSorted((a, b) => a.y - b.y || a.x - b.x);
}

function withoutEnd<T>(list: T[], isEmpty: (item: T) => boolean): T[] {
  return list.slice(0, list.findLastIndex((item) => !isEmpty(item)) + 1);
}

function rowsOf(chunk: Chunk): number[][] {
  const cells = cellsOf(chunk);
  const rows = Array.from({ length: SIDE }, (_, y) => [
    ...cells.subarray(y * SIDE, (y + 1) * SIDE),
  ]);
  return withoutEnd(
    rows.map((row) => withoutEnd(row, (tile) => tile === 0)),
    (row) => row.length === 0,
  );
}

/** The cells as options: plain rows, unless some lie below 0 or the rows would be mostly empty. */
export function cellOptions(chunks: Chunks): { rows: number[][] } | { patches: TilePatch[] } {
  const patches = listChunks(chunks)
    .map(({ x, y, chunk }) => ({ x: x * SIDE, y: y * SIDE, rows: rowsOf(chunk) }))
    .filter(({ rows }) => rows.length > 0);
  const room = 8 * patches.length * SIDE * SIDE;
  if (patches.some(({ x, y }) => x < 0 || y < 0 || (x + SIDE) * (y + SIDE) > room))
    return { patches };
  const rows: number[][] = [];
  for (const patch of patches) {
    for (const [index, part] of patch.rows.entries()) {
      if (part.length === 0) continue;
      while (rows.length <= patch.y + index) rows.push([]);
      const row = rows[patch.y + index];
      while (row.length < patch.x) row.push(0);
      row.push(...part);
    }
  }
  return { rows };
}
