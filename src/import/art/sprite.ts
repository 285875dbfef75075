import { contours } from "d3-contour";
import type { TerrainOutline } from "../../kit/index.ts";
import * as check from "../../physics/check.ts";
import { type GeometryOptions, type Point, PrallError } from "../../physics/index.ts";
import { importLimits } from "../limits.ts";
import { fill } from "../polygons.ts";

/** A picture as red, green, blue and alpha bytes, row by row. A canvas's `ImageData` is one. */
export interface Pixels {
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
  /** Four bytes for each pixel. */
  data: ArrayLike<number>;
}

/** The options of `traceSprite`. */
export interface TracingOptions {
  /** The alpha, from 0 to 1, above which a pixel is solid. Default 0.5. */
  threshold?: number | undefined;
  /** How many pixels the result may lie from the true outline, for the sake of fewer corners. Default 1. */
  tolerance?: number | undefined;
  /** Whether holes stay open. Default true. */
  holes?: boolean | undefined;
  /** The world's units in one pixel. Default 1. */
  scale?: number | undefined;
  /** The point of the picture that becomes the origin, in shares of its size. Default: its middle. */
  origin?: Point | undefined;
}

/** The solid part of a picture. */
export interface Tracing {
  /** Its edges, largest first. They fit `createTerrain`. */
  outlines: TerrainOutline[];
  /** Polygons that cover it, as the `shapes` of a body. */
  shapes: GeometryOptions[];
}

/** Noise has an edge at every pixel, and would take minutes to trace. */
const MOST_EDGES = 200_000;

function alphasOf(
  image: unknown,
  level: number,
): { width: number; height: number; alphas: Uint8Array } {
  const given = check.object("traceSprite: image", image);
  const [width, height] = ["width", "height"].map((key) =>
    check.integer(`traceSprite: image.${key}`, given[key], 1, 1e9),
  );
  if (width * height > importLimits.pixels) {
    throw new PrallError("limit", `traceSprite: an image can have ${importLimits.pixels} pixels`);
  }
  const data = given.data as ArrayLike<number> | undefined;
  if (data?.length !== 4 * width * height) {
    throw check.invalid(
      "traceSprite: image.data",
      `${4 * width * height} bytes, as getImageData gives`,
      data?.length,
    );
  }
  const alphas = new Uint8Array(width * height);
  let edges = 0;
  for (let at = 0; at < alphas.length; at++) {
    alphas[at] = data[4 * at + 3];
    const isSolid = alphas[at] >= level;
    edges +=
      Number(isSolid !== alphas[at - 1] >= level) + Number(isSolid !== alphas[at - width] >= level);
  }
  if (edges <= MOST_EDGES) return { width, height, alphas };
  throw new PrallError(
    "limit",
    `traceSprite: an outline can be ${MOST_EDGES} pixels long, and this one is ${edges}`,
  );
}

/** Finds the outline of a sprite from its alpha. A picture with nothing solid gives no shapes. */
export function traceSprite(image: Pixels, options: TracingOptions = {}): Tracing {
  const prefix = "traceSprite: ";
  const given = check.options(prefix, options, [
    "threshold",
    "tolerance",
    "holes",
    "scale",
    "origin",
  ]);
  const threshold = check.between(`${prefix}threshold`, check.or(given.threshold, 0.5), 0, 1);
  const tolerance = check.nonNegative(`${prefix}tolerance`, check.or(given.tolerance, 1));
  const holes = check.boolean(`${prefix}holes`, check.or(given.holes, true));
  const scale = check.positive(`${prefix}scale`, check.or(given.scale, 1));
  const origin = check.point(`${prefix}origin`, check.or(given.origin, { x: 0.5, y: 0.5 }));
  // Half-way between two bytes, so that no pixel lies on the edge itself.
  const level = Math.min(Math.floor(255 * threshold), 254) + 0.5;
  const { width, height, alphas } = alphasOf(image, level);
  const { coordinates } = contours()
    .size([width, height])
    .contour(alphas as unknown as number[], level);
  const rings = coordinates
    .flatMap((polygon) => (holes ? polygon : polygon.slice(0, 1)))
    .map((ring) =>
      ring.map(([x, y]) => ({
        x: (x - origin.x * width) * scale,
        y: (y - origin.y * height) * scale,
      })),
    );
  return fill(rings, { evenOdd: false, tolerance: tolerance * scale, metre: 200 * scale });
}
