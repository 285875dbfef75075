// The ground as a tree of rectangles, each halved down to a tile and then for as long as it holds
// too much detail. So a change costs as much as what it touches, whatever lies beside it.
// A change makes a new tree that shares the rest, which is how snapshots keep the old one.
import { Clipper, type Paths64, type Rect64 } from "clipper2-ts";
import { FURTHEST, TILE, areaOf, split, unite } from "./tiles.ts";

/** The part of the ground that is rebuilt as one. */
export interface Patch {
  readonly paths: Paths64;
  /** The ids of its shapes. */
  readonly shapes: number[];
}

interface Fork {
  readonly low: Cell;
  readonly high: Cell;
}

/** `undefined` holds no ground. */
export type Cell = Patch | Fork | undefined;

export type Combine = (old: Paths64, part: Paths64) => Paths64;

/** Corners in a patch: room for a round hole and most of another. */
const MOST_CORNERS = 64;
/** Halves with this few corners together are joined again. The gap keeps them from flickering. */
const FEW_CORNERS = 24;
/** In grid units. A patch this small is not halved, since its parts would be crumbs. */
const SMALLEST = 32;

const REACH = FURTHEST * TILE;
const EVERYWHERE: Rect64 = { left: -REACH, top: -REACH, right: REACH, bottom: REACH };

function isFork(cell: Cell): cell is Fork {
  return cell !== undefined && "low" in cell;
}

function cornersOf(paths: Paths64): number {
  return paths.reduce((sum, path) => sum + path.length, 0);
}

function widthOf({ left, right }: Rect64): number {
  return right - left;
}

/** Halves a rectangle, with the paths in it. A square is cut in y, so none is higher than wide. */
function halves(box: Rect64, paths: Paths64): Record<keyof Fork, [Rect64, Paths64]> {
  const wide = widthOf(box) > box.bottom - box.top;
  const [start, end] = wide ? (["left", "right"] as const) : (["top", "bottom"] as const);
  const at = (box[start] + box[end]) / 2;
  const bounds = Clipper.getBoundsPaths(paths);
  let parts: Paths64[];
  if (bounds[end] <= at) parts = [paths, []];
  else if (bounds[start] >= at) parts = [[], paths];
  else parts = split(paths, wide ? "x" : "y", at);
  return {
    low: [{ ...box, [end]: at }, parts[0] as Paths64],
    high: [{ ...box, [start]: at }, parts[1] as Paths64],
  };
}

function cellOf(box: Rect64, paths: Paths64): Cell {
  if (paths.length === 0) return undefined;
  if (cornersOf(paths) <= MOST_CORNERS || widthOf(box) <= SMALLEST) return { paths, shapes: [] };
  const { low, high } = halves(box, paths);
  return { low: cellOf(...low), high: cellOf(...high) };
}

/** Ground that has become plain again goes back to few shapes. */
function joined(box: Rect64, low: Cell, high: Cell): Cell {
  if (!low && !high) return undefined;
  if (widthOf(box) > TILE || isFork(low) || isFork(high)) return { low, high };
  const paths = [...(low?.paths ?? []), ...(high?.paths ?? [])];
  if (cornersOf(paths) > FEW_CORNERS) return { low, high };
  const whole = unite(paths).map((path) => Clipper.trimCollinear(path));
  return cellOf(box, whole);
}

/** The ground after `part` is combined with it, and the area that this adds. */
export function changed(root: Cell, part: Paths64, combine: Combine): { cell: Cell; gain: number } {
  let gain = 0;
  const visit = (cell: Cell, box: Rect64, region: Paths64): Cell => {
    if (region.length === 0) return cell;
    if (isFork(cell) || widthOf(box) > TILE) {
      const fork = cell as Fork | undefined;
      const parts = halves(box, region);
      const low = visit(fork?.low, ...parts.low);
      const high = visit(fork?.high, ...parts.high);
      return low === fork?.low && high === fork?.high ? cell : joined(box, low, high);
    }
    const old = cell?.paths ?? [];
    const paths = combine(old, region);
    const added = areaOf(paths) - areaOf(old);
    gain += added;
    return added === 0 ? cell : cellOf(box, paths);
  };
  const cell = visit(root, EVERYWHERE, part);
  return { cell, gain };
}

/** The patches of a tree, without those that it shares with `other`. */
export function patchesOf(cell: Cell, other?: Cell): Patch[] {
  if (cell === undefined || cell === other) return [];
  if (!isFork(cell)) return [cell];
  const fork = isFork(other) ? other : undefined;
  return [...patchesOf(cell.low, fork?.low), ...patchesOf(cell.high, fork?.high)];
}
