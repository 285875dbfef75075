import type { Point, SurfaceOptions } from "../../physics/index.ts";

/** A closed edge of the ground, in the frame of the terrain's body. */
export interface TerrainOutline {
  /** Its corners, in order. */
  readonly points: readonly Readonly<Point>[];
  /** True round a cave. */
  readonly hole: boolean;
}

/** The options of `createTerrain`. */
export interface TerrainOptions extends Pick<
  SurfaceOptions,
  "material" | "friction" | "restitution" | "rollingResistance" | "layer" | "collidesWith"
> {
  /** The x of its body's origin, about which `points` and `outlines` are given. Default 0. */
  x?: number | undefined;
  /** The y of that origin. */
  y?: number | undefined;
  /** More ground, with caves, as `terrain.outlines` or `traceSprite` gives it. */
  outlines?: readonly TerrainOutline[] | undefined;
  /** The outline of the ground at first. Without it there is none until `fill` adds some. */
  points?: readonly Point[] | undefined;
  /** The side of the largest squares that are rebuilt when they change. Default 4 m. */
  tileSize?: number | undefined;
  /** The tag of its body. */
  tag?: string | undefined;
  /** Anything of yours, for its body. */
  data?: unknown;
}
