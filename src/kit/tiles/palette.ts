// What each number of a tile map is made of, worked out when first needed.
import {
  type Blueprint,
  SURFACE_NAMES,
  check,
  figureOf,
  planShape,
} from "../../physics/helpers.ts";
import type { Geometry, Point, ShapeOptions, SurfaceOptions, World } from "../../physics/index.ts";
import type { Block } from "./chunks.ts";
import type { TileType } from "./types.ts";

export interface Style {
  tileWidth: number;
  tileHeight: number;
  tiles: Readonly<Record<number, TileType>>;
  surface: SurfaceOptions;
  tag: string | undefined;
}

export interface Mould {
  tag: string | undefined;
  /** In the frame of the cell. */
  parts: Blueprint[];
  /** Neighbours with one family become one box. It is 0 for a tile that is no box as wide as its cell. */
  family: number;
  /** Whether those above and below do so too. */
  stacks: boolean;
}

const NAMES = [...SURFACE_NAMES, "slope", "shapes", "tag", "data"];
/** A share of a cell, below which a box counts as reaching its side. */
const ROUNDING = 1e-6;

function formsOf(prefix: string, type: check.Unchecked, style: Style): readonly unknown[] {
  const { tileWidth: width, tileHeight: height } = style;
  if (type.shapes !== undefined) return check.list(`${prefix}shapes`, type.shapes);
  const slope = check.options(`${prefix}slope.`, check.or(type.slope, { left: 1, right: 1 }), [
    "left",
    "right",
  ]);
  const [left, right] = ["left", "right"].map(
    (side) => height * check.between(`${prefix}slope.${side}`, slope[side], 0, 1),
  );
  if (left === right)
    return [{ kind: "box", x: width / 2, y: height - left / 2, width, height: left }];
  const top = [
    { x: 0, y: height - left },
    { x: width, y: height - right },
  ];
  const bottom = [
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return [
    { kind: "polygon", points: [...top, ...bottom.filter(({ x }) => (x ? right : left) > 0)] },
  ];
}

function shifted(geometry: Geometry, by: Point): Geometry {
  const move = ({ x, y }: Point): Point => Object.freeze({ x: x + by.x, y: y + by.y });
  if ("points" in geometry)
    return { ...geometry, points: Object.freeze(geometry.points.map(move)) };
  if ("from" in geometry) return { ...geometry, from: move(geometry.from), to: move(geometry.to) };
  return { ...geometry, ...move(geometry) };
}

export class Palette {
  readonly #world: World;
  readonly #style: Style;
  readonly #moulds = new Map<number, Mould>();
  readonly #families = new Map<string, number>();

  constructor(world: World, style: Style) {
    this.#world = world;
    this.#style = style;
  }

  mouldOf(tile: number, call = "tileMap"): Mould {
    let mould = this.#moulds.get(tile);
    if (!mould) this.#moulds.set(tile, (mould = this.#make(tile, call)));
    return mould;
  }

  /** The shape of a block, in the map's frame. */
  blueprintOf(block: Block): Blueprint {
    const { tileWidth, tileHeight } = this.#style;
    const part = this.mouldOf(block.tile).parts[block.part];
    const [wider, higher] = [(block.width - 1) * tileWidth, (block.height - 1) * tileHeight];
    const by = { x: block.x * tileWidth + wider / 2, y: block.y * tileHeight + higher / 2 };
    const form = shifted(part.geometry, by);
    const geometry = Object.freeze(
      form.kind === "box"
        ? { ...form, width: form.width + wider, height: form.height + higher }
        : form,
    );
    return {
      ...part,
      geometry,
      figure: figureOf("a tile's ", geometry, this.#world.pixelsPerMeter),
    };
  }

  #make(tile: number, call: string): Mould {
    const style = this.#style;
    const prefix = `${call}: tiles.${tile}.`;
    const type = check.options(prefix, check.or(style.tiles[tile], {}), NAMES);
    const tag = type.tag === undefined ? style.tag : check.text(`${prefix}tag`, type.tag);
    const own = SURFACE_NAMES.filter((name) => type[name] !== undefined).map((name) => [
      name,
      type[name],
    ]);
    const surface = { ...style.surface, ...Object.fromEntries(own) };
    const parts = Array.from(formsOf(prefix, type, style), (form, index) => {
      const path = type.shapes ? `${prefix}shapes[${index}].` : prefix;
      const options = { ...surface, ...check.object(path.slice(0, -1), form) } as ShapeOptions;
      return planShape(this.#world.engine, path, options);
    });
    return { tag, parts, ...this.#merging(tag, parts) };
  }

  #merging(tag: string | undefined, [part, second]: Blueprint[]): Pick<Mould, "family" | "stacks"> {
    const { tileWidth, tileHeight } = this.#style;
    const spans = (middle: number, length: number, side: number): boolean =>
      Math.abs(middle - side / 2) + Math.abs(length - side) < ROUNDING * side;
    const box = part && !second && part.geometry.kind === "box" ? part.geometry : undefined;
    if (!box || box.angle !== 0 || box.cornerRadius || !spans(box.x, box.width, tileWidth)) {
      return { family: 0, stacks: false };
    }
    const key = JSON.stringify([tag, { ...part, figure: undefined, data: undefined }]);
    if (!this.#families.has(key)) this.#families.set(key, this.#families.size + 1);
    // Each one-way tile of a column must keep a top of its own.
    const stacks = part.oneWay === false && spans(box.y, box.height, tileHeight);
    return { family: this.#families.get(key) as number, stacks };
  }
}
