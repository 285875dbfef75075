import type { Point } from "../../physics/index.ts";
import type { Track } from "../track/track.ts";
import type { TrackLocation } from "../track/types.ts";

/** Like `track.locate`, with the road going straight on past the ends of an open track. */
export function placeOn(track: Track, point: Point, near?: number): TrackLocation {
  const place = track.locate(point, near);
  if (track.closed || (place.distance > 0 && place.distance < track.length)) return place;
  const { direction, left, right } = place;
  const x = point.x - place.x;
  const y = point.y - place.y;
  const offset = y * direction.x - x * direction.y;
  const distance = place.distance + x * direction.x + y * direction.y;
  return { ...place, distance, offset, onRoad: offset <= left && offset >= -right };
}

/** Follows the road from `near`, unless the point has crossed the grass to another stretch. */
export function follow(track: Track, point: Point, near: number): TrackLocation {
  const place = placeOn(track, point, near);
  if (place.onRoad) return place;
  const elsewhere = track.locate(point);
  return elsewhere.onRoad ? elsewhere : place;
}
