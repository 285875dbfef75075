import type { Path64 } from "clipper2-ts";
import { Actor } from "../../physics/actors/actor.ts";
import type { Body } from "../../physics/bodies/body.ts";
import type { Engine } from "../../physics/engine.ts";
import { PrallError } from "../../physics/error.ts";
import type { Point } from "../../physics/point.ts";
import { type Blueprint, bytesFor } from "../../physics/shapes/blueprint.ts";
import { figureOf } from "../../physics/shapes/figure.ts";
import { attachShape } from "../../physics/shapes/shape.ts";
import { type Cell, type Combine, type Patch, changed, patchesOf } from "./cells.ts";
import { type TerrainRegion, outlineOf } from "./region.ts";
import { TILE, areaOf, byTile, checkReach, cover, subtract, unite } from "./tiles.ts";

/** A closed edge of the ground, in the frame of the terrain's body. */
export interface TerrainOutline {
  /** Its corners, in order. */
  readonly points: readonly Readonly<Point>[];
  /** True round a cave. */
  readonly hole: boolean;
}

interface Ground {
  root: Cell;
  /** Worked out from the patches when first asked for. */
  outlines?: readonly TerrainOutline[];
}

/** What becomes of one tile. */
interface Change {
  built: { patch: Patch; blueprints: Blueprint[] }[];
  dropped: Patch[];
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
    this.kept = { root: undefined };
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
      unite(patchesOf(ground.root).flatMap(({ paths }) => paths))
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

  /** Plans every patch before it touches any, so that a refusal changes nothing. */
  #change(call: string, region: unknown, combine: Combine): number {
    const { engine, body } = this;
    this.editable(call);
    const outline = outlineOf(engine, call, region).map((point) => body.toLocal(point));
    const cut = gridPath(call, outline, this.#unit * TILE);
    let { root } = this.kept as Ground;
    let gain = 0;
    const changes: Change[] = [];
    for (const part of byTile(unite([cut]))) {
      const next = changed(root, part, combine);
      if (next.cell === root) continue;
      const built = patchesOf(next.cell, root).map((patch) => ({
        patch,
        blueprints: cover(patch.paths, (path) => this.#plan(path)),
      }));
      changes.push({ built, dropped: patchesOf(root, next.cell) });
      root = next.cell;
      gain += next.gain;
    }
    if (changes.length === 0) return 0;
    const planned = changes.flatMap(({ built }) => built.flatMap(({ blueprints }) => blueprints));
    engine.beginEdit(call, bytesFor(planned));

    engine.events.withheld(() => changes.forEach((change) => this.#rebuild(change)));
    this.kept = { root };
    engine.events.deliver();
    return gain * this.#unit * this.#unit;
  }

  /** The area is counted by patches, since halving one rounds its corners to the grid. */
  #rebuild({ built, dropped }: Change): void {
    for (const { patch, blueprints } of built) {
      for (const blueprint of blueprints) {
        const { address, geometry } = attachShape(this.body, blueprint);
        patch.shapes.push({ address, geometry });
      }
      this.memory.gridArea += areaOf(patch.paths);
    }
    for (const { paths, shapes } of dropped) {
      for (const { address, geometry } of shapes) {
        const shape = this.engine.roster.shapes.get(address);
        if (shape?.geometry === geometry) shape.destroy();
      }
      this.memory.gridArea -= areaOf(paths);
    }
  }
}

/** An outline on the grid, if it is within the limits. */
export function gridPath(call: string, outline: readonly Point[], tileSize: number): Path64 {
  const unit = tileSize / TILE;
  const path = outline.map(({ x, y }) => ({ x: Math.round(x / unit), y: Math.round(y / unit) }));
  checkReach(call, path, tileSize);
  return path;
}
