import type { Body, Point, Shape, ShapeOptions, SurfaceOptions } from "../../physics/index.ts";

/** What one number of a tile map stands for. Without `slope` or `shapes`, it fills its cell. */
export interface TileType extends SurfaceOptions {
  /** The heights of its ground at the cell's two sides, from 0 to 1. */
  slope?: { left: number; right: number } | undefined;
  /** Its own shapes, with the origin at the cell's top left. They may reach past it. With none, nothing meets it. */
  shapes?: readonly ShapeOptions[] | undefined;
  /** The tag of the body that it is part of, such as `"spikes"`. Default: the map's. */
  tag?: string | undefined;
  /** Plain data of yours. */
  data?: unknown;
}

/** Rows of tiles that start at the column `x` and the row `y`, which may be below 0. */
export interface TilePatch extends Point {
  /** From the top down. They may differ in length. */
  rows: readonly ArrayLike<number>[];
}

/** The options of `createTileMap`. Those of a surface hold for each tile that does not give its own. */
export interface TileMapOptions extends SurfaceOptions {
  /** The x of the top left of the cell (0, 0). Default 0. */
  x?: number | undefined;
  /** The y of that corner. Rows follow one another towards +y. */
  y?: number | undefined;
  /** Of a cell. Default 1 m. */
  tileWidth?: number | undefined;
  /** Of a cell. Default: its width. */
  tileHeight?: number | undefined;
  /** A whole number for each cell, from the top down. 0 is empty. */
  rows?: readonly ArrayLike<number>[] | undefined;
  /** More rows, anywhere. */
  patches?: readonly TilePatch[] | undefined;
  /** What each number stands for. One that is not here is a plain block. */
  tiles?: Readonly<Record<number, TileType>> | undefined;
  /** The tag of its bodies. */
  tag?: string | undefined;
  /** Anything of yours, for its bodies. */
  data?: unknown;
}

/** One cell of a tile map. `x` is its column, and `y` its row. */
export interface Tile extends Point {
  /** Its number, or 0. */
  tile: number;
  /** That of its type. */
  // oxlint-disable-next-line typescript/no-explicit-any -- the user's own, to use without a cast
  data: any;
}

/** What an event, a contact or a cast tells of where something met a tile map. */
export interface TileTouch {
  /** One of the two shapes. */
  shape: Shape;
  /** The other, if there are two. */
  otherShape?: Shape | undefined;
  /** Where they met. Without it, the tile nearest to the other body is taken. */
  point?: Point | undefined;
  /** The body of `shape`. */
  body?: Body | undefined;
}
