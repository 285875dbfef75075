import * as check from "../../physics/check.ts";
import type { Area, World } from "../../physics/index.ts";
import { type LayerPlan, type MapPlan, Solidity, assemble, checkMapOptions } from "../assemble.ts";
import { flagIn, numberIn } from "../fields.ts";
import { readAll, readAllSync, within } from "../files.ts";
import type { LoadedMap, MapOptions, MapPicture } from "../types.ts";
import { type Grid, picturesOf, planLayer } from "./layers.ts";
import { type TiledObjectPlan, planObjects } from "./objects.ts";
import { propertiesOf } from "./properties.ts";
import { type TiledLayer, type TiledMap, readMap } from "./read.ts";

function boundsOf({ map: { fields, layers }, size, scale }: Grid): Area {
  const whole = {
    x: 0,
    y: 0,
    width: numberIn(fields, "width", 0),
    height: numberIn(fields, "height", 0),
  };
  const chunks = flagIn(fields, "infinite", false)
    ? layers.flatMap(({ patches }) => patches ?? [])
    : [];
  const parts = chunks.length > 0 ? chunks : [whole];
  const span = (start: "x" | "y", length: "width" | "height"): number[] => {
    const low = parts.reduce((least, part) => Math.min(least, part[start]), Infinity);
    const high = parts.reduce(
      (most, part) => Math.max(most, part[start] + part[length]),
      -Infinity,
    );
    return [(low + high) / 2, high - low].map((cells) => cells * size[start] * scale);
  };
  const [[x, width], [y, height]] = [span("x", "width"), span("y", "height")];
  return { x, y, width, height };
}

function planMap(world: World, map: TiledMap, scale: number, options: MapOptions): MapPlan {
  const side = (key: string): number => check.positive(key, numberIn(map.fields, key));
  const grid = { map, size: { x: side("tilewidth"), y: side("tileheight") }, scale };
  const solidity = new Solidity(options.solid);
  const layers: LayerPlan[] = [];
  const objects = new Map<TiledLayer, TiledObjectPlan[]>();
  for (const layer of map.layers) {
    const { name, names, properties, patches } = layer;
    const isSolid = solidity.holds(names, properties);
    if (patches)
      layers.push(
        within(`layer ${check.describe(name)}`, () =>
          planLayer(world, layer, patches, grid, isSolid),
        ),
      );
    objects.set(layer, planObjects(world, layer, scale, isSolid));
  }
  solidity.refuseUnknown();
  return {
    bounds: boundsOf(grid),
    tileSize: { x: grid.size.x * scale, y: grid.size.y * scale },
    data: propertiesOf(map.fields),
    layers,
    objects: [...objects.values()].flat(),
    *pictures(): Generator<MapPicture> {
      for (const [layer, planned] of objects) {
        if (layer.opacity > 0) yield* picturesOf(layer, grid);
        for (const { picture } of planned) if (picture && picture.opacity > 0) yield picture;
      }
    },
  };
}

function put(world: World, map: TiledMap, scale: number, options: MapOptions): LoadedMap {
  return assemble(
    world,
    map.path,
    within(map.path, () => planMap(world, map, scale, options)),
    options,
  );
}

/** Puts a map from Tiled into a world, from TMX or JSON. If that fails, the world stays as it was. */
export async function loadTiled(
  world: World,
  path: string,
  options: MapOptions = {},
): Promise<LoadedMap> {
  const scale = checkMapOptions("loadTiled", world, path, options);
  return put(world, await readAll(readMap(path), options.read), scale, options);
}

/** The same with no waiting, for files that are at hand. `read` is required, and must answer at once. */
export function loadTiledSync(world: World, path: string, options: MapOptions): LoadedMap {
  const scale = checkMapOptions("loadTiledSync", world, path, options);
  const read = check.callable(
    "loadTiledSync: read",
    options.read as NonNullable<MapOptions["read"]>,
  );
  return put(world, readAllSync(readMap(path), read), scale, options);
}
