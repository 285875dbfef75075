import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import { compareEdges } from "../track/from-edges.ts";
import { distinct, pathLength } from "../track/points.ts";
import { Track } from "../track/track.ts";
import type { TrackPoint } from "../track/types.ts";
import { chooseEdges, chooseLine } from "./choose.ts";
import { readSource } from "./formats.ts";
import { findLap } from "./lap.ts";
import { type ReadTrackOptions, checkReadOptions } from "./options.ts";
import { planeFor } from "./project.ts";
import { type Source, type SourcePoint, refuse } from "./source.ts";
import { followTrace } from "./trace.ts";

/** A centre line, or two edges. */
interface Outline {
  unit: Source["unit"];
  lines: SourcePoint[][];
}

function readOutline(text: unknown, { format, path, edges }: ReadTrackOptions): Outline {
  if (typeof text === "string") {
    const source = readSource(text, format);
    return { unit: source.unit, lines: edges ? chooseEdges(source) : [chooseLine(source, path)] };
  }
  if (!Array.isArray(text) || text.length !== 2) {
    throw check.invalid("readTrack: text", "a file's text, or a list of two for the edges", text);
  }
  const [first, second] = text.map((each, i) => {
    try {
      return readOutline(check.text(`readTrack: text[${i}]`, each), { format, path });
    } catch (cause) {
      if (!(cause instanceof PrallError)) throw cause;
      throw new PrallError(cause.code, `${i ? "second" : "first"} edge: ${cause.message}`, {
        cause,
      });
    }
  });
  if (first.unit !== second.unit)
    refuse(`the edges have different units: ${first.unit} and ${second.unit}`);
  return { unit: first.unit, lines: [...first.lines, ...second.lines] };
}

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

function fromCentre(line: TrackPoint[], unit: Source["unit"], wanted?: boolean): Track {
  const width = line.reduce((sum, { left, right }) => sum + left + right, 0) / line.length;
  if (width === 0) refuse("the road's width is 0 in every row");
  const lap = findLap(line, width, wanted);
  const { closed } = lap;
  const points =
    unit === "metres"
      ? distinct("a track", lap.points, closed)
      : followTrace(lap.points, width, closed);
  return new Track({ points, closed, yUp: unit !== "drawing" });
}

function fromEdges(lines: TrackPoint[][], unit: Source["unit"], wanted?: boolean): Track {
  const [first, second] = lines.map((line) => distinct("an edge", line, false));
  const { width } = compareEdges(first, second);
  const left = findLap(first, width, wanted);
  const right = findLap(second, width, left.closed);
  const { closed } = left;
  return Track.fromEdges({
    left: left.points,
    right: right.points,
    closed,
    yUp: unit !== "drawing",
  });
}

/**
 * Reads a track from the text of a CSV, GeoJSON, GPX, KML or SVG file, or from two such texts that
 * hold one edge each.
 */
export function readTrack(
  text: string | readonly [string, string],
  options: ReadTrackOptions = {},
): Track {
  const { width, scale = 1, length, closed } = checkReadOptions(options);
  const outline = readOutline(text, options);
  askForMissing(outline, options);
  const toPlane = planeFor(outline.unit, outline.lines[0][0]);
  const lines = outline.lines.map((line) => line.map(toPlane));
  const build = (factor: number): Track => {
    const sized = lines.map((line) => scaled(line, factor, width));
    return sized.length === 2
      ? fromEdges(sized, outline.unit, closed)
      : fromCentre(sized[0], outline.unit, closed);
  };
  if (length === undefined) return build(scale);
  // The smooth line's length is known only once it is built, so a rough size comes first.
  const rough = build(length / pathLength(lines[0]));
  const points = scaled(rough.points, length / rough.length, width);
  return new Track({ points, closed: rough.closed, yUp: rough.yUp });
}
