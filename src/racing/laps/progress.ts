// How far a body has come along a track, and whether it came by fair means.
import { distance, lengthOf } from "../../physics/helpers.ts";
import type { Body } from "../../physics/index.ts";
import { clamp, nearestTurn } from "../car/motion.ts";
import { follow, placeOn } from "../car/place.ts";
import type { Track } from "../track/track.ts";
import type { TrackLocation } from "../track/types.ts";

/** Why a lap does not count. */
export type LapFault = "shortCut" | "wrongWay";

export interface Progress {
  /** The body after the last step. */
  x: number;
  y: number;
  angle: number;
  speed: number;
  /** Along the centre line from the start, counting whole laps. */
  along: number;
  furthest: number;
  /** The way that it has saved since it left the road. */
  saved: number;
}

/** In widths of the road: the way that one excursion may save, and how far a car may go back. */
const MOST_SAVED = 0.2;
const MOST_BACKWARDS = 2;

export function startProgress(track: Track, body: Body, near: number | undefined): Progress {
  const place = placeOn(track, body, near);
  const along = track.closed ? nearestTurn(place.distance, track.length) : place.distance;
  const { x, y, angle } = body;
  return { x, y, angle, speed: lengthOf(body.vx, body.vy), along, furthest: along, saved: 0 };
}

/** Brings `progress` up to date after a step, and returns the rule that is being broken. */
export function advance(
  progress: Progress,
  track: Track,
  body: Body,
  seconds: number,
): LapFault | null {
  const { x, y, angle, vx, vy } = body;
  const speed = lengthOf(vx, vy);
  const followed = placeOn(track, body, progress.along);
  const width = followed.left + followed.right;
  const moved = distance(progress, body);
  const jumped = moved > 2 * Math.max(speed, progress.speed) * seconds + MOST_SAVED * width;
  let place = followed;
  if (!followed.onRoad) {
    // Sliding across another stretch is not joining it.
    const other = follow(track, body, progress.along);
    if (jumped || Math.abs(other.direction.x * vx + other.direction.y * vy) >= 0.7 * speed)
      place = other;
  }
  const apart = place.distance - progress.along;
  const gained = track.closed ? nearestTurn(apart, track.length) : apart;

  let { saved } = progress;
  if (jumped) saved += gained;
  else if (!followed.onRoad) saved += wayByRoad(track, progress.along, gained, followed) - moved;
  const back = place.onRoad || jumped;
  const along = progress.along + gained;
  const furthest = Math.max(progress.furthest, along);
  Object.assign(progress, { x, y, angle, speed, along, furthest, saved: back ? 0 : saved });
  if (saved > MOST_SAVED * width) return "shortCut";
  return furthest - along > MOST_BACKWARDS * width ? "wrongWay" : null;
}

/** The signed length of the edge that the body is beside, over a stretch of the centre line. */
function wayByRoad(track: Track, from: number, gained: number, beside: TrackLocation): number {
  const pieces = clamp(Math.ceil((4 * Math.abs(gained)) / (beside.left + beside.right)), 1, 100);
  let way = 0;
  for (let piece = 0; piece < pieces; piece++) {
    const { left, right, curvature } = track.at(from + (gained * (piece + 0.5)) / pieces);
    way += (gained / pieces) * Math.max(0, 1 - curvature * (beside.offset > 0 ? left : -right));
  }
  return way;
}
