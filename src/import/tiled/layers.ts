import type { TileMapOptions, TileType } from "../../kit/index.ts";
import type { Point, World } from "../../physics/index.ts";
import type { LayerPlan } from "../assemble.ts";
import { numberIn, textIn } from "../fields.ts";
import { resolve, within } from "../files.ts";
import { inTurn, moving, scaling } from "../matrix.ts";
import { physicsOf } from "../physics-properties.ts";
import type { MapPicture } from "../types.ts";
import type { Patch, TiledLayer, TiledMap } from "./read.ts";
import { NUMBER_BITS, placeInCell, tileTypeOf } from "./tiles.ts";

/** What every layer of a map is laid out by. */
export interface Grid {
  map: TiledMap;
  /** Of a cell, in pixels. */
  size: Point;
  scale: number;
}

export function rowsOf(cells: Uint32Array, width: number): Uint32Array[] {
  const height = width && cells.length / width;
  return Array.from({ length: height }, (_, row) => cells.subarray(row * width, (row + 1) * width));
}

/** A cell with flips and no tile is made empty on the way. */
function tilesIn(patches: readonly Patch[]): Set<number> {
  const tiles = new Set<number>();
  for (const { cells } of patches) {
    for (let at = 0; at < cells.length; at++) {
      if ((cells[at] & NUMBER_BITS) === 0) cells[at] = 0;
      else if (cells[at] !== cells[at - 1]) tiles.add(cells[at]);
    }
  }
  return tiles;
}

function tileMapOf(
  world: World,
  layer: TiledLayer,
  patches: Patch[],
  { map, size, scale }: Grid,
): TileMapOptions {
  const { body, surface, data } = physicsOf(world, layer.properties);
  const tiles: Record<number, TileType> = {};
  for (const cell of tilesIn(patches)) {
    const tile = map.tilesets.tile(cell);
    const matrix = inTurn(placeInCell(cell, tile, size), scaling(scale));
    tiles[cell] = within(`tile ${cell & NUMBER_BITS}`, () => tileTypeOf(world, tile, matrix));
  }
  return {
    x: layer.offset.x * scale,
    y: layer.offset.y * scale,
    tileWidth: size.x * scale,
    tileHeight: size.y * scale,
    ...surface,
    tag: body.tag ?? layer.name,
    data: Object.keys(data).length > 0 ? data : undefined,
    tiles,
    patches: patches.map(({ x, y, width, cells }) => ({ x, y, rows: rowsOf(cells, width) })),
  };
}

export function planLayer(
  world: World,
  layer: TiledLayer,
  patches: Patch[],
  grid: Grid,
  isSolid: boolean,
): LayerPlan {
  return {
    name: layer.name,
    data: layer.properties,
    tileMap: isSolid ? tileMapOf(world, layer, patches, grid) : undefined,
    get(x: number, y: number): number {
      const patch = patches.find(
        (each) => x >= each.x && x < each.x + each.width && y >= each.y && y < each.y + each.height,
      );
      return patch?.cells[(y - patch.y) * patch.width + x - patch.x] ?? 0;
    },
  };
}

export function* picturesOf(layer: TiledLayer, { map, size, scale }: Grid): Generator<MapPicture> {
  const { name, opacity, offset, fields } = layer;
  const common = { layer: name, opacity, object: undefined };
  if (fields.type === "imagelayer" && fields.image && fields.imagewidth) {
    const frame = {
      x: 0,
      y: 0,
      width: numberIn(fields, "imagewidth"),
      height: numberIn(fields, "imageheight"),
    };
    const matrix = inTurn(moving(offset.x, offset.y), scaling(scale));
    yield { ...common, image: resolve(map.path, textIn(fields, "image")), frame, matrix };
  }
  for (const { x, y, width, cells } of layer.patches ?? []) {
    for (const [at, cell] of cells.entries()) {
      const tile = (cell & NUMBER_BITS) === 0 ? undefined : map.tilesets.tile(cell);
      if (!tile?.picture) continue;
      const corner = moving(
        (x + (at % width)) * size.x + offset.x,
        (y + Math.floor(at / width)) * size.y + offset.y,
      );
      yield {
        ...common,
        ...tile.picture,
        matrix: inTurn(placeInCell(cell, tile, size), corner, scaling(scale)),
      };
    }
  }
}
