import type { Theme } from "../../draw/index.ts";
import type { Picture } from "../types/graphics.ts";

/** A canvas to draw a frame on. Its context's unit is the picture's pixel. */
export interface Target {
  context: CanvasRenderingContext2D;
  /** Null while the picture is loading. */
  load(picture: Picture): CanvasImageSource | null;
}

/** One frame in the making. */
export interface Sheet {
  /** Null when headless. */
  target: Target | null;
  theme: Theme;
  /** The screen's pixels to one of the picture's. */
  scale: number;
  /** All that has been written on it. */
  texts: string[];
}
