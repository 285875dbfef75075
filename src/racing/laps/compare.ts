import { bisector, median } from "d3-array";
import { check, distance } from "../../physics/helpers.ts";
import { type Point, PrallError } from "../../physics/index.ts";
import { checkTrack } from "../car/create.ts";
import { nearestTurn } from "../car/motion.ts";
import { checkLine } from "../driver/check-line.ts";
import type { Line } from "../line/types.ts";
import type { Track } from "../track/track.ts";

/** A place on a lap that was driven, beside the ideal line. */
export interface ComparedPoint extends Point {
  /** Along the track's centre line. */
  trackDistance: number;
  /** How fast it was driven there. */
  speed: number;
  /** The line's speed there. */
  idealSpeed: number;
  /** The seconds that it has lost since its first point. */
  lost: number;
}

/** Seconds to either side over which a speed is taken, since a receiver's fixes scatter. */
const SPEED_SPAN = 0.4;

/** Distances along the track that go on counting past the start line. */
function unwrapped(distances: number[], track: Track): number[] {
  let along = distances[0];
  return distances.map(
    (next) => (along += track.closed ? nearestTurn(next - along, track.length) : next - along),
  );
}

/** The line's time and speed at any distance along the track, lap after lap. */
function timetableOf(line: Line, track: Track): (along: number) => { time: number; speed: number } {
  const [first] = line.points;
  const points = line.closed ? [...line.points, { ...first, time: line.lapTime }] : line.points;
  const alongs = unwrapped(
    points.map(({ trackDistance }) => trackDistance),
    track,
  );
  const { right } = bisector((each: number) => each);
  return (along) => {
    const laps = line.closed ? Math.floor((along - alongs[0]) / track.length) : 0;
    const within = along - laps * track.length;
    const i = right(alongs, within, 1, alongs.length - 1);
    const share =
      Math.min(1, Math.max(0, (within - alongs[i - 1]) / (alongs[i] - alongs[i - 1]))) || 0;
    const mix = (key: "time" | "speed"): number =>
      points[i - 1][key] + share * (points[i][key] - points[i - 1][key]);
    return { time: laps * line.lapTime + mix("time"), speed: mix("speed") };
  };
}

/** Where a lap lost its time. `lap` has the places that were passed, each with its seconds, in driving order. */
export function compareLap(
  track: Track,
  line: Line,
  lap: readonly (Point & { time: number })[],
): ComparedPoint[] {
  const refuse = (cause: string): PrallError =>
    new PrallError("invalid-argument", `compareLap: ${cause}`);
  const idealAt = timetableOf(
    checkLine("compareLap: line", line, checkTrack("compareLap: track", track)),
    track,
  );
  const fixes = check.list("compareLap: lap", lap).map((fix, i) => ({
    ...check.point(`compareLap: lap[${i}]`, fix),
    time: check.finite(`compareLap: lap[${i}].time`, lap[i].time),
  }));
  if (fixes.length < 2 || !(fixes[fixes.length - 1].time > fixes[0].time))
    throw refuse("the lap has no times");

  let near: number | undefined;
  const places = fixes.map((fix) => {
    const place = track.locate(fix, near);
    near = place.distance;
    return place;
  });
  const astray = median(
    places,
    (place, i) => distance(place, fixes[i]) / (place.left + place.right),
  ) as number;
  if (astray > 2) throw refuse("the lap was not driven on this track");
  const alongs = unwrapped(
    places.map((place) => place.distance),
    track,
  );
  if (alongs[alongs.length - 1] <= alongs[0])
    throw refuse("the lap goes round this track the other way");

  const { left, right } = bisector(({ time }: { time: number }) => time);
  const start = idealAt(alongs[0]).time - fixes[0].time;
  return fixes.map(({ x, y, time }, i) => {
    const from = fixes[Math.max(0, Math.min(i - 1, left(fixes, time - SPEED_SPAN)))];
    const to =
      fixes[Math.min(fixes.length - 1, Math.max(i + 1, right(fixes, time + SPEED_SPAN) - 1))];
    const ideal = idealAt(alongs[i]);
    const speed = to.time > from.time ? distance(from, to) / (to.time - from.time) : 0;
    return {
      x,
      y,
      trackDistance: places[i].distance,
      speed,
      idealSpeed: ideal.speed,
      lost: time + start - ideal.time,
    };
  });
}
