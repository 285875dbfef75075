// Plain data as text. devalue keeps what JSON would lose: undefined, NaN, −0, big integers and cycles.
import { parse, stringify } from "devalue";
import { isPlainObject } from "../physics/saving/index.ts";

type Converters = Record<string, (value: never) => unknown>;

/** devalue refuses keys that are symbols or `__proto__`. The first are left out, as in a snapshot. */
function awkwardEntries(value: unknown): unknown {
  if (!isPlainObject(value)) return false;
  const isAwkward =
    Object.hasOwn(value, "__proto__") || Object.getOwnPropertySymbols(value).length > 0;
  return isAwkward && Object.entries(value);
}

/** A reducer gives plain data for a value of its own sort, and false for any other. */
export function writeText(value: unknown, reducers: Converters): Uint8Array {
  return new TextEncoder().encode(stringify(value, { ...reducers, entries: awkwardEntries }));
}

export function readText(bytes: Uint8Array, revivers: Converters): unknown {
  return parse(new TextDecoder().decode(bytes), { ...revivers, entries: Object.fromEntries });
}
