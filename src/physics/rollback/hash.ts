import type { Engine } from "../engine.ts";
import { Shape_collidesWith, Shape_layer } from "../generated/layout.ts";
import type { CoreExports } from "../generated/layout.ts";
import { ALL_LAYERS, DEFAULT_LAYER } from "../runtime/layers.ts";
import { copyPlain } from "./state.ts";

function hashText(core: CoreExports, text: string): void {
  core.hashNumber(text.length);
  for (let index = 0; index < text.length; index++) core.hashNumber(text.charCodeAt(index));
}

/** The order in which keys were added makes no difference. */
function hashValue(core: CoreExports, value: unknown): void {
  if (typeof value === "number" && !Number.isNaN(value)) return core.hashNumber(value);
  if (typeof value !== "object" || value === null)
    return hashText(core, typeof value + String(value));
  const keys = Array.isArray(value) ? [] : Object.keys(value).toSorted();
  const items = Array.isArray(value) ? value : keys.map((key) => Reflect.get(value, key));
  hashText(core, `${items.length} ${keys.join()}`);
  for (const item of items) hashValue(core, item);
}

function digestOf(core: CoreExports, { space, roster }: Engine, state: object): string {
  core.hashWorld();
  // Layers go in by name, since their bits depend on the order in which names were first used.
  let position = 0;
  for (const shape of roster.shapes.values()) {
    position++;
    const inDefaultLayer = space.word(shape.address, Shape_layer) === DEFAULT_LAYER;
    if (inDefaultLayer && space.word(shape.address, Shape_collidesWith) === ALL_LAYERS) continue;
    hashValue(core, [position, shape.layer, shape.collidesWith]);
  }
  for (const field of roster.fields.values()) hashValue(core, field.layers);
  for (const actor of roster.actors) hashValue(core, actor.memory);
  hashValue(core, state);
  return [1, 0].map((half) => (core.digestHalf(half) >>> 0).toString(16).padStart(8, "0")).join("");
}

export function hashWorld(engine: Engine): string {
  engine.refuseInSubstep("hash");
  const state = copyPlain("state", engine.state);
  return engine.query((core) => digestOf(core, engine, state));
}
