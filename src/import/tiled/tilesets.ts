import * as check from "../../physics/check.ts";
import { type Point, PrallError } from "../../physics/index.ts";
import { type Fields, countIn, listIn, numberIn, textIn } from "../fields.ts";
import { type Reading, refuse, resolve, within } from "../files.ts";
import { importLimits } from "../limits.ts";
import { classOf, propertiesOf } from "./properties.ts";
import { NUMBER_BITS, type TiledTile } from "./tiles.ts";
import { parseTiled } from "./xml.ts";

/** Reads each of a map's other files once. */
export class Files {
  readonly #read = new Map<string, Fields>();

  *get(path: string, type: "tileset" | "template"): Reading<Fields> {
    const key = `${type} ${path}`;
    if (!this.#read.has(key)) {
      if (this.#read.size >= importLimits.files) {
        throw new PrallError("limit", `${path}: a map can name ${importLimits.files} files`);
      }
      const contents = yield path;
      this.#read.set(
        key,
        within(path, () => parseTiled(contents, type)),
      );
    }
    return this.#read.get(key) as Fields;
  }
}

function anchorOf(alignment: string): Point {
  const name = alignment === "unspecified" ? "bottomleft" : alignment;
  const share = (low: string, high: string): number =>
    name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5;
  return { x: share("left", "right"), y: share("top", "bottom") };
}

class Tileset {
  readonly first: number;
  readonly #path: string;
  readonly #fields: Fields;
  readonly #tiles: Map<number, Fields>;

  constructor(first: number, path: string, fields: Fields) {
    this.first = first;
    this.#path = path;
    this.#fields = fields;
    // Before Tiled 1.2, its JSON had the tiles by their ids.
    const { tiles = [] } = fields;
    const listed = Array.isArray(tiles)
      ? listIn(fields, "tiles")
      : Object.entries(check.object("tiles", tiles)).map(([id, tile]) => ({
          ...check.object(`tiles.${id}`, tile),
          id,
        }));
    this.#tiles = new Map(listed.map((tile) => [countIn(tile, "id"), tile]));
  }

  tile(id: number): TiledTile | undefined {
    const set = this.#fields;
    const own = this.#tiles.get(id) ?? {};
    const frame = own.image === undefined ? this.#frameOnSheet(id) : this.#ownFrame(own);
    if (!frame) return undefined;
    const image = own.image ?? set.image;
    const offset = check.object("tileoffset", set.tileoffset ?? {});
    const keepsShape = set.fillmode === "preserve-aspect-fit";
    return {
      width: frame.width,
      height: frame.height,
      objects: listIn(check.object("objectgroup", own.objectgroup ?? {}), "objects"),
      class: classOf(own),
      properties: { ...propertiesOf(set), ...propertiesOf(own) },
      picture: typeof image === "string" ? { image: resolve(this.#path, image), frame } : undefined,
      offset: { x: numberIn(offset, "x", 0), y: numberIn(offset, "y", 0) },
      anchor: anchorOf(textIn(set, "objectalignment", "unspecified")),
      fit: set.tilerendersize !== "grid" ? "none" : keepsShape ? "keep" : "stretch",
    };
  }

  #frameOnSheet(id: number): Frame | undefined {
    const set = this.#fields;
    const isCollection =
      set.image === undefined && [...this.#tiles.values()].some(({ image }) => image);
    if (!this.#tiles.has(id) && (isCollection || id >= (countIn(set, "tilecount", 0) || Infinity)))
      return undefined;
    const [width, height] = ["tilewidth", "tileheight"].map((key) =>
      check.positive(key, numberIn(set, key)),
    );
    const [margin, spacing] = ["margin", "spacing"].map((key) => numberIn(set, key, 0));
    const fitting = Math.floor(
      (numberIn(set, "imagewidth", 0) - margin + spacing) / (width + spacing),
    );
    const columns = countIn(set, "columns", 0) || Math.max(1, fitting);
    const [column, row] = [id % columns, Math.floor(id / columns)];
    return {
      x: margin + column * (width + spacing),
      y: margin + row * (height + spacing),
      width,
      height,
    };
  }

  #ownFrame(tile: Fields): Frame {
    const side = (key: string): number =>
      check.positive(
        key,
        numberIn(tile, key, numberIn(tile, `image${key}`, numberIn(this.#fields, `tile${key}`))),
      );
    return {
      x: numberIn(tile, "x", 0),
      y: numberIn(tile, "y", 0),
      width: side("width"),
      height: side("height"),
    };
  }
}

type Frame = NonNullable<TiledTile["picture"]>["frame"];

/** The tilesets of a map or of a template, which number their tiles in turn. */
export class Tilesets {
  readonly #sets: Tileset[] = [];
  readonly #known = new Map<number, TiledTile>();

  *add(entry: Fields, from: string, files: Files): Reading<void> {
    const first = within(`${from}: a tileset`, () => countIn(entry, "firstgid"));
    const path =
      entry.source === undefined
        ? from
        : resolve(
            from,
            within(from, () => textIn(entry, "source")),
          );
    const fields = entry.source === undefined ? entry : yield* files.get(path, "tileset");
    this.#sets.push(within(path, () => new Tileset(first, path, fields)));
    this.#sets.sort((a, b) => b.first - a.first);
  }

  tile(cell: number): TiledTile {
    const number = cell & NUMBER_BITS;
    if (!this.#known.has(number)) {
      const set = this.#sets.find(({ first }) => first <= number);
      const tile = set && within(`tile ${number}`, () => set.tile(number - set.first));
      this.#known.set(number, tile ?? refuse(`tile ${number} is in none of the map's tilesets`));
    }
    return this.#known.get(number) as TiledTile;
  }
}
