import type { Area, Point } from "../physics/index.ts";

/** Which part of the world a picture shows. */
export interface Camera {
  /** The world's x in the middle of the picture. */
  x: number;
  /** The world's y in the middle of the picture. */
  y: number;
  /** CSS pixels to one unit of the world's length. */
  zoom: number;
  /** Whether the world's y points up the picture. */
  yUp: boolean;
}

export interface Size {
  width: number;
  height: number;
}

/** The share of the picture that a fitted area may fill, so that it has a margin. */
const FITTED_SHARE = 0.94;

export const defaultCamera: Camera = { x: 0, y: 0, zoom: 1, yUp: false };

export function fitArea(area: Area, size: Size): Omit<Camera, "yUp"> {
  const zoom = FITTED_SHARE * Math.min(size.width / area.width, size.height / area.height);
  // A single point, or a picture without extent, fits at any zoom.
  return { x: area.x, y: area.y, zoom: zoom > 0 && zoom < Infinity ? zoom : 1 };
}

/**
 * Maps the world onto a picture. Canvases and SVG viewers transform in 32-bit floats, which would
 * make bodies far from the origin jitter, so they get pixels only.
 */
export class Projection {
  readonly camera: Camera;
  readonly size: Size;
  /** Pixels down the picture to one unit of y. */
  readonly zoomY: number;

  constructor(camera: Camera, size: Size) {
    this.camera = camera;
    this.size = size;
    this.zoomY = camera.yUp ? -camera.zoom : camera.zoom;
  }

  screenX(x: number): number {
    return (x - this.camera.x) * this.camera.zoom + this.size.width / 2;
  }

  screenY(y: number): number {
    return (y - this.camera.y) * this.zoomY + this.size.height / 2;
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.screenX(x), y: this.screenY(y) };
  }

  toWorld({ x, y }: Point): Point {
    return {
      x: (x - this.size.width / 2) / this.camera.zoom + this.camera.x,
      y: (y - this.size.height / 2) / this.zoomY + this.camera.y,
    };
  }

  /** Whether anything within `reach` pixels of a pixel can be in the picture. */
  shows(x: number, y: number, reach: number): boolean {
    const { width, height } = this.size;
    return x > -reach && y > -reach && x < width + reach && y < height + reach;
  }
}
