// The levels are maps from Tiled. Open one there, change it, and save it in place.
import type { World } from "prall";
import { type LoadedMap, loadTiledSync } from "prall/import";
import level1 from "./level-1.json" with { type: "json" };
import level2 from "./level-2.json" with { type: "json" };
import level3 from "./level-3.json" with { type: "json" };
import tiles from "./tiles.json" with { type: "json" };

export const LEVELS = [level1, level2, level3];
/** A tile is a metre. */
const TILE_PIXELS = 40;

/** An object's class becomes the tag of its body, and its properties set its physics. */
export function loadMap(world: World, level: number): LoadedMap {
  const read = (path: string): object => (path === "tiles.json" ? tiles : LEVELS[level]);
  return loadTiledSync(world, `level-${level + 1}.json`, {
    read,
    solid: () => true,
    scale: 1 / TILE_PIXELS,
  });
}
