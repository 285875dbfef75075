import * as check from "../physics/check.ts";
import type { Area, Body, Geometry } from "../physics/index.ts";
import type { SpriteImage } from "./dom.ts";
import { areaAround } from "./extent.ts";
import { outlineOf } from "./outline.ts";

/** A rectangle of an image, in its pixels from its top left corner. */
export interface SpriteFrame {
  /** Its left edge. */
  x: number;
  /** Its top edge. */
  y: number;
  /** At least 1. */
  width: number;
  /** At least 1. */
  height: number;
}

/** An image that stands for a body, and turns with it. */
export interface Sprite {
  /** Until it has loaded, the body shows its shapes. */
  image: SpriteImage;
  /** The part of the image to show, as from a sprite sheet. Default: all. */
  frame?: SpriteFrame | undefined;
  /** What it covers, in the body's frame. Default: the box round the body's shapes. */
  area?: Area | undefined;
  /** From 0 to 1, the default. */
  opacity?: number | undefined;
  /** Enlarges its pixels as sharp squares. Default: false. */
  pixelated?: boolean | undefined;
}

/** A sprite with its defaults filled in. */
export interface PlacedSprite {
  image: SpriteImage;
  frame: SpriteFrame;
  area: Area;
  opacity: number;
  pixelated: boolean;
}

export type SpriteOf = (body: Body) => PlacedSprite | undefined;

const NAME = "draw: sprite's result";
const PREFIX = `${NAME}.`;
const SPRITE_NAMES = ["image", "frame", "area", "opacity", "pixelated"];
const IMAGE_TAGS = ["HTMLImageElement", "HTMLCanvasElement", "OffscreenCanvas", "ImageBitmap"];

const areas = new WeakMap<Geometry, Area | null>();

/** Not instanceof, which fails for an image of another frame. */
export function isSpriteImage(value: unknown): value is SpriteImage {
  return IMAGE_TAGS.includes((value as Record<symbol, string> | null)?.[Symbol.toStringTag] ?? "");
}

/** Nothing while it is loading, or if it is broken or empty. */
export function wholeFrameOf(image: SpriteImage): SpriteFrame | undefined {
  const isElement = "naturalWidth" in image;
  if (isElement && !image.complete) return undefined;
  const width = isElement ? image.naturalWidth : image.width;
  const height = isElement ? image.naturalHeight : image.height;
  return width > 0 && height > 0 ? { x: 0, y: 0, width, height } : undefined;
}

/** The box round a body's shapes, in its own frame. */
export function areaOfShapes({ sharedShapes: shapes }: Body): Area | null {
  if (shapes.length !== 1) return areaAround(shapes.map(outlineOf));
  const { geometry } = shapes[0];
  let area = areas.get(geometry);
  if (area === undefined) areas.set(geometry, (area = areaAround([outlineOf(shapes[0])])));
  return area;
}

function checkFrame(value: unknown, whole: SpriteFrame): SpriteFrame {
  const given = check.object("draw: sprite's result.frame", value);
  const x = check.integer("draw: sprite's result.frame.x", given.x, 0, whole.width - 1);
  const y = check.integer("draw: sprite's result.frame.y", given.y, 0, whole.height - 1);
  check.integer("draw: sprite's result.frame.width", given.width, 1, whole.width - x);
  check.integer("draw: sprite's result.frame.height", given.height, 1, whole.height - y);
  return value as SpriteFrame;
}

/** As `checkArea`, with no names to put together for each body. */
function checkCovered(value: unknown): Area {
  const { x, y, width, height } = check.object("draw: sprite's result.area", value);
  check.finite("draw: sprite's result.area.x", x);
  check.finite("draw: sprite's result.area.y", y);
  check.positive("draw: sprite's result.area.width", width);
  check.positive("draw: sprite's result.area.height", height);
  return value as Area;
}

/** For one picture, since it asks each image for its size only once. */
export function checkSpriteOf(value: unknown): SpriteOf | undefined {
  if (value === undefined) return undefined;
  const spriteOf = check.callable("draw: sprite", value as (body: Body) => unknown);
  const wholeFrames = new Map<unknown, SpriteFrame | undefined>();
  return (body) => {
    const result = spriteOf(body);
    if (result === undefined) return undefined;
    const isBare = wholeFrames.has(result) || isSpriteImage(result);
    const given = isBare ? { image: result } : check.options(PREFIX, result, SPRITE_NAMES);
    const image = given.image as SpriteImage;
    if (!wholeFrames.has(image)) {
      if (!isSpriteImage(image))
        throw check.invalid(`${NAME}.image`, "an image, a canvas or an ImageBitmap", image);
      wholeFrames.set(image, wholeFrameOf(image));
    }
    const whole = wholeFrames.get(image);
    const area = given.area === undefined ? areaOfShapes(body) : checkCovered(given.area);
    const opacity = check.between(
      "draw: sprite's result.opacity",
      check.or(given.opacity, 1),
      0,
      1,
    );
    const pixelated = check.boolean(
      "draw: sprite's result.pixelated",
      check.or(given.pixelated, false),
    );
    if (!whole || !area) return undefined;
    const frame = given.frame === undefined ? whole : checkFrame(given.frame, whole);
    return { image, frame, area, opacity, pixelated };
  };
}
