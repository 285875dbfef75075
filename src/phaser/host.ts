// All that is used of Phaser. Nothing imports it, so it may come from a package or from a script tag.
import type { Fields } from "../import/fields.ts";
import type { Point, Pose } from "../physics/index.ts";

/** Any game object with a place, such as a sprite, an image or a shape. */
export interface PhaserObject extends Pose {
  /** Removes it from its scene. */
  destroy(): void;
}

export interface Emitter {
  on(event: string, handler: (...values: never[]) => void): unknown;
  once(event: string, handler: (...values: never[]) => void): unknown;
}

export interface GameObject extends PhaserObject, Emitter {
  displayWidth: number;
  displayHeight: number;
  originX: number;
  originY: number;
  setOrigin?(share: number): unknown;
}

export interface Graphics extends PhaserObject {
  setDepth(depth: number): Graphics;
  clear(): unknown;
  lineStyle(width: number, color: number): unknown;
  strokePoints(points: readonly Point[]): unknown;
}

export interface Scene {
  sys: { events: Emitter };
  add: { graphics(): Graphics };
  cameras: { main: { zoom: number; worldView: Point & { width: number; height: number } } };
}

export interface Tile extends Point {
  index: number;
  rotation: number;
  flipX: boolean;
  flipY: boolean;
  collides: boolean;
  collideUp: boolean;
  collideDown: boolean;
  collideLeft: boolean;
  collideRight: boolean;
  properties: Fields;
  tileset: { tileWidth: number; tileHeight: number; tileOffset?: Point } | null;
  getTileData(): Fields | null | undefined;
  getCollisionGroup(): Fields | null | undefined;
}

export interface TilemapLayer extends Point {
  scaleX: number;
  scaleY: number;
  tilemap: { orientation: number | string };
  layer: {
    name: string;
    baseTileWidth: number;
    baseTileHeight: number;
    properties: unknown;
    data: (Tile | null)[][];
  };
}
