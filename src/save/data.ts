// The `data` of a world and of all that is in it. What is no plain data, such as a sprite, is left out.
import { type Actor, PrallError, type World, limits } from "../physics/index.ts";
import { type Resolver, isPlainObject } from "../physics/saving/index.ts";
import { readText, writeText } from "./text.ts";

interface Holder {
  readonly id: number;
  data: unknown;
}

type Entries = [id: number, data: unknown][];

interface Data extends Record<"bodies" | "shapes" | "joints" | "actors", Entries> {
  world: unknown;
}

function isPlain(value: unknown): boolean {
  if (typeof value === "function" || typeof value === "symbol") return false;
  return (
    typeof value !== "object" || value === null || Array.isArray(value) || isPlainObject(value)
  );
}

/** Copies each list and object once, so that what bodies share stays shared, and cycles end. */
function plainPart(root: unknown): unknown {
  const copies = new Map<object, object>();
  const copyOf = (value: unknown): unknown => {
    if (!isPlain(value)) return undefined;
    if (typeof value !== "object" || value === null) return value;
    if (!copies.has(value)) copies.set(value, Array.isArray(value) ? [] : {});
    return copies.get(value);
  };
  const result = copyOf(root);
  for (const [original, copy] of copies) {
    for (const [key, item] of Object.entries(original)) {
      if (key === "__proto__" || !(Array.isArray(copy) || isPlain(item))) continue;
      Reflect.set(copy, key, copyOf(item));
    }
  }
  return result;
}

function entriesOf(holders: Iterable<Holder>): Entries {
  const entries: Entries = [];
  for (const { id, data } of holders) if (data !== undefined) entries.push([id, data]);
  return entries;
}

export function writeData(world: World): Uint8Array {
  const { bodies, shapes, joints } = world.engine.roster;
  const data: Data = {
    world: world.data,
    bodies: entriesOf(bodies.values()),
    shapes: entriesOf(shapes.values()),
    joints: entriesOf(joints.values()),
    actors: entriesOf(world.actors as Actor[]),
  };
  try {
    return writeText(plainPart(data), {});
  } catch (cause) {
    if (!(cause instanceof Error) || !["RangeError", "InternalError"].includes(cause.name))
      throw cause;
    const message = `saveWorld: some data is nested far over ${limits.depth} deep; link things by their ids`;
    throw new PrallError("limit", message, { cause });
  }
}

export function readData(bytes: Uint8Array, world: World, resolver: Resolver): void {
  const data = readText(bytes, {}) as Data;
  const give = (entries: Entries, find: (id: number) => Holder | undefined): void => {
    for (const [id, value] of entries) (find(id) as Holder).data = value;
  };
  world.data = data.world;
  give(data.bodies, (id) => world.bodyById(id));
  give(data.shapes, (id) => resolver.shape(id));
  give(data.joints, (id) => world.jointById(id));
  give(data.actors, (id) => resolver.actors.get(id));
}
