import type { TileMap } from "../kit/index.ts";
import type { Area, Body, GeometryOptions, Point } from "../physics/index.ts";

/** The custom properties of something in a map, without those that set its physics. */
// oxlint-disable-next-line typescript/no-explicit-any -- the user's own, to use without a cast
export type MapData = Record<string, any>;

/** The options that the loaders share. */
export interface MapOptions {
  /** What collides, by name in any letter case, or a test of each name. Default: layers with a property `solid` or `collides`. */
  solid?: readonly string[] | ((name: string) => boolean) | undefined;
  /** Gives a file's text, or its parsed JSON. Default: `fetch`. */
  read?: ((path: string) => string | object | Promise<string | object>) | undefined;
  /** The world's units in one pixel of the map. Default 1. */
  scale?: number | undefined;
  /** By class, or else by name: what to call for such an object, in place of making its body. */
  spawn?: Readonly<Record<string, (object: MapObject) => unknown>> | undefined;
}

/** An object of Tiled, or an entity of LDtk. `x` and `y` are its middle, in the world's units. */
export interface MapObject extends Area {
  /** Tiled's number, or LDtk's `iid`. */
  id: number | string;
  /** It may be empty. */
  name: string;
  /** Its class, or that of its tile or template. In LDtk, the entity's identifier. */
  class: string;
  /** The name of its layer. */
  layer: string;
  /** In radians. */
  angle: number;
  /** Its form about its middle, as the `shapes` of a body at `x`, `y` and `angle`. A point has none. */
  shapes: GeometryOptions[];
  /** Its custom properties, or fields. */
  data: MapData;
  /** The body that the loader made for it, if any. */
  body: Body | undefined;
}

/** A tile layer, or an IntGrid. */
export interface MapLayer {
  /** As in the map. */
  name: string;
  /** Its custom properties. */
  data: MapData;
  /** What it collides by, if it is solid. */
  tileMap: TileMap | undefined;
  /** The number that the file has in a column and a row, or 0. Tiled's include the bits for flips. */
  get(x: number, y: number): number;
}

/** One tile or image of a map, for drawing. */
export interface MapPicture {
  /** The name of its layer. */
  layer: string;
  /** The path of its image. */
  image: string;
  /** Its part of that image in pixels, by its top left corner. */
  frame: { x: number; y: number; width: number; height: number };
  /** Takes that part's pixels to the world, with the six numbers of a canvas's `transform`. */
  matrix: readonly number[];
  /** From 0 to 1. */
  opacity: number;
  /** The object that it shows, if any. */
  object: MapObject | undefined;
}

/** A map that has been put into a world. */
export interface LoadedMap {
  /** The area that it covers. */
  bounds: Area;
  /** Of a cell. */
  tileSize: Point;
  /** Its custom properties, or the level's fields. */
  data: MapData;
  /** Its layers of cells, from the back. */
  layers: MapLayer[];
  /** Its objects, from the back. */
  objects: MapObject[];
  /** The first object with this name, or else with this class. It throws if there is none. */
  find(name: string): MapObject;
  /** All objects with this name or class. */
  findAll(name: string): MapObject[];
  /** The layer with this name. It throws if there is none. */
  layer(name: string): MapLayer;
  /** All that is visible, from the back. */
  pictures(): Iterable<MapPicture>;
}
