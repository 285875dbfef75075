import type { Path64 } from "clipper2-ts";
import {
  type Blueprint,
  asOneChange,
  attachShape,
  bytesFor,
  figureOf,
  planShape,
} from "../../physics/helpers.ts";
import {
  Actor,
  type Body,
  type Point,
  PrallError,
  type Shape,
  type SurfaceOptions,
  type World,
} from "../../physics/index.ts";
import { type Cell, type Combine, type Patch, changed, patchesOf } from "./cells.ts";
import type { TerrainOptions, TerrainOutline } from "./options.ts";
import { type TerrainRegion, outlineOf } from "./region.ts";
import { TILE, areaOf, byTile, checkReach, cover, subtract, unite } from "./tiles.ts";

/** The ground that it was made with, as it was given. */
export type FirstGround = Pick<TerrainOptions, "points" | "outlines">;

/** What becomes of one tile. */
interface Change {
  built: { patch: Patch; blueprints: Blueprint[] }[];
  dropped: Patch[];
}

/** Solid ground that can be dug and heaped. */
export class Terrain extends Actor {
  /** @internal */
  static readonly kind = "prall/terrain";
  /** @internal */
  declare readonly setup: {
    body: Body;
    tileSize: number;
    surface: SurfaceOptions;
    first: FirstGround;
  };
  /** @internal */
  declare readonly memory: { gridArea: number; changed: boolean };
  /** @internal */
  override kept: Cell = undefined;
  /** One static body, whose shapes are replaced as the ground changes. */
  readonly body: Body;
  /** The length of one unit of the grid. */
  readonly #unit: number;
  /** Everything about a shape but its form. */
  #surface: Blueprint | undefined;
  /** The outlines of the ground as it was when they were last asked for. */
  #traced: { root: Cell; outlines: readonly TerrainOutline[] } | undefined;
  /** Its shapes by id. After a restore it may lack some, or hold dead ones. */
  #shapes = new Map<number, Shape>();

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.memory = { gridArea: 0, changed: false };
    this.body = this.setup.body;
    this.#unit = this.setup.tileSize / TILE;
  }

  /** How much ground there is, in square units of length. */
  get area(): number {
    return this.memory.gridArea * this.#unit * this.#unit;
  }

  /** Largest first, so that painting them in order leaves caves open. The same list until it changes. */
  get outlines(): readonly TerrainOutline[] {
    this.checkAlive("terrain.outlines");
    const root = this.kept;
    if (this.#traced && this.#traced.root === root) return this.#traced.outlines;
    const outlines = Object.freeze(
      unite(patchesOf(root).flatMap(({ paths }) => paths))
        .map((path) => ({ path, area: areaOf([path]) }))
        .toSorted((a, b) => Math.abs(b.area) - Math.abs(a.area))
        .map(({ path, area }) => Object.freeze({ points: this.#pointsOf(path), hole: area < 0 })),
    );
    this.#traced = { root, outlines };
    return outlines;
  }

  /** Digs a region out, and wakes what stood on it. Returns the area that was removed. */
  carve(region: TerrainRegion): number {
    return 0 - this.#change("terrain.carve", this.#cutOf("terrain.carve", region), subtract);
  }

  /** Makes a region solid. Returns the area that was added. */
  fill(region: TerrainRegion): number {
    return this.#change("terrain.fill", this.#cutOf("terrain.fill", region), unite);
  }

  /** The options that would make it again, as it is now. */
  toOptions(): TerrainOptions {
    const { first, surface, tileSize } = this.setup;
    const { x, y, tag, data } = this.body;
    const ground = this.memory.changed ? { outlines: this.outlines } : first;
    return { x, y, tileSize, tag, data, ...structuredClone({ ...surface, ...ground }) };
  }

  /** @internal */
  override start(): void {
    this.own(this.body);
  }

  #pointsOf(path: Path64): readonly Point[] {
    const unit = this.#unit;
    return Object.freeze(path.map(({ x, y }) => Object.freeze({ x: x * unit, y: y * unit })));
  }

  #plan(path: Path64): Blueprint | undefined {
    const geometry = Object.freeze({ kind: "polygon", points: this.#pointsOf(path) });
    this.#surface ??= planSurface(this.world, "", this.setup.surface);
    try {
      return {
        ...this.#surface,
        geometry,
        figure: figureOf("", geometry, this.world.pixelsPerMeter),
      };
    } catch (error) {
      if (error instanceof PrallError) return undefined;
      throw error;
    }
  }

  #cutOf(call: string, region: unknown): Path64[] {
    this.checkEditable(call);
    const outline = outlineOf(this.engine, call, region).map((point) => this.body.toLocal(point));
    return [gridPath(call, outline, this.#unit * TILE)];
  }

  /** @internal Makes the ground that it starts with. */
  lay(paths: Path64[]): void {
    this.#change("createTerrain", paths, unite);
    this.memory.changed = false;
  }

  /** Plans every patch before it touches any, so that a refusal changes nothing. */
  #change(call: string, cut: Path64[], combine: Combine): number {
    const { engine } = this;
    let root = this.kept;
    let gain = 0;
    const changes: Change[] = [];
    for (const part of byTile(unite(cut))) {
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

    asOneChange(this.world, () => {
      for (const change of changes) this.#rebuild(change);
      this.kept = root;
      this.memory.changed = true;
    });
    return gain * this.#unit * this.#unit;
  }

  /** The area is counted by patches, since halving one rounds its corners to the grid. */
  #rebuild({ built, dropped }: Change): void {
    for (const { patch, blueprints } of built) {
      for (const blueprint of blueprints) {
        const shape = attachShape(this.body, blueprint);
        this.#shapes.set(shape.id, shape);
        patch.shapes.push(shape.id);
      }
      this.memory.gridArea += areaOf(patch.paths);
    }
    for (const { paths, shapes } of dropped) {
      for (const id of shapes) this.#destroyShape(id);
      this.memory.gridArea -= areaOf(paths);
    }
  }

  #destroyShape(id: number): void {
    if (!this.#shapes.get(id)?.alive) {
      this.#shapes = new Map(this.body.shapes.map((shape) => [shape.id, shape]));
    }
    this.#shapes.get(id)?.destroy();
    this.#shapes.delete(id);
  }
}

export function planSurface(world: World, prefix: string, surface: SurfaceOptions): Blueprint {
  const sample = { ...surface, kind: "circle", radius: world.pixelsPerMeter };
  return planShape(world.engine, prefix, sample);
}

/** An outline on the grid, if it is within the limits. */
export function gridPath(call: string, outline: readonly Point[], tileSize: number): Path64 {
  const unit = tileSize / TILE;
  const path = outline.map(({ x, y }) => ({ x: Math.round(x / unit), y: Math.round(y / unit) }));
  checkReach(call, path, tileSize);
  return path;
}
