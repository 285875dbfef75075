import type { TileType } from "../../kit/index.ts";
import * as check from "../../physics/check.ts";
import { PrallError, type World } from "../../physics/index.ts";
import { type LayerPlan, type MapPlan, Solidity, assemble, checkMapOptions } from "../assemble.ts";
import { type Fields, countIn, flagIn, listIn, numberIn, textIn } from "../fields.ts";
import { readAll, resolve, within } from "../files.ts";
import { importLimits } from "../limits.ts";
import { inTurn, moving, scaling } from "../matrix.ts";
import { decodeCells } from "../tiled/cells.ts";
import { rowsOf } from "../tiled/layers.ts";
import type { LoadedMap, MapOptions, MapPicture } from "../types.ts";
import { type Placement, dataOf, pairIn, planEntities } from "./entities.ts";
import { type LdtkLevel, readLevel } from "./read.ts";

/** The options of `loadLdtk`. `solid` names IntGrid layers, their values or groups of values, or entities. */
export interface LdtkOptions extends MapOptions {
  /** Its identifier or `iid`, or its position from 0. Default: the first. */
  level?: string | number | undefined;
  /** Likewise, in a project with several worlds. Default: whichever has the level. */
  world?: string | number | undefined;
  /** What IntGrid values are made of, by identifier, such as `{ ladder: { sensor: true } }`. These collide too. */
  tiles?: Readonly<Record<string, TileType>> | undefined;
}

interface Context {
  level: LdtkLevel;
  solidity: Solidity;
  options: LdtkOptions;
}

function placementOf(layer: Fields, { corner }: LdtkLevel, scale: number): Placement {
  const [x, y] = [numberIn(layer, "__pxTotalOffsetX", 0), numberIn(layer, "__pxTotalOffsetY", 0)];
  return {
    name: textIn(layer, "__identifier"),
    corner: { x: (corner.x + x) * scale, y: (corner.y + y) * scale },
    cell: check.positive("__gridSize", numberIn(layer, "__gridSize")) * scale,
    scale,
  };
}

/** A value that is not solid has no shapes, and can still be read from the tile map. */
function typesOf(
  layer: Fields,
  name: string,
  { level, solidity, options }: Context,
): Record<number, TileType> {
  const definition =
    listIn(level.definitions, "layers").find(({ uid }) => uid === layer.layerDefUid) ?? {};
  const groups = listIn(definition, "intGridValuesGroups");
  const types: Record<number, TileType> = {};
  for (const each of listIn(definition, "intGridValues")) {
    const value = countIn(each, "value");
    const tag = textIn(each, "identifier", "");
    const group = textIn(groups.find(({ uid }) => uid === each.groupUid) ?? {}, "identifier", "");
    const isSolid = solidity.holds(
      [name, tag, group, `${name}.${tag || value}`, `${value}`].filter(Boolean),
    );
    const own = Object.entries(options.tiles ?? {}).find(
      ([key]) => key === tag || key === `${value}`,
    )?.[1];
    types[value] = { tag: tag || undefined, ...(isSolid || own ? own : { shapes: [] }) };
  }
  return types;
}

function planGrid(layer: Fields, { name, corner, cell }: Placement, context: Context): LayerPlan {
  const [width, height] = [countIn(layer, "__cWid"), countIn(layer, "__cHei")];
  const cells = decodeCells(layer.intGridCsv, "csv", "", width * height);
  const tiles = typesOf(layer, name, context);
  const isWhole = context.solidity.holds([name]);
  for (const value of new Set(cells)) if (value > 0) tiles[value] ??= isWhole ? {} : { shapes: [] };
  const collides = Object.values(tiles).some(({ shapes }) => shapes?.length !== 0);
  return {
    name,
    data: {},
    tileMap: collides
      ? { ...corner, tileWidth: cell, tag: name, tiles, rows: rowsOf(cells, width) }
      : undefined,
    get: (x, y) => (x >= 0 && x < width ? (cells[y * width + x] ?? 0) : 0),
  };
}

function* picturesOf(
  layer: Fields,
  { name, corner, scale }: Placement,
  level: LdtkLevel,
): Generator<MapPicture> {
  if (typeof layer.__tilesetRelPath !== "string" || !flagIn(layer, "visible", true)) return;
  const image = resolve(level.path, layer.__tilesetRelPath);
  const tileset =
    listIn(level.definitions, "tilesets").find(({ uid }) => uid === layer.__tilesetDefUid) ?? {};
  const side = numberIn(tileset, "tileGridSize", numberIn(layer, "__gridSize"));
  for (const tile of [...listIn(layer, "autoLayerTiles"), ...listIn(layer, "gridTiles")]) {
    const [place, flips] = [pairIn(tile, "px"), countIn(tile, "f", 0)];
    const [x, y] = [flips & 1, (flips >> 1) & 1];
    const mirror = [1 - 2 * x, 0, 0, 1 - 2 * y, x * side + place.x, y * side + place.y] as const;
    yield {
      layer: name,
      image,
      frame: { ...pairIn(tile, "src"), width: side, height: side },
      matrix: inTurn(mirror, scaling(scale), moving(corner.x, corner.y)),
      opacity: numberIn(layer, "__opacity", 1) * numberIn(tile, "a", 1),
      object: undefined,
    };
  }
}

function planLevel(world: World, level: LdtkLevel, scale: number, options: LdtkOptions): MapPlan {
  const context = { level, solidity: new Solidity(options.solid), options };
  // The file has the front layer first.
  const layers = listIn(level.fields, "layerInstances")
    .toReversed()
    .map((fields) => ({ fields, at: placementOf(fields, level, scale) }));
  const each = <T>(type: string, plan: (fields: Fields, at: Placement) => T): T[] =>
    layers
      .filter(({ fields }) => fields.__type === type)
      .map(({ fields, at }) => within(`layer ${check.describe(at.name)}`, () => plan(fields, at)));
  const grids = each("IntGrid", (fields, at) => planGrid(fields, at, context));
  const objects = each("Entities", (fields, at) =>
    planEntities(world, fields, at, (kind) => context.solidity.holds([at.name, kind])),
  ).flat();
  if (objects.length > importLimits.objects)
    throw new PrallError("limit", `a level can have ${importLimits.objects} entities`);
  // A kind of entity is known to the project, whether or not this level has one.
  context.solidity.meet(
    listIn(level.definitions, "entities").map((entity) => textIn(entity, "identifier")),
  );
  context.solidity.refuseUnknown();
  const [width, height] = [
    numberIn(level.fields, "pxWid") * scale,
    numberIn(level.fields, "pxHei") * scale,
  ];
  const corner = { x: level.corner.x * scale, y: level.corner.y * scale };
  const cell = layers[0]?.at.cell ?? scale;
  return {
    bounds: { x: corner.x + width / 2, y: corner.y + height / 2, width, height },
    tileSize: { x: cell, y: cell },
    data: dataOf(level.fields, { name: "", corner, cell, scale }),
    layers: grids,
    objects,
    *pictures(): Generator<MapPicture> {
      for (const { fields, at } of layers) yield* picturesOf(fields, at, level);
    },
  };
}

/** Puts one level of an LDtk project into a world, at its place in LDtk's. If that fails, the world stays as it was. */
export async function loadLdtk(
  world: World,
  path: string,
  options: LdtkOptions = {},
): Promise<LoadedMap> {
  // Values are numbers, and people write them so.
  const solid = Array.isArray(options?.solid)
    ? options.solid.map((name) => (typeof name === "number" ? `${name}` : name))
    : options?.solid;
  const given = { ...check.object("loadLdtk: options", options), solid } as LdtkOptions;
  const scale = checkMapOptions("loadLdtk", world, path, given, ["level", "world", "tiles"]);
  for (const key of ["level", "world"] as const) {
    if (typeof (given[key] ?? "") !== "string")
      check.integer(`loadLdtk: ${key}`, given[key], 0, 1e9);
  }
  check.object("loadLdtk: tiles", given.tiles ?? {});
  const level = await readAll(readLevel(path, given), given.read);
  return assemble(
    world,
    path,
    within(path, () => planLevel(world, level, scale, given)),
    given,
  );
}
