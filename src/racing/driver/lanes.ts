// Two cars side by side each keep to a half of the road, on the best line that this half has.
import { PrallError } from "../../physics/index.ts";
import type { Car } from "../car/car.ts";
import { lineInLane } from "../line/ideal-line.ts";
import type { Line } from "../line/types.ts";
import type { Track } from "../track/track.ts";

/** The left half, the whole road, or the right half. */
export type Lane = 1 | 0 | -1;

/** The lines follow from a track and a car's limits alone, so no world needs to keep them. */
const solved = new WeakMap<Track, Map<string, Line[] | null>>();

function solve(car: Car, track: Track): Line[] | null {
  try {
    return [-1, 1].map((lane) => lineInLane(track, car.limits, lane));
  } catch (error) {
    if (error instanceof PrallError) return null;
    throw error;
  }
}

/** The right line and the left one, or null if some place is too narrow for two such cars. */
export function laneLines(car: Car, track: Track): Line[] | null {
  const known = solved.get(track) ?? new Map<string, Line[] | null>();
  const key = JSON.stringify(car.limits);
  if (!known.has(key)) solved.set(track, known.set(key, solve(car, track)));
  return known.get(key) as Line[] | null;
}
