// What an actor was made with. It never changes, so a copy or a save can make the actor again from it.
import * as check from "../check.ts";
import { PrallError } from "../error.ts";
import { limits } from "../limits.ts";
import { isPlainObject } from "../rollback/state.ts";

/** A class of values that never change, such as `Track`. Actors and clones share one, and a save holds it once. */
export interface ValueKind {
  /** The name that it is saved under. */
  readonly kind: string;
  /** Makes a value again from the plain data that its `toOptions` gave. */
  new (options: never): { toOptions(): object };
}

export type Value = InstanceType<ValueKind>;

export function isValue(thing: unknown): thing is Value {
  return (
    typeof (thing as Value | undefined)?.toOptions === "function" &&
    typeof Reflect.get((thing as Value).constructor, "kind") === "string"
  );
}

/** A frozen copy, in which `swap` replaces each object that is no plain data. */
export function mapSetup<T>(
  name: string,
  setup: T,
  swap: (thing: object, name: string) => unknown,
  depth = 0,
): T {
  if (typeof setup === "function" || typeof setup === "symbol") {
    throw check.invalid(name, "plain data, or something that the world holds", setup);
  }
  if (typeof setup !== "object" || setup === null) return setup;
  if (!Array.isArray(setup) && !isPlainObject(setup)) return swap(setup, name) as T;
  if (depth >= limits.depth) {
    const path = name.slice(0, 80);
    throw new PrallError("limit", `${path}… is nested over ${limits.depth} deep, or holds itself`);
  }
  const map = (key: string, item: unknown): unknown => mapSetup(name + key, item, swap, depth + 1);
  return Object.freeze(
    Array.isArray(setup)
      ? Array.from(setup, (item, index) => map(`[${index}]`, item))
      : Object.fromEntries(Object.entries(setup).map(([key, item]) => [key, map(`.${key}`, item)])),
  ) as T;
}
