import type { Body, World } from "../physics/index.ts";
import type { Projection } from "./camera.ts";
import type { Settings } from "./options.ts";
import type { SpriteOf } from "./sprites.ts";
import type { MarkSurface } from "./surface.ts";

/** What a picture shows. */
export interface Scene {
  world: World;
  projection: Projection;
  settings: Settings;
  /** Says which bodies to leave out. */
  hides?: (body: Body) => boolean;
  spriteOf?: SpriteOf | undefined;
}

/** One picture in the making. */
export interface Painting<S extends MarkSurface = MarkSurface> extends Scene {
  surface: S;
}
