import type { Body, World } from "../physics/index.ts";
import type { Projection } from "./camera.ts";
import type { Settings } from "./options.ts";
import type { Surface } from "./surface.ts";

/** One picture in the making. */
export interface Painting {
  world: World;
  surface: Surface;
  projection: Projection;
  settings: Settings;
  /** Says which bodies to leave out. */
  hides?: (body: Body) => boolean;
}
