// What both ways of loading a scene share.
import * as check from "../check.ts";
import { World } from "../world.ts";
import type { Scene } from "./scene.ts";

export function checkCount(name: string, value: unknown): number {
  return check.integer(name, value, 0, Number.MAX_SAFE_INTEGER);
}

/** Throws unless each id is greater than the one before it, and less than the next to be given out. */
export function checkIds(name: string, entries: readonly { id: number }[], next: number): void {
  const idName = `the id of ${name}`;
  let last = 0;
  for (const { id } of entries) last = check.integer(idName, id, last + 1, next - 1);
}

/** An empty world with the scene's settings and layers. */
export function beginWorld({ settings, layers, clock, next, bodies, joints }: Scene): World {
  const world = new World(settings);
  const { engine } = world;
  for (const layer of layers) engine.family.layers.bitOf("a layer", layer);
  world.timeScale = clock.timeScale;
  engine.owedTime = clock.owedTime === null ? null : check.nonNegative("owedTime", clock.owedTime);
  for (const [name, id] of Object.entries(next)) checkCount(`the next id of a ${name}`, id);
  checkIds("a body", bodies, next.body);
  checkIds("a joint", joints, next.body);
  return world;
}
