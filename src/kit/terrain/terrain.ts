import type { Path64, Paths64 } from "clipper2-ts";
import { Actor } from "../../physics/actors/actor.ts";
import type { Body } from "../../physics/bodies/body.ts";
import type { Engine } from "../../physics/engine.ts";
import { PrallError } from "../../physics/error.ts";
import type { Point } from "../../physics/point.ts";
import { type Blueprint, bytesFor } from "../../physics/shapes/blueprint.ts";
import { figureOf } from "../../physics/shapes/figure.ts";
import type { Geometry } from "../../physics/shapes/geometry.ts";
import { attachShape } from "../../physics/shapes/shape.ts";
import { type TerrainRegion, outlineOf } from "./region.ts";
import { TILE, areaOf, byTile, checkReach, cover, subtract, unite } from "./tiles.ts";

/** A closed edge of the ground, in the frame of the terrain's body. */
export interface TerrainOutline {
  /** Its corners, in order. */
  readonly points: readonly Readonly<Point>[];
  /** True round a cave. */
  readonly hole: boolean;
}

interface Tile {
  paths: Paths64;
  /** A shape is known by its address in every clone. Its geometry shows that it is still the same. */
  shapes: { address: number; geometry: Geometry }[];
}

interface Ground {
  tiles: ReadonlyMap<string, Tile>;
  /** Worked out from the tiles when first asked for. */
  outlines?: readonly TerrainOutline[];
}

/** Solid ground that can be dug and heaped. */
export class Terrain extends Actor {
  /** @internal */
  declare readonly memory: { gridArea: number };
  /** @internal */
  declare kept: Ground | undefined;
  /** One static body, whose shapes are replaced as the ground changes. */
  readonly body: Body;
  /** The length of one unit of the grid. */
  readonly #unit: number;
  /** Everything about a shape but its form. */
  readonly #surface: Blueprint;

  /** @internal */
  constructor(body: Body, tileSize: number, surface: Blueprint) {
    super(body.engine, { gridArea: 0 }, [body]);
    this.body = body;
    this.#unit = tileSize / TILE;
    this.#surface = surface;
    this.kept = { tiles: new Map() };
  }

  /** How much ground there is, in square units of length. */
  get area(): number {
    return this.memory.gridArea * this.#unit * this.#unit;
  }

  /** Largest first, so that painting them in order leaves caves open. The same list until it changes. */
  get outlines(): readonly TerrainOutline[] {
    this.record("terrain.outlines");
    const ground = this.kept as Ground;
    ground.outlines ??= Object.freeze(
      unite([...ground.tiles.values()].flatMap(({ paths }) => paths))
        .map((path) => ({ path, area: areaOf([path]) }))
        .toSorted((a, b) => Math.abs(b.area) - Math.abs(a.area))
        .map(({ path, area }) => Object.freeze({ points: this.#pointsOf(path), hole: area < 0 })),
    );
    return ground.outlines;
  }

  /** Digs a region out, and wakes what stood on it. Returns the area that was removed. */
  carve(region: TerrainRegion): number {
    return 0 - this.#change("terrain.carve", region, subtract);
  }

  /** Makes a region solid. Returns the area that was added. */
  fill(region: TerrainRegion): number {
    return this.#change("terrain.fill", region, unite);
  }

  /** @internal */
  override release(): void {
    this.body.destroy();
  }

  /** @internal */
  copyFor(engine: Engine): Terrain {
    return new Terrain(engine.counterpartOf(this.body), this.#unit * TILE, this.#surface);
  }

  #pointsOf(path: Path64): readonly Point[] {
    const unit = this.#unit;
    return Object.freeze(path.map(({ x, y }) => Object.freeze({ x: x * unit, y: y * unit })));
  }

  #plan(path: Path64): Blueprint | undefined {
    const geometry = Object.freeze({ kind: "polygon", points: this.#pointsOf(path) });
    try {
      return { ...this.#surface, geometry, figure: figureOf("", geometry, this.engine.metre) };
    } catch (error) {
      if (error instanceof PrallError) return undefined;
      throw error;
    }
  }

  /** Plans every tile before it touches any, so that a refusal changes nothing. */
  #change(
    call: string,
    region: unknown,
    combine: (old: Paths64, part: Paths64) => Paths64,
  ): number {
    const { engine, body } = this;
    this.editable(call);
    const outline = outlineOf(engine, call, region).map((point) => body.toLocal(point));
    const cut = gridPath(call, outline, this.#unit * TILE);
    const tiles = new Map((this.kept as Ground).tiles);
    const changes = byTile(unite([cut])).flatMap(([key, part]) => {
      const old = tiles.get(key) ?? { paths: [], shapes: [] };
      const paths = combine(old.paths, part);
      const gain = areaOf(paths) - areaOf(old.paths);
      if (gain === 0) return [];
      return [{ key, old, paths, gain, blueprints: cover(paths, (path) => this.#plan(path)) }];
    });
    if (changes.length === 0) return 0;
    engine.beginEdit(call, bytesFor(changes.flatMap(({ blueprints }) => blueprints)));

    engine.events.withheld(() => {
      for (const { key, old, paths, blueprints } of changes) {
        const shapes = blueprints.map((blueprint) => {
          const { address, geometry } = attachShape(body, blueprint);
          return { address, geometry };
        });
        for (const { address, geometry } of old.shapes) {
          const shape = engine.roster.shapes.get(address);
          if (shape?.geometry === geometry) shape.destroy();
        }
        if (paths.length === 0) tiles.delete(key);
        else tiles.set(key, { paths, shapes });
      }
    });
    const gain = changes.reduce((sum, change) => sum + change.gain, 0);
    this.kept = { tiles };
    this.memory.gridArea += gain;
    engine.events.deliver();
    return gain * this.#unit * this.#unit;
  }
}

/** An outline on the grid, if it is within the limits. */
export function gridPath(call: string, outline: readonly Point[], tileSize: number): Path64 {
  const unit = tileSize / TILE;
  const path = outline.map(({ x, y }) => ({ x: Math.round(x / unit), y: Math.round(y / unit) }));
  checkReach(call, path, tileSize);
  return path;
}
