// Reads a map with its tilesets and templates, and lays its groups out flat.
import * as check from "../../physics/check.ts";
import { type Point, PrallError } from "../../physics/index.ts";
import { type Fields, countIn, flagIn, listIn, numberIn, textIn } from "../fields.ts";
import { type Reading, refuse, resolve, within } from "../files.ts";
import { importLimits } from "../limits.ts";
import type { MapData } from "../types.ts";
import { decodeCells } from "./cells.ts";
import { checkDepth, propertiesOf } from "./properties.ts";
import { Files, Tilesets } from "./tilesets.ts";
import { parseTiled } from "./xml.ts";

export interface Patch extends Point {
  width: number;
  height: number;
  cells: Uint32Array;
}

export interface TiledObject {
  /** With those of its template under its own. */
  fields: Fields;
  properties: MapData;
  /** Those that its tile is counted in. */
  tilesets: Tilesets;
}

export interface TiledLayer {
  name: string;
  /** Its own, and those of the groups that it is in. */
  names: string[];
  properties: MapData;
  offset: Point;
  /** 0 if it is hidden. */
  opacity: number;
  fields: Fields;
  patches: Patch[] | undefined;
  objects: TiledObject[];
}

export interface TiledMap {
  path: string;
  fields: Fields;
  tilesets: Tilesets;
  layers: TiledLayer[];
}

type Inherited = Pick<TiledLayer, "names" | "properties" | "offset" | "opacity">;

class Budget {
  readonly #spent = { cells: 0, objects: 0 };

  spend(what: "cells" | "objects", count: number): void {
    this.#spent[what] += count;
    if (this.#spent[what] > importLimits[what]) {
      throw new PrallError("limit", `a map can have ${importLimits[what]} ${what} in all`);
    }
  }
}

function patchesOf(layer: Fields, isInfinite: boolean, budget: Budget): Patch[] {
  const isBlank =
    isInfinite &&
    (typeof layer.data !== "string" || layer.data.trim() === "") &&
    !Array.isArray(layer.data);
  const chunks =
    layer.chunks !== undefined || isBlank ? listIn(layer, "chunks") : [{ ...layer, x: 0, y: 0 }];
  return chunks.map((chunk: Fields) => {
    const [width, height] = [countIn(chunk, "width"), countIn(chunk, "height")];
    budget.spend("cells", width * height);
    const cells = decodeCells(
      chunk.data,
      textIn(layer, "encoding", "csv"),
      textIn(layer, "compression", ""),
      width * height,
    );
    return { x: numberIn(chunk, "x"), y: numberIn(chunk, "y"), width, height, cells };
  });
}

function flatten(parent: Fields, outer: Inherited, map: TiledMap, budget: Budget): void {
  checkDepth(outer.names.length);
  for (const fields of listIn(parent, "layers")) {
    const name = textIn(fields, "name", "");
    within(`layer ${check.describe(name)}`, () => {
      const own: Inherited = {
        names: [...outer.names, name],
        properties: { ...outer.properties, ...propertiesOf(fields) },
        offset: {
          x: outer.offset.x + numberIn(fields, "offsetx", 0),
          y: outer.offset.y + numberIn(fields, "offsety", 0),
        },
        opacity: flagIn(fields, "visible", true)
          ? outer.opacity * numberIn(fields, "opacity", 1)
          : 0,
      };
      if (fields.type === "group") return flatten(fields, own, map, budget);
      const isInfinite = flagIn(map.fields, "infinite", false);
      const patches =
        fields.type === "tilelayer" ? patchesOf(fields, isInfinite, budget) : undefined;
      const objects = listIn(fields, "objects").map((each) => ({
        fields: each,
        properties: propertiesOf(each),
        tilesets: map.tilesets,
      }));
      budget.spend("objects", objects.length);
      map.layers.push({ name, ...own, fields, patches, objects });
    });
  }
}

function* applyTemplate(
  object: TiledObject,
  from: string,
  files: Files,
  known: Map<string, Tilesets>,
): Reading<void> {
  const path = resolve(
    from,
    within(from, () => textIn(object.fields, "template")),
  );
  const template = yield* files.get(path, "template");
  const base = within(path, () => check.object("object", template.object));
  if (!known.has(path)) {
    const tilesets = new Tilesets();
    if (template.tileset)
      yield* tilesets.add(
        within(path, () => check.object("tileset", template.tileset)),
        path,
        files,
      );
    known.set(path, tilesets);
  }
  if (object.fields.gid === undefined) object.tilesets = known.get(path) as Tilesets;
  object.fields = { ...base, ...object.fields };
  object.properties = { ...within(path, () => propertiesOf(base)), ...object.properties };
}

export function* readMap(path: string): Reading<TiledMap> {
  const contents = yield path;
  const map: TiledMap = {
    path,
    fields: within(path, () => parseTiled(contents, "map")),
    tilesets: new Tilesets(),
    layers: [],
  };
  within(path, () => {
    const orientation = textIn(map.fields, "orientation", "orthogonal");
    if (orientation !== "orthogonal")
      refuse(`the map is ${check.describe(orientation)}, and only orthogonal maps can be read`);
    flatten(
      map.fields,
      { names: [], properties: {}, offset: { x: 0, y: 0 }, opacity: 1 },
      map,
      new Budget(),
    );
  });
  const files = new Files();
  for (const entry of within(path, () => listIn(map.fields, "tilesets")))
    yield* map.tilesets.add(entry, path, files);
  const templates = new Map<string, Tilesets>();
  for (const object of map.layers.flatMap(({ objects }) => objects)) {
    if (object.fields.template !== undefined) yield* applyTemplate(object, path, files, templates);
  }
  return map;
}
