import type { DrawOptions } from "../../draw/index.ts";
import type { Body, Point, Pose } from "../../physics/index.ts";

/** A bare string stands for `fill`, or for a line's `stroke`. */
export interface Style {
  /** The CSS colour of the inside. Default: the theme's text colour, unless there is a `stroke`. */
  fill?: string | undefined;
  /** The CSS colour of the outline. */
  stroke?: string | undefined;
  /** In pixels, at any zoom, as are the lengths in `dash`. Default 2. */
  lineWidth?: number | undefined;
  /** The lengths of dashes and gaps, in turn. */
  dash?: readonly number[] | undefined;
  /** From 0 to 1, the default. */
  opacity?: number | undefined;
}

/** How an arrow is drawn. */
export interface ArrowStyle extends Style {
  /** Words or a number to write at its tip. */
  label?: string | number | undefined;
}

/** How text is written. A bare string stands for `color`. */
export interface TextStyle {
  /** A CSS colour. Default: the theme's. */
  color?: string | undefined;
  /** In pixels, at any zoom. Default 20. From 12 up, it is never shown smaller than 12 pixels of the screen. */
  size?: number | undefined;
  /** Which part of the text is at `x`. Default: "center". */
  align?: "left" | "center" | "right" | undefined;
  /** From 0 to 1, the default. */
  opacity?: number | undefined;
}

/** A URL, or anything that a canvas can draw. */
export type Picture = string | CanvasImageSource;

/** Shapes are placed by their middle, as bodies are. */
export interface Brush {
  /** Draws a circle. */
  circle(x: number, y: number, radius: number, style?: string | Style): void;
  /** Draws a rectangle, turned by the style's `angle`. */
  box(
    x: number,
    y: number,
    width: number,
    height: number,
    style?: string | (Style & { angle?: number }),
  ): void;
  /** Draws a line through the points. */
  line(points: readonly Point[], style?: string | Style): void;
  /** Draws an arrow, with the style's `label` at its tip. */
  arrow(from: Point, to: Point, style?: string | ArrowStyle): void;
  /** Draws a closed shape. */
  polygon(points: readonly Point[], style?: string | Style): void;
  /** A line break starts a new line. */
  text(text: string | number, x: number, y: number, style?: string | TextStyle): void;
  /** Draws a picture, stretched to this size. */
  image(
    picture: Picture,
    x: number,
    y: number,
    width: number,
    height: number,
    angle?: number,
  ): void;
}

/** Draws in the world's coordinates, through the camera. */
export interface Graphics extends Brush {
  /** Draws trails, liquids, bodies with their looks, fields and joints. */
  world(
    options?: Pick<
      DrawOptions,
      "liquids" | "joints" | "fields" | "contacts" | "forces" | "velocities" | "sleep" | "tags"
    >,
  ): void;
  /** Draws in the picture's pixels, wherever the camera is. */
  readonly screen: Brush;
  /** Where a body is drawn in this frame, which is between two steps. */
  pose(body: Body): Pose;
  /** How far this frame is from the step before to the last one, from 0 to 1. */
  readonly blend: number;
  /** For anything else. Its unit is the picture's pixel. It is null when headless. */
  readonly context: CanvasRenderingContext2D | null;
}

/** How a body is drawn. */
export interface Look {
  /** The CSS colour of its shapes. */
  color?: string | undefined;
  /** Drawn instead of the shapes, over the rectangle that holds them. */
  image?: Picture | undefined;
  /** Leaves the shapes out. */
  hidden?: boolean | undefined;
  /** Draws on top of the body, in its own frame. */
  draw?: ((g: Brush, body: Body) => void) | undefined;
}
