import { SURFACE_NAMES, check, checkLength, planShape } from "../../physics/helpers.ts";
import { PrallError, World, createActor } from "../../physics/index.ts";
import { SIDE, chunkOf, indexIn } from "./chunks.ts";
import { Palette, type Style } from "./palette.ts";
import { type ChunkChange, FURTHEST_CELL, GREATEST_TILE, TileMap } from "./tile-map.ts";
import type { TileMapOptions } from "./types.ts";

const CALL = "createTileMap";
const NAMES = ["x", "y", "tileWidth", "tileHeight", "rows", "patches", "tiles", "tag", "data"];
/** Chunks with a tile in them, at the start. That is a full map of 8,192 × 8,192. */
const MOST_CHUNKS = 65_536;

class Cells {
  readonly chunks = new Map<string, ChunkChange>();
  #last: ChunkChange | undefined;

  put(x: number, y: number, tile: number): void {
    if (this.#last?.x !== chunkOf(x) || this.#last.y !== chunkOf(y)) {
      this.#last = this.#chunk(chunkOf(x), chunkOf(y));
    }
    this.#last.cells[indexIn(x, y)] = tile;
  }

  #chunk(x: number, y: number): ChunkChange {
    const key = `${x} ${y}`;
    if (!this.chunks.has(key)) this.chunks.set(key, { x, y, cells: new Uint32Array(SIDE * SIDE) });
    if (this.chunks.size <= MOST_CHUNKS) return this.chunks.get(key) as ChunkChange;
    throw new PrallError(
      "limit",
      `${CALL}: tiles can lie in ${MOST_CHUNKS} squares of ${SIDE} × ${SIDE}`,
    );
  }
}

function addRows(cells: Cells, name: string, given: unknown, left: number, top: number): void {
  for (const [y, row] of check.list(name, given).entries()) {
    if (!Array.isArray(row) && !ArrayBuffer.isView(row)) {
      throw check.invalid(`${name}[${y}]`, "a list of numbers", row);
    }
    const tiles = row as ArrayLike<number>;
    check.finite(`${name}: its last cell`, Math.max(left + tiles.length, top + y), FURTHEST_CELL);
    for (let x = 0; x < tiles.length; x++) {
      const tile = tiles[x];
      if (tile >>> 0 !== tile) check.integer(`${name}[${y}][${x}]`, tile, 0, GREATEST_TILE);
      if (tile !== 0) cells.put(left + x, top + y, tile);
    }
  }
}

function cellsFrom(given: check.Unchecked): ChunkChange[] {
  const cells = new Cells();
  addRows(cells, `${CALL}: rows`, check.or(given.rows, []), 0, 0);
  for (const [index, each] of check
    .list(`${CALL}: patches`, check.or(given.patches, []))
    .entries()) {
    const prefix = `${CALL}: patches[${index}].`;
    const patch = check.options(prefix, each, ["x", "y", "rows"]);
    const [x, y] = ["x", "y"].map((key) =>
      check.integer(prefix + key, patch[key], -FURTHEST_CELL, FURTHEST_CELL),
    );
    addRows(cells, `${prefix}rows`, patch.rows, x, y);
  }
  return [...cells.chunks.values()].toSorted((a, b) => a.y - b.y || a.x - b.x);
}

function styleFrom(world: World, given: check.Unchecked): Style {
  const metre = world.pixelsPerMeter;
  const tileWidth = checkLength(`${CALL}: tileWidth`, check.or(given.tileWidth, metre), metre);
  const stated = SURFACE_NAMES.filter((name) => given[name] !== undefined);
  const style: Style = {
    tileWidth,
    tileHeight: checkLength(`${CALL}: tileHeight`, check.or(given.tileHeight, tileWidth), metre),
    tiles: check.object(`${CALL}: tiles`, check.or(given.tiles, {})) as Style["tiles"],
    surface: Object.fromEntries(stated.map((name) => [name, given[name]])),
    tag: given.tag === undefined ? undefined : check.text(`${CALL}: tag`, given.tag),
  };
  planShape(world.engine, `${CALL}: `, { ...style.surface, kind: "circle", radius: metre });
  const palette = new Palette(world, style);
  for (const key of Object.keys(style.tiles)) {
    palette.mouldOf(
      check.integer(`${CALL}: tiles.${key}: its number`, +key, 1, GREATEST_TILE),
      CALL,
    );
  }
  return style;
}

/** Puts a grid of static tiles into a world. */
export function createTileMap(world: World, options: TileMapOptions = {}): TileMap {
  if (!(world instanceof World)) throw check.invalid(`${CALL}: world`, "a World", world);
  const given = check.options(`${CALL}: `, options, [...NAMES, ...SURFACE_NAMES]);
  const changes = cellsFrom(given);
  return world.engine.family.layers.attempt(() => {
    const style = styleFrom(world, given);
    const { x, y, tag, data } = options;
    const body = world.body({ type: "static", x, y, tag, data });
    try {
      const map = createActor(world, TileMap, { body, style });
      map.change(CALL, changes);
      return map;
    } catch (error) {
      body.destroy();
      throw error;
    }
  });
}
