import { Clipper, type Path64 } from "clipper2-ts";
import { check } from "../../physics/helpers.ts";
import { World, createActor } from "../../physics/index.ts";
import { KIT_SURFACE_NAMES } from "../surface.ts";
import type { TerrainOptions, TerrainOutline } from "./options.ts";
import { outlineOf } from "./region.ts";
import { type FirstGround, Terrain, gridPath, planSurface } from "./terrain.ts";

const CALL = "createTerrain";
const NAMES = ["x", "y", "points", "outlines", "tileSize", "tag", "data", ...KIT_SURFACE_NAMES];

function checkOutlines(given: unknown): TerrainOutline[] {
  return Array.from(check.list(`${CALL}: outlines`, given), (each, index) => {
    const prefix = `${CALL}: outlines[${index}].`;
    const { points, hole } = check.options(prefix, each, ["points", "hole"]);
    const corners = check.list(`${prefix}points`, points);
    if (corners.length < 3) throw check.invalid(`${prefix}points`, "at least 3 points", corners);
    return {
      points: Array.from(corners, (point, at) => check.point(`${prefix}points[${at}]`, point)),
      hole: check.boolean(`${prefix}hole`, check.or(hole, false)),
    };
  });
}

/** A cave winds the other way, and so takes away the ground round it. */
function pathsOf({ points, outlines = [] }: FirstGround, tileSize: number): Path64[] {
  return [...(points ? [{ points, hole: false }] : []), ...outlines].map((outline) => {
    const path = gridPath(CALL, outline.points, tileSize);
    return Clipper.isPositive(path) === outline.hole ? path.toReversed() : path;
  });
}

/** Puts solid ground into a world, which `carve` and `fill` can then change. */
export function createTerrain(world: World, options: TerrainOptions = {}): Terrain {
  if (!(world instanceof World)) throw check.invalid(`${CALL}: world`, "a World", world);
  const { engine, pixelsPerMeter: metre } = world;
  const given = check.options(`${CALL}: `, options, NAMES);
  const wanted = check.or(given.tileSize, 4 * metre);
  const tileSize = check.between(`${CALL}: tileSize`, wanted, 0.1 * metre, 1e4 * metre);
  const { x, y, points, tag, data } = options;
  const first: FirstGround = {};
  if (points !== undefined) {
    outlineOf(engine, CALL, { kind: "polygon", points });
    first.points = points.map((point) => check.point(CALL, point));
  }
  if (given.outlines !== undefined) first.outlines = checkOutlines(given.outlines);
  const paths = pathsOf(first, tileSize);
  if (tag !== undefined) check.text(`${CALL}: tag`, tag);
  const surface = Object.fromEntries(KIT_SURFACE_NAMES.map((name) => [name, given[name]]));
  engine.family.layers.attempt(() => {
    engine.beginEdit(CALL);
    planSurface(world, `${CALL}: `, surface);
  });

  const body = world.body({ type: "static", x, y, tag, data });
  const terrain = createActor(world, Terrain, {
    body,
    tileSize,
    surface: structuredClone(surface),
    first,
  });
  try {
    terrain.lay(paths);
  } catch (error) {
    terrain.destroy(); // The world had no room for it.
    throw error;
  }
  return terrain;
}
