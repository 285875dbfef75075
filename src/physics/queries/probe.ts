// A shape cast that is made for a character's every step: it checks no arguments and builds no lists.
import type { Body } from "../bodies/body.ts";
import * as layout from "../generated/layout.ts";
import type { Point } from "../point.ts";
import { type Search, beginSearch } from "./results.ts";
import { ALL_LAYERS } from "../runtime/layers.ts";
import type { Shape } from "../shapes/shape.ts";
import { collide, holds, isOneWay } from "./surfaces.ts";

/** Where a character meets a shape. It is written over by the next search that gives it. */
export class Touch {
  /** Set before a touch is handed out. */
  shape!: Shape;
  readonly point: Point = { x: 0, y: 0 };
  /** Out of the shape. */
  readonly normal: Point = { x: 0, y: 0 };
  /** How far the character can go before it touches. */
  gap = 0;
}

export interface Bearings {
  /** Along the width of the box. */
  readonly right: Point;
  /** Against the world's gravity, which one-way shapes go by. */
  readonly worldUp: Point;
}

/** An upright box. Set its fields, then `cast` it. */
export class Probe {
  readonly from: Point = { x: 0, y: 0 };
  readonly path: Point = { x: 0, y: 0 };
  halfWidth = 0;
  halfHeight = 0;
  readonly #body: Body;
  readonly #search: Search;
  readonly #touch = new Touch();
  readonly #normal: Point = { x: 0, y: 0 };
  /** Those of the cast under way, since a closure for each cast would be garbage. */
  #own!: Shape;
  #bearings!: Bearings;
  readonly #work = (core: layout.CoreExports): boolean => this.#findNearest(core);

  constructor(body: Body) {
    this.#body = body;
    this.#search = {
      layers: ALL_LAYERS,
      sensors: false,
      throughOneWay: false,
      ignored: body.address,
      test: undefined,
    };
  }

  /** The first thing that would stop the shape `own`. Its `gap` is a share of the path. */
  cast(own: Shape, bearings: Bearings): Touch | null {
    this.#own = own;
    this.#bearings = bearings;
    return this.#body.engine.query(this.#work) ? this.#touch : null;
  }

  #sendBox(core: layout.CoreExports): number {
    const { space } = this.#body.engine;
    const { from, halfWidth, halfHeight } = this;
    const { right } = this.#bearings;
    const outline = core.beginOutline(4);
    for (let index = 0; index < 4; index++) {
      const across = index === 1 || index === 2 ? halfWidth : -halfWidth;
      const along = index >= 2 ? halfHeight : -halfHeight;
      const corner = core.cornerAt(outline, index);
      space.setNumber(corner, layout.Point_x, from.x + across * right.x - along * right.y);
      space.setNumber(corner, layout.Point_y, from.y + across * right.y + along * right.x);
    }
    return outline;
  }

  #findNearest(core: layout.CoreExports): boolean {
    const query = beginSearch(core, this.#search);
    const count = core.castOutline(this.#sendBox(core), 0, this.path.x, this.path.y, query);
    let any = false;
    for (let index = 0; index < count; index++) {
      if (this.#take(core.resultAt(index, query), any)) any = true;
    }
    return any;
  }

  /** Keeps a result if it stops the character, and sooner than any kept before. */
  #take(found: number, hasRival: boolean): boolean {
    const { space, roster } = this.#body.engine;
    const touch = this.#touch;
    const normal = this.#normal;
    const shape = roster.shapes.get(space.word(found, layout.Found_shape)) as Shape;
    const fraction = space.number(found, layout.Found_fraction);
    if (hasRival && (fraction - touch.gap || shape.body.id - touch.shape.body.id) >= 0)
      return false;
    if (!collide(this.#own, shape)) return false;
    normal.x = space.number(found, layout.Found_normalX) + 0;
    normal.y = space.number(found, layout.Found_normalY) + 0;
    // A one-way shape does not hold what is inside it.
    if (fraction <= 0 ? isOneWay(shape) : !holds(shape, normal, this.#bearings.worldUp))
      return false;
    touch.shape = shape;
    touch.gap = fraction;
    touch.normal.x = normal.x;
    touch.normal.y = normal.y;
    touch.point.x = space.number(found, layout.Found_x);
    touch.point.y = space.number(found, layout.Found_y);
    return true;
  }
}
