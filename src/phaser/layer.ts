import { listIn } from "../import/fields.ts";
import { within } from "../import/files.ts";
import { type Matrix, inTurn, moving, scaling, turning } from "../import/matrix.ts";
import { physicsOf } from "../import/physics-properties.ts";
import { classOf, propertiesOf } from "../import/tiled/properties.ts";
import { tileTypeOf } from "../import/tiled/tiles.ts";
import { type TileMap, type TileType, createTileMap } from "../kit/index.ts";
import * as check from "../physics/check.ts";
import type { SurfaceOptions, World } from "../physics/index.ts";
import type { Tile, TilemapLayer } from "./host.ts";

/** A tile that is flipped or turned gets its index plus a multiple of this. */
const VARIANT = 0x1000_0000;

function numberOf({ index, rotation, flipX, flipY }: Tile): number {
  const quarters = (Math.round(rotation / (Math.PI / 2)) + (flipY ? 2 : 0)) & 3;
  // An array of tiles may count from 0, which is an empty cell here.
  return (index || VARIANT - 1) + VARIANT * (2 * quarters + Number(flipX !== flipY));
}

/** As Phaser draws it: flipped and turned about its middle, with its top left at the cell's. */
function placeOf(tile: Tile, width: number, height: number, layer: TilemapLayer): Matrix {
  const offset = tile.tileset?.tileOffset ?? { x: 0, y: 0 };
  return inTurn(
    moving(-width / 2, -height / 2),
    scaling(tile.flipX ? -1 : 1, tile.flipY ? -1 : 1),
    turning(tile.rotation),
    moving(width / 2 - offset.x, height / 2 - offset.y),
    scaling(layer.scaleX, layer.scaleY),
  );
}

function typeOf(world: World, tile: Tile, layer: TilemapLayer): TileType {
  const width = tile.tileset?.tileWidth ?? layer.layer.baseTileWidth;
  const height = tile.tileset?.tileHeight ?? layer.layer.baseTileHeight;
  const objects = listIn(tile.getCollisionGroup() ?? {}, "objects");
  const art = {
    width,
    height,
    objects,
    class: classOf(tile.getTileData() ?? {}),
    properties: tile.properties,
  };
  const isLedge = tile.collideUp && !tile.collideDown && !tile.collideLeft && !tile.collideRight;
  return {
    ...(isLedge && { oneWay: true }),
    ...tileTypeOf(world, art, placeOf(tile, width, height, layer)),
  };
}

export function convertLayer(world: World, given: object, options: SurfaceOptions): TileMap {
  const source = given as TilemapLayer;
  if (!Array.isArray(source?.layer?.data))
    throw check.invalid("convertLayer: layer", "a TilemapLayer", given);
  if (![0, "orthogonal"].includes(source.tilemap.orientation)) {
    throw check.invalid(
      "convertLayer: the map's orientation",
      "orthogonal",
      source.tilemap.orientation,
    );
  }
  const { name, data: grid, baseTileWidth, baseTileHeight, properties } = source.layer;
  const isMarked = grid.some((row) => row.some((tile) => tile?.collides));
  const tiles: Record<number, TileType> = {};
  const rows = grid.map((row) =>
    row.map((tile) => {
      if (!tile || tile.index < 0 || (isMarked && !tile.collides)) return 0;
      const number = numberOf(tile);
      tiles[number] ??= within(`convertLayer: tile ${tile.index}`, () =>
        typeOf(world, tile, source),
      );
      return number;
    }),
  );
  const { body, surface } = physicsOf(world, propertiesOf({ properties }));
  const cell = {
    tileWidth: baseTileWidth * source.scaleX,
    tileHeight: baseTileHeight * source.scaleY,
  };
  return createTileMap(world, {
    x: source.x,
    y: source.y,
    ...cell,
    tag: body.tag ?? name,
    ...surface,
    ...options,
    tiles,
    rows,
  });
}
