// From the chosen lines of a file to a track.
import { extent, mean } from "d3-array";
import { distance } from "../../physics/helpers.ts";
import { type Point, PrallError } from "../../physics/index.ts";
import { compareEdges } from "../track/from-edges.ts";
import { distinct, pathLength } from "../track/points.ts";
import { Track } from "../track/track.ts";
import type { TrackPoint } from "../track/types.ts";
import { comesBack } from "./closure.ts";
import { type FoundLap, findLaps, goesRoundTwice, typicalLap } from "./laps.ts";
import type { ReadTrackOptions } from "./options.ts";
import { planeFor } from "./project.ts";
import { type Source, type SourcePoint, refuse } from "./source.ts";
import { followTrace, withoutJitter } from "./trace.ts";

/** A centre line, or two edges. */
export interface Outline {
  unit: Source["unit"];
  lines: SourcePoint[][];
  /** Whether it comes from a receiver, and so may jitter. */
  isRecorded?: boolean | undefined;
}

export interface Built {
  track: Track;
  /** The track's units in one of the file's. */
  scale: number;
  /** The laps of a centre line that repeats itself, before scaling, and the index of the one that was taken. */
  laps: FoundLap[];
  lap: number;
}

interface Cut {
  points: SourcePoint[];
  closed: boolean;
  laps: FoundLap[];
  lap: number;
}

/** In widths, or in steps if those are longer: the longest stretch without a fix that may be taken as straight. */
const LONGEST_LOSS = 8;

/** Names all that is missing at once. */
function askForMissing({ unit, lines }: Outline, { width, scale, length }: ReadTrackOptions): void {
  const missing = [];
  if (lines.length === 2 && width !== undefined) {
    throw new PrallError(
      "invalid-argument",
      "two edges set the road's width: leave out the option width",
    );
  }
  if (lines.length === 1 && width === undefined && lines[0][0].left === undefined) {
    missing.push("no road width: give the option width, in metres");
  }
  if (unit === "drawing" && scale === undefined && length === undefined) {
    missing.push(
      "no scale: give the option length, in metres a lap, or the option scale, in metres a unit",
    );
  }
  if (missing.length > 0)
    throw new PrallError("invalid-argument", `the file has ${missing.join(". It has ")}`);
}

function scaled(points: readonly SourcePoint[], scale: number, width?: number): TrackPoint[] {
  return points.map(({ x, y, left = 0, right = 0 }) => ({
    x: x * scale,
    y: y * scale,
    left: width === undefined ? left * scale : width / 2,
    right: width === undefined ? right * scale : width / 2,
  }));
}

/** A line that repeats itself is cut to one lap. `width` is in the unit of the points. */
function cutToLap(line: SourcePoint[], width: number, { closed, lap }: ReadTrackOptions): Cut {
  const laps = closed === false ? [] : findLaps(line, width);
  if (lap !== undefined && lap > Math.max(1, laps.length)) {
    refuse(
      `the option lap is ${lap}, but the line has ${laps.length > 1 ? `${laps.length} laps` : "only one"}`,
    );
  }
  if (laps.length === 0)
    return { points: line, closed: closed ?? comesBack(line, width), laps, lap: 0 };
  const index = lap === undefined ? typicalLap(laps, width) : lap - 1;
  return { points: laps[index].points, closed: true, laps, lap: index };
}

function checkFixes(points: SourcePoint[], width: number): void {
  const step = pathLength(points) / points.length;
  for (const [i, point] of points.entries()) {
    const gap = i > 0 && point.lostAt ? distance(points[i - 1], point) : 0;
    if (gap <= LONGEST_LOSS * Math.max(width, step)) continue;
    refuse(
      `${point.lostAt}: from here the logger has no fix for ${Math.round(gap)} m or more of the lap`,
    );
  }
}

function checkSize(points: Point[], width: number): void {
  const [across, along] = (["x", "y"] as const).map((axis) => {
    const [low = 0, high = 0] = extent(points, (point) => point[axis]);
    return high - low;
  });
  const size = Math.max(across, along);
  if (size >= width) return;
  const sizes = `the lap is only ${Number(size.toPrecision(3))} across, and the road is ${Number(width.toPrecision(3))} wide`;
  refuse(`${sizes}; x and y must be places in metres, or else give the option scale`);
}

function fromCentre(
  { unit, lines: [line], isRecorded }: Outline,
  scale: number,
  options: ReadTrackOptions,
): Built {
  const width =
    options.width ?? scale * (mean(line, ({ left = 0, right = 0 }) => left + right) as number);
  if (width === 0) refuse("the road's width is 0 in every row");
  const { points: cut, closed, laps, lap } = cutToLap(line, width / scale, options);
  checkFixes(cut, width / scale);
  const sized = scaled(cut, scale, options.width);
  if (closed) checkSize(sized, width);
  // A file with widths of its own was made as a road, and is no recording.
  if (line[0].left === undefined && options.closed === undefined && goesRoundTwice(sized, width)) {
    const advice = `if these are laps, make the option width larger, and if that is the road, give the option closed`;
    refuse(`the line goes round more than once, side by side; ${advice}`);
  }
  const points =
    unit === "metres"
      ? distinct("a track", sized, closed)
      : followTrace(isRecorded ? withoutJitter(sized, width) : sized, width, closed);
  return { track: new Track({ points, closed, yUp: unit !== "drawing" }), scale, laps, lap };
}

function fromEdges({ unit, lines }: Outline, scale: number, options: ReadTrackOptions): Built {
  const [first, second] = lines.map((line) => distinct("an edge", scaled(line, scale), false));
  const { width } = compareEdges(first, second);
  const { points: left, closed } = cutToLap(first, width, options);
  const { points: right } = cutToLap(second, width, { ...options, closed });
  const track = Track.fromEdges({ left, right, closed, yUp: unit !== "drawing" });
  return { track, scale, laps: [], lap: 0 };
}

export function buildTrack(given: Outline, options: ReadTrackOptions): Built {
  const { width, scale = 1, length } = options;
  askForMissing(given, options);
  const toPlane = planeFor(given.unit, given.lines[0][0]);
  const outline = { ...given, lines: given.lines.map((line) => line.map(toPlane)) };
  const build = outline.lines.length === 2 ? fromEdges : fromCentre;
  if (length === undefined) return build(outline, scale, options);
  // The smooth line's length is known only once it is built, so a rough size comes first.
  const isSession = given.unit === "degrees" && width !== undefined;
  const [line] = outline.lines;
  const lap = (isSession && findLaps(line, width)[0]?.trace) || line;
  const rough = build(outline, length / pathLength(lap), options);
  const { closed, yUp } = rough.track;
  const rest = length / rough.track.length;
  const track = new Track({ points: scaled(rough.track.points, rest, width), closed, yUp });
  return { ...rough, track, scale: rough.scale * rest };
}
