// The user's own state: plain data that is saved and restored with the world.
import * as check from "../check.ts";
import { PrallError } from "../error.ts";
import { limits } from "../limits.ts";

export type PlainObject = Record<string, unknown>;

export function isPlainObject(value: unknown): value is PlainObject {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A deep copy. `name` leads to the value, for the message if it is not plain data. */
export function copyPlain<T>(name: string, value: T, depth = 0): T {
  if (typeof value !== "function" && (typeof value !== "object" || value === null)) return value;
  if (depth >= limits.depth) {
    const path = name.slice(0, 80);
    throw new PrallError("limit", `${path}… is nested over ${limits.depth} deep, or holds itself`);
  }
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      typeof item === "number" ? item : copyPlain(`${name}[${index}]`, item, depth + 1),
    ) as T;
  }
  if (!isPlainObject(value)) {
    throw check.invalid(name, "plain data (for a body, keep its id)", value);
  }
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, copyPlain(`${name}.${key}`, item, depth + 1)]),
  ) as T;
}

export function setOwn(target: object, key: string, value: unknown): void {
  // Plain assignment would take a key called "__proto__" for the prototype.
  Object.defineProperty(target, key, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });
}

/** Makes `target` equal to `source`. Its lists and objects stay the same objects where they can. */
export function restorePlain(
  target: PlainObject,
  source: PlainObject,
  reused: Set<unknown> = new Set(),
): void {
  const before = new Map(Object.entries(target));
  const keys = Object.keys(source);
  const sameKeys =
    before.size === keys.length && [...before.keys()].every((key, at) => key === keys[at]);
  if (!sameKeys) for (const key of before.keys()) delete target[key];
  for (const key of keys) setOwn(target, key, restored(before.get(key), source[key], reused));
}

function restored(old: unknown, saved: unknown, reused: Set<unknown>): unknown {
  if (typeof saved !== "object" || saved === null) return saved;
  // An object that stands in two places can take the values of only one.
  const reusable = !reused.has(old) && !Object.isFrozen(old);
  reused.add(old);
  if (Array.isArray(saved)) {
    const list: unknown[] = reusable && Array.isArray(old) ? old : [];
    list.length = saved.length;
    for (const [index, item] of saved.entries()) list[index] = restored(list[index], item, reused);
    return list;
  }
  const object = reusable && isPlainObject(old) ? old : {};
  restorePlain(object, saved as PlainObject, reused);
  return object;
}
