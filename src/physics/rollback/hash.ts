import type { Engine } from "../engine.ts";
import { Shape_collidesWith, Shape_layer } from "../generated/layout.ts";
import type { CoreExports } from "../generated/layout.ts";
import { ALL_LAYERS, DEFAULT_LAYER } from "../runtime/layers.ts";
import { copyPlain, isPlainObject } from "./state.ts";

/** Adds a number to the digest. */
type Mix = (value: number) => void;

function hashText(mix: Mix, text: string): void {
  mix(text.length);
  for (let index = 0; index < text.length; index++) mix(text.charCodeAt(index));
}

/** The order in which keys were added makes no difference. */
function hashValue(mix: Mix, value: unknown): void {
  if (typeof value === "number" && !Number.isNaN(value)) return mix(value);
  if (typeof value !== "object" || value === null)
    return hashText(mix, typeof value + String(value));
  // An actor's setup also holds bodies, which the core has covered, and values such as a track.
  if (!Array.isArray(value) && !isPlainObject(value)) return;
  const keys = Array.isArray(value) ? [] : Object.keys(value).toSorted();
  const items = Array.isArray(value) ? value : keys.map((key) => Reflect.get(value, key));
  hashText(mix, `${items.length} ${keys.join()}`);
  for (const item of items) hashValue(mix, item);
}

function digestOf(core: CoreExports, { space, roster }: Engine, state: object): string {
  const digest = core.hashWorld();
  const mix: Mix = (value) => core.hashNumber(value, digest);
  // Layers go in by name, since their bits depend on the order in which names were first used.
  let position = 0;
  for (const shape of roster.shapes.values()) {
    position++;
    const inDefaultLayer = space.word(shape.address, Shape_layer) === DEFAULT_LAYER;
    if (inDefaultLayer && space.word(shape.address, Shape_collidesWith) === ALL_LAYERS) continue;
    hashValue(mix, [position, shape.layer, shape.collidesWith]);
  }
  for (const field of roster.fields.values()) hashValue(mix, field.layers);
  hashValue(mix, state);
  return [1, 0]
    .map((half) => (core.digestHalf(half, digest) >>> 0).toString(16).padStart(8, "0"))
    .join("");
}

export function hashWorld(engine: Engine): string {
  engine.refuseInSubstep("hash");
  const actors = engine.roster.actors.map(({ kind, setup, memory }) => [
    kind,
    setup,
    copyPlain(`${kind}: memory`, memory),
  ]);
  const state = [actors, copyPlain("state", engine.state)];
  return engine.query((core) => digestOf(core, engine, state));
}
