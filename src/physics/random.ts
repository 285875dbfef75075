import * as check from "./check.ts";

/** Gives a number from `min` (0) up to but not including `max` (1). */
export type Random = (min?: number, max?: number) => number;

/**
 * A generator whose numbers follow from its seed alone. Given an object, it keeps its place in that
 * object's `seed`, so `seededRandom(world.state({ seed: 1 }))` rewinds with the world.
 */
export function seededRandom(seed: number | { seed: number }): Random {
  const place = typeof seed === "object" && seed !== null ? seed : { seed };
  check.integer(
    "seededRandom: seed",
    place.seed,
    -Number.MAX_SAFE_INTEGER,
    Number.MAX_SAFE_INTEGER,
  );
  return (min = 0, max = 1) => {
    const span = check.finite("random: max", max) - check.finite("random: min", min);
    // A counter in steps of the golden ratio, scrambled by MurmurHash3's finaliser (Austin Appleby).
    const highBits = Math.imul(Math.floor(place.seed / 0x100000000), 0x85ebca6b);
    place.seed = ((place.seed >>> 0) + highBits + 0x9e3779b9) >>> 0;
    let bits = Math.imul(place.seed ^ (place.seed >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return min + (span * ((bits ^ (bits >>> 16)) >>> 0)) / 0x100000000;
  };
}
