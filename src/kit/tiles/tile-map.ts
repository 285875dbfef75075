import {
  type Blueprint,
  asOneChange,
  attachShape,
  bytesFor,
  check,
} from "../../physics/helpers.ts";
import { Actor, type Body, type Point, type Shape } from "../../physics/index.ts";
import { type Block, type Chunk, type Chunks, SIDE, cellOptions, cellsOf } from "./chunks.ts";
import { chunkOf, indexIn, listChunks, runsOf, tileIn } from "./chunks.ts";
import { merge } from "./merge.ts";
import { Palette, type Style } from "./palette.ts";
import type { Tile, TileMapOptions, TileTouch } from "./types.ts";

/** The furthest column or row, either way. */
export const FURTHEST_CELL = 1_000_000;
export const GREATEST_TILE = 0xffff_ffff;

/** New cells for the chunk at `x` and `y`. */
export interface ChunkChange extends Point {
  cells: Uint32Array;
}

interface MapMemory {
  /** The id of its body for each tag but its own. */
  bodies: [tag: string, id: number][];
  /** Puts the cells into the world's hash. */
  checksum: number;
}

interface ChunkPlan {
  blocks: Block[];
  made: { block: Block; blueprint: Blueprint }[];
  dropped: Block[];
}

function checksumOf({ x, y, cells }: ChunkChange): number {
  let sum = 0;
  const place = Math.imul(x, 7919) + Math.imul(y, 104_729);
  for (let at = 0; at < cells.length; at++)
    sum = (sum + Math.imul(cells[at], 2 * (place + at) + 1)) | 0;
  return sum;
}

const clamp = (value: number, least: number, count: number): number =>
  Math.min(Math.max(value, least), least + count - 1);

/** A grid of static tiles, which are merged into few shapes and can be changed. */
export class TileMap extends Actor {
  /** @internal */
  static readonly kind = "prall/tileMap";
  /** @internal */
  declare readonly setup: { body: Body; style: Style };
  /** @internal */
  declare readonly memory: MapMemory;
  /** @internal */
  override kept: Chunks = {};
  /** The static body of the tiles that have no tag of their own. Each other tag has a body too. */
  readonly body: Body;
  /** Of a cell. */
  readonly tileWidth: number;
  /** Of a cell. */
  readonly tileHeight: number;
  readonly #palette: Palette;
  /** By the shape's id. After a restore it may lack some, or hold dead ones. */
  #shapes = new Map<number, { shape: Shape; block: Block }>();

  /** @internal */
  constructor(origin: never) {
    super(origin);
    const { body, style } = this.setup;
    this.memory = { bodies: [], checksum: 0 };
    this.body = body;
    this.tileWidth = style.tileWidth;
    this.tileHeight = style.tileHeight;
    this.#palette = new Palette(this.world, style);
  }

  /** All its bodies. */
  get bodies(): Body[] {
    this.checkAlive("tileMap.bodies");
    return [this.body, ...this.memory.bodies.flatMap(([, id]) => this.world.bodyById(id) ?? [])];
  }

  /** The number in a column and a row, or 0. */
  get(x: number, y: number): number {
    this.#checkCell("tileMap.get", x, y);
    return tileIn(this.kept, x, y);
  }

  /** Changes a cell, and wakes what stood there. 0 empties it. */
  set(x: number, y: number, tile: number): void {
    this.#checkCell("tileMap.set", x, y);
    this.checkEditable("tileMap.set");
    if (check.integer("tileMap.set: tile", tile, 0, GREATEST_TILE) === this.get(x, y)) return;
    const cells = cellsOf(this.kept[chunkOf(y)]?.[chunkOf(x)]);
    cells[indexIn(x, y)] = tile;
    this.change("tileMap.set", [{ x: chunkOf(x), y: chunkOf(y), cells }]);
  }

  /** The cell that holds a point of the world. */
  tileAt(point: Point): Tile {
    this.checkAlive("tileMap.tileAt");
    const { x, y } = this.body.toLocal(check.point("tileMap.tileAt: point", point));
    return this.#tile(Math.floor(x / this.tileWidth), Math.floor(y / this.tileHeight));
  }

  /** The tile that a `hit`, an `enter`, a contact or a cast was with, or `null` if it was with none of this map's. */
  tileOf(touch: TileTouch): Tile | null {
    this.checkAlive("tileMap.tileOf");
    const { shape, otherShape, point } = check.object(
      "tileMap.tileOf: touch",
      touch,
    ) as unknown as TileTouch;
    const [own, other] = shape?.body.actor === this ? [shape, otherShape] : [otherShape, shape];
    if (own?.body.actor !== this) return null;
    const place = point ?? other?.body.center ?? own.body;
    // A handler before this one may have changed the tiles, and so replaced the shape.
    const block = own.alive ? this.#find(own.id)?.block : this.#blockNear(own);
    if (!block) return null;
    const cell = this.tileAt(place);
    return this.#tile(clamp(cell.x, block.x, block.width), clamp(cell.y, block.y, block.height));
  }

  /** The middle of a cell, as a point of the world. */
  centerOf(x: number, y: number): Point {
    this.#checkCell("tileMap.centerOf", x, y);
    return this.body.toWorld({ x: (x + 0.5) * this.tileWidth, y: (y + 0.5) * this.tileHeight });
  }

  /** The options that would make it again, as it is now. */
  toOptions(): TileMapOptions {
    this.checkAlive("tileMap.toOptions");
    const { surface, ...style } = structuredClone(this.setup.style);
    const { x, y, data } = this.body;
    return { x, y, ...style, ...surface, data, ...cellOptions(this.kept) };
  }

  /** @internal */
  override start(): void {
    this.own(this.body);
  }

  /** @internal Plans every shape before it touches any, so that a refusal changes nothing. */
  change(call: string, changes: readonly ChunkChange[]): void {
    const plans = changes.map((change) => this.#plan(change));
    this.engine.beginEdit(
      call,
      bytesFor(plans.flatMap(({ made }) => made.map(({ blueprint }) => blueprint))),
    );
    asOneChange(this.world, () => {
      const rows: Record<number, Record<number, Chunk>> = {};
      for (const [index, { blocks, made, dropped }] of plans.entries()) {
        const { x, y, cells } = changes[index];
        for (const { shape } of dropped) this.#find(shape);
        for (const { block, blueprint } of made) {
          const shape = attachShape(
            this.#bodyFor(this.#palette.mouldOf(block.tile).tag),
            blueprint,
          );
          block.shape = shape.id;
          this.#shapes.set(shape.id, { shape, block });
        }
        for (const { shape } of dropped) {
          this.#shapes.get(shape)?.shape.destroy();
          this.#shapes.delete(shape);
        }
        const before = checksumOf({ x, y, cells: cellsOf(this.kept[y]?.[x]) });
        this.memory.checksum = (this.memory.checksum + checksumOf(changes[index]) - before) | 0;
        (rows[y] ??= { ...this.kept[y] })[x] = { runs: runsOf(cells), blocks };
      }
      this.kept = { ...this.kept, ...rows };
    });
  }

  /** A block that stays as it is keeps its shape, so that what rests on it notices nothing. */
  #plan({ x, y, cells }: ChunkChange): ChunkPlan {
    const palette = this.#palette;
    const keyOf = (block: Block): string => {
      const { family } = palette.mouldOf(block.tile);
      return [
        block.x,
        block.y,
        block.width,
        block.height,
        family,
        family || block.tile,
        block.part,
      ].join();
    };
    const old = new Map(this.kept[y]?.[x]?.blocks.map((block) => [keyOf(block), block]));
    const made: ChunkPlan["made"] = [];
    const blocks = merge(cells, { x: x * SIDE, y: y * SIDE }, palette).map((block) => {
      const same = old.size > 0 ? old.get(keyOf(block)) : undefined;
      if (same) old.delete(keyOf(block));
      else made.push({ block, blueprint: palette.blueprintOf(block) });
      return same ?? block;
    });
    return { blocks, made, dropped: [...old.values()] };
  }

  #bodyFor(tag: string | undefined): Body {
    const { body: main, memory, world } = this;
    if (tag === undefined || tag === this.setup.style.tag) return main;
    const known = memory.bodies.find(([each]) => each === tag);
    const living = known && world.bodyById(known[1]);
    if (living) return living;
    const body = world.body({
      type: "static",
      x: main.x,
      y: main.y,
      angle: main.angle,
      tag,
      data: main.data,
    });
    this.own(body);
    memory.bodies = [...memory.bodies.filter((entry) => entry !== known), [tag, body.id]];
    return body;
  }

  #find(id: number): { shape: Shape; block: Block } | undefined {
    if (this.#shapes.get(id)?.shape.alive) return this.#shapes.get(id);
    const shapes = new Map(
      this.bodies.flatMap((body) => body.shapes).map((shape) => [shape.id, shape]),
    );
    this.#shapes = new Map();
    for (const block of listChunks(this.kept).flatMap(({ chunk }) => chunk.blocks)) {
      const shape = shapes.get(block.shape);
      if (shape) this.#shapes.set(shape.id, { shape, block });
    }
    return this.#shapes.get(id);
  }

  /** The cells of a merged box that has been destroyed. */
  #blockNear({ geometry }: Shape): Pick<Block, "x" | "y" | "width" | "height"> | undefined {
    if (geometry.kind !== "box") return undefined;
    const [width, height] = [geometry.width / this.tileWidth, geometry.height / this.tileHeight];
    return {
      x: Math.round(geometry.x / this.tileWidth - width / 2),
      y: Math.floor(geometry.y / this.tileHeight - height / 2 + 1e-6),
      width: Math.max(1, Math.round(width)),
      height: Math.max(1, Math.round(height)),
    };
  }

  #tile(x: number, y: number): Tile {
    const tile = tileIn(this.kept, x, y);
    return { x: x + 0, y: y + 0, tile, data: this.setup.style.tiles[tile]?.data };
  }

  #checkCell(call: string, x: unknown, y: unknown): void {
    this.checkAlive(call);
    check.integer(`${call}: x`, x, -FURTHEST_CELL, FURTHEST_CELL);
    check.integer(`${call}: y`, y, -FURTHEST_CELL, FURTHEST_CELL);
  }
}
