// Puts what a reader has planned into a world, whole or not at all.
import { type TileMapOptions, createTileMap } from "../kit/index.ts";
import * as check from "../physics/check.ts";
import { asOneChange } from "../physics/helpers.ts";
import { type BodyOptions, PrallError, World } from "../physics/index.ts";
import { refuse, within } from "./files.ts";
import type { LoadedMap, MapData, MapLayer, MapObject, MapOptions } from "./types.ts";

export interface LayerPlan extends Omit<MapLayer, "tileMap"> {
  tileMap: TileMapOptions | undefined;
}

export interface ObjectPlan {
  object: MapObject;
  /** For messages. */
  place: string;
  body: BodyOptions | undefined;
}

export interface MapPlan extends Pick<LoadedMap, "bounds" | "tileSize" | "data" | "pictures"> {
  layers: LayerPlan[];
  objects: ObjectPlan[];
}

const alike = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();
export const listed = (names: Iterable<string>): string =>
  [...new Set(names)].filter(Boolean).slice(0, 40).map(check.describe).join(", ") || "none";

/** Tells what is solid, and remembers which of the names asked for have been met. */
export class Solidity {
  readonly #wanted: MapOptions["solid"];
  readonly #met = new Set<string>();

  constructor(wanted: MapOptions["solid"]) {
    this.#wanted = wanted;
  }

  /** For something that goes by any of these names. */
  holds(names: readonly string[], data: MapData = {}): boolean {
    const wanted = this.#wanted;
    this.meet(names);
    if (wanted === undefined) return data.solid === true || data.collides === true;
    const test =
      typeof wanted === "function"
        ? wanted
        : (name: string): boolean => wanted.some((each) => alike(each, name));
    return names.filter((name) => test(name)).length > 0;
  }

  meet(names: readonly string[]): void {
    for (const name of names) this.#met.add(name);
  }

  refuseUnknown(): void {
    if (typeof this.#wanted !== "object") return;
    const unknown = this.#wanted.find((name) => ![...this.#met].some((each) => alike(each, name)));
    if (unknown === undefined) return;
    refuse(
      `solid names ${check.describe(unknown)}, which the map lacks; it has ${listed(this.#met)}`,
    );
  }
}

export function checkMapOptions(
  call: string,
  world: unknown,
  path: unknown,
  options: MapOptions,
  more: string[] = [],
): number {
  if (!(world instanceof World)) throw check.invalid(`${call}: world`, "a World", world);
  check.text(`${call}: path`, path);
  const { solid, read, scale, spawn } = check.options(`${call}: `, options, [
    "solid",
    "read",
    "scale",
    "spawn",
    ...more,
  ]);
  if (solid !== undefined && typeof solid !== "function") {
    for (const name of check.list(`${call}: solid`, solid))
      check.text(`${call}: each of solid`, name);
  }
  if (read !== undefined) check.callable(`${call}: read`, read);
  for (const [name, each] of Object.entries(check.object(`${call}: spawn`, check.or(spawn, {})))) {
    check.callable(`${call}: spawn.${name}`, each);
  }
  return check.positive(`${call}: scale`, check.or(scale, 1));
}

function build(
  world: World,
  path: string,
  plan: MapPlan,
  spawn: MapOptions["spawn"] = {},
): MapLayer[] {
  const spawnerOf = (object: MapObject): string | undefined =>
    [object.class, object.name].find((name) => Object.hasOwn(spawn, name));
  const layers = plan.layers.map(({ tileMap, ...layer }) => ({
    ...layer,
    tileMap:
      tileMap &&
      within(`${path}: layer ${check.describe(layer.name)}`, () => createTileMap(world, tileMap)),
  }));
  for (const { object, place, body } of plan.objects) {
    if (body && spawnerOf(object) === undefined)
      object.body = within(`${path}: ${place}`, () => world.body(body));
  }
  for (const { object } of plan.objects) {
    const name = spawnerOf(object);
    if (name !== undefined) spawn[name](object);
  }
  return layers;
}

export function assemble(
  world: World,
  path: string,
  plan: MapPlan,
  { spawn }: MapOptions,
): LoadedMap {
  const before = world.snapshot();
  let layers: MapLayer[] = [];
  asOneChange(world, () => {
    try {
      layers = world.engine.family.layers.attempt(() => build(world, path, plan, spawn));
    } catch (error) {
      world.restore(before);
      throw error;
    }
  });
  const objects = plan.objects.map(({ object }) => object);
  const lacks = (call: string, what: string, name: unknown, names: string[]): never => {
    const message = `${call}: the map has no ${what} ${check.describe(name)}; it has ${listed(names)}`;
    throw new PrallError("invalid-argument", message);
  };
  return {
    ...plan,
    layers,
    objects,
    find: (name) =>
      objects.find((each) => each.name === name) ??
      objects.find((each) => each.class === name) ??
      lacks(
        "find",
        "object",
        name,
        objects.flatMap((each) => [each.name, each.class]),
      ),
    findAll: (name) => objects.filter((each) => each.name === name || each.class === name),
    layer: (name) =>
      layers.find((each) => each.name === name) ??
      lacks(
        "layer",
        "layer of cells",
        name,
        layers.map((each) => each.name),
      ),
  };
}
