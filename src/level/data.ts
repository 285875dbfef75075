import { describe } from "../physics/check.ts";
import { PrallError, type PrallErrorCode, limits } from "../physics/index.ts";
import { isPlainObject } from "../physics/rollback/state.ts";

/**
 * A deep copy of the game's own data. What JSON would silently change, such as NaN, a Map or a body,
 * is refused with `code`. A property that is `undefined` counts as left out.
 */
export function copyData(root: string, data: unknown, code: PrallErrorCode): unknown {
  function copy(path: string, value: unknown, depth: number): unknown {
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    // JSON has no −0.
    if (typeof value === "number" && Number.isFinite(value)) return value + 0;
    if (!Array.isArray(value) && !isPlainObject(value)) {
      const found = typeof value === "object" ? "an instance of a class" : describe(value);
      throw new PrallError(code, `${path}: must be plain JSON data, got ${found}`);
    }
    if (depth >= limits.depth) {
      throw new PrallError(
        "limit",
        `${root}: is nested over ${limits.depth} deep, or holds itself`,
      );
    }
    if (Array.isArray(value)) {
      return Array.from(value, (item, index) => copy(`${path}[${index}]`, item, depth + 1));
    }
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(
      entries.map(([key, item]) => [key, copy(`${path}.${key}`, item, depth + 1)]),
    );
  }
  return data === undefined ? undefined : copy(root, data, 0);
}
