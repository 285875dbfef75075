import { check } from "../../physics/helpers.ts";
import { type Point, type SurfaceOptions, World, createActor } from "../../physics/index.ts";
import { KIT_SURFACE_NAMES } from "../surface.ts";
import { outlineOf } from "./region.ts";
import { Terrain, gridPath, planSurface } from "./terrain.ts";

/** The options of `createTerrain`. */
export interface TerrainOptions extends Pick<
  SurfaceOptions,
  "material" | "friction" | "restitution" | "rollingResistance" | "layer" | "collidesWith"
> {
  /** The outline of the ground at first. Without it there is none until `fill` adds some. */
  points?: readonly Point[] | undefined;
  /** The side of the largest squares that are rebuilt when they change. Default 4 m. */
  tileSize?: number | undefined;
  /** The tag of its body. */
  tag?: string | undefined;
  /** Anything of yours, for its body. */
  data?: unknown;
}

/** Puts solid ground into a world, which `carve` and `fill` can then change. */
export function createTerrain(world: World, options: TerrainOptions = {}): Terrain {
  const call = "createTerrain";
  if (!(world instanceof World)) throw check.invalid(`${call}: world`, "a World", world);
  const { engine, pixelsPerMeter: metre } = world;
  const names = ["points", "tileSize", "tag", "data", ...KIT_SURFACE_NAMES];
  const given = check.options(`${call}: `, options, names);
  const wanted = check.or(given.tileSize, 4 * metre);
  const tileSize = check.between(`${call}: tileSize`, wanted, 0.1 * metre, 1e4 * metre);
  const { points, tag, data } = options;
  const region = points === undefined ? undefined : ({ kind: "polygon", points } as const);
  if (region) gridPath(call, outlineOf(engine, call, region), tileSize);
  if (tag !== undefined) check.text(`${call}: tag`, tag);
  const surface = Object.fromEntries(KIT_SURFACE_NAMES.map((name) => [name, given[name]]));
  engine.family.layers.attempt(() => {
    engine.beginEdit(call);
    planSurface(world, `${call}: `, surface);
  });

  const body = world.body({ type: "static", tag, data });
  const terrain = createActor(world, Terrain, {
    body,
    tileSize,
    surface: structuredClone(surface),
  });
  try {
    if (region) terrain.fill(region);
  } catch (error) {
    terrain.destroy(); // The world had no room for it.
    throw error;
  }
  return terrain;
}
