// What one of Tiled's tiles looks like and collides by.
import type { TileType } from "../../kit/index.ts";
import type { Point, ShapeOptions, World } from "../../physics/index.ts";
import type { Fields } from "../fields.ts";
import { IDENTITY, type Matrix, inTurn, moving, scaling } from "../matrix.ts";
import { physicsOf } from "../physics-properties.ts";
import type { MapData, MapPicture } from "../types.ts";
import { formsOf, placeOf, rectangle } from "./forms.ts";
import { propertiesOf } from "./properties.ts";

export interface TileArt {
  /** Of its picture, in pixels. */
  width: number;
  height: number;
  /** Its collision shapes, as Tiled's objects. */
  objects: Fields[];
  class: string;
  properties: MapData;
}

export interface TiledTile extends TileArt {
  picture: Pick<MapPicture, "image" | "frame"> | undefined;
  /** Its tileset's offset for drawing. */
  offset: Point;
  /** The point of its picture that an object's place stands for, in shares of its size. */
  anchor: Point;
  /** Whether its tileset has it stretched to the cell, or fitted into that. */
  fit: "none" | "stretch" | "keep";
}

/** The four highest bits of a cell are no part of its tile's number. */
export const NUMBER_BITS = 0x0fff_ffff;
const FLIP_X = 0x8000_0000;
const FLIP_Y = 0x4000_0000;
const FLIP_DIAGONAL = 0x2000_0000;

/** Mirrors a picture of this size within its own outline. */
export function mirrorOf(cell: number, width: number, height: number): Matrix {
  const [flipsX, flipsY] = [(cell & FLIP_X) !== 0, (cell & FLIP_Y) !== 0];
  return [flipsX ? -1 : 1, 0, 0, flipsY ? -1 : 1, flipsX ? width : 0, flipsY ? height : 0];
}

/** From a tile's picture to its cell, in pixels. It stands on the cell's bottom left corner. */
export function placeInCell(cell: number, tile: TiledTile, size: Point): Matrix {
  const stretch =
    tile.fit === "none" ? { x: 1, y: 1 } : { x: size.x / tile.width, y: size.y / tile.height };
  const least = Math.min(stretch.x, stretch.y);
  const factor = tile.fit === "keep" ? { x: least, y: least } : stretch;
  const swaps = (cell & FLIP_DIAGONAL) !== 0;
  const sides = [tile.width * factor.x, tile.height * factor.y];
  const [width, height] = swaps ? sides.toReversed() : sides;
  const spare =
    tile.fit === "keep"
      ? { x: (size.x - width) / 2, y: (size.y - height) / 2 }
      : { x: 0, y: size.y - height };
  return inTurn(
    scaling(factor.x, factor.y),
    swaps ? [0, 1, 1, 0, 0, 0] : IDENTITY,
    mirrorOf(cell, width, height),
    moving(tile.offset.x * factor.x + spare.x, tile.offset.y * factor.y + spare.y),
  );
}

/** Its collision shapes, each with its own properties, or else its whole picture. */
export function shapesOf(world: World, tile: TileArt, matrix: Matrix): ShapeOptions[] {
  const metre = world.pixelsPerMeter;
  const own = tile.objects.flatMap((object) => {
    const { surface } = physicsOf(world, propertiesOf(object));
    return formsOf(object, inTurn(placeOf(object), matrix), metre).map((form) => ({
      ...form,
      ...surface,
    }));
  });
  return own.length > 0 ? own : rectangle(tile.width, tile.height, matrix, metre);
}

export function tileTypeOf(world: World, tile: TileArt, matrix: Matrix): TileType {
  const { body, surface, data } = physicsOf(world, tile.properties);
  const isSolid = data.solid !== false && data.collides !== false;
  return {
    ...surface,
    shapes: isSolid ? shapesOf(world, tile, matrix) : [],
    tag: body.tag ?? (tile.class || undefined),
    data: Object.keys(data).length > 0 ? data : undefined,
  };
}
