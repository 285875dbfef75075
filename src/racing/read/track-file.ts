import { mean } from "d3-array";
import { check } from "../../physics/helpers.ts";
import { type Point, PrallError } from "../../physics/index.ts";
import { pathLength } from "../track/points.ts";
import type { Track } from "../track/track.ts";
import { buildTrack } from "./build.ts";
import { readSource } from "./formats.ts";
import { type FoundLap, findLaps } from "./laps.ts";
import { type Candidate, candidatesOf } from "./lines/candidates.ts";
import { chooseEdges, chooseLine, evidentLine, plausible } from "./lines/choose.ts";
import { FORMATS, type ReadTrackOptions, type TrackFormat, checkReadOptions } from "./options.ts";
import { planeFor } from "./project.ts";
import type { SourcePoint } from "./source.ts";

/** A line of a file that could be its track. */
export interface TrackFileLine {
  /** Its number for the option `path`. */
  path: number;
  /** What the file calls it. */
  name: string | undefined;
  /** In metres, or in a drawing's own units. */
  length: number;
  /** To draw it by. All lines of a file share one plane. */
  points: Point[];
}

/** One lap as it was driven, in a track's coordinates. */
export interface RecordedLap {
  /** Along its points. */
  length: number;
  /** Its seconds, or `null` if the file has no times. */
  time: number | null;
  /** In driving order. `time` counts from the lap's start, and is 0 throughout if the file has none. */
  points: (Point & { time: number })[];
}

/** A track, and how it was found in its file. */
export interface TrackReading {
  /** What `readTrack` gives. */
  track: Track;
  /** The line that was taken, or the two edges. */
  lines: TrackFileLine[];
  /** The track's length before `scale` or `length` changed it. */
  unscaledLength: number;
  /** The laps of that line. One that does not repeat itself has one, and two edges have none. */
  laps: RecordedLap[];
  /** Which of them was taken, counted from 1. */
  lap: number;
  /** The laps of another file, such as a logger's, in this track's coordinates. */
  lapsIn(file: TrackFile): RecordedLap[];
}

function recorded(trace: SourcePoint[], scale: number): RecordedLap {
  const start = trace[0].time ?? NaN;
  const times = trace.map(({ time = NaN }) => time - start);
  const time = times[times.length - 1];
  const isTimed = time > 0 && times.every((each, i) => each >= (times[i - 1] ?? 0));
  const points = trace.map(({ x, y }, i) => ({
    x: x * scale,
    y: y * scale,
    time: isTimed ? times[i] : 0,
  }));
  return { length: pathLength(points), time: isTimed ? time : null, points };
}

function recordedLaps(line: SourcePoint[], laps: FoundLap[], scale: number): RecordedLap[] {
  return (laps.length > 0 ? laps.map(({ trace }) => trace) : [line]).map((trace) =>
    recorded(trace, scale),
  );
}

export function checkFile(name: string, value: unknown): string | Uint8Array {
  if (typeof value === "string" || value instanceof Uint8Array) return value;
  throw check.invalid(name, "a file's text, or its bytes as a Uint8Array", value);
}

/** A file that has been parsed, for a program that lets its user choose among its lines and laps. */
export class TrackFile {
  /** What its coordinates are. A drawing has y down, and needs the option `scale` or `length`. */
  readonly unit: "metres" | "degrees" | "drawing";
  /** Whether it gives the road's width. If not, it needs the option `width` or `edges`. */
  readonly hasWidths: boolean;
  readonly #candidates: Candidate[];
  readonly #areEdges: boolean;

  /** Parses a file's text or bytes, in any format that `readTrack` reads. */
  constructor(file: string | Uint8Array, options: { format?: TrackFormat | undefined } = {}) {
    const { format } = check.options("TrackFile: ", options, ["format"]);
    if (format !== undefined) check.oneOf("TrackFile: format", format, FORMATS);
    const source = readSource(checkFile("TrackFile: file", file), options.format);
    this.unit = source.unit;
    this.#candidates = candidatesOf(source);
    this.#areEdges = source.areEdges ?? false;
    this.hasWidths = this.#areEdges || this.#candidates[0].points[0].left !== undefined;
  }

  /** The lines that could be the track, longest first. Backgrounds, pit lanes and parts of others are left out. */
  get lines(): TrackFileLine[] {
    return plausible(this.#candidates).map((line) => this.#describe(line));
  }

  /** Whether it is clear which line is the track. If not, `read` needs the option `path` or `edges`. */
  get isClear(): boolean {
    return this.#areEdges || evidentLine(this.#candidates) !== undefined;
  }

  /** Builds the track. The options are those of `readTrack`. */
  read(options: ReadTrackOptions = {}): TrackReading {
    const chosen = this.choose(checkReadOptions("read", options));
    const { unit } = this;
    const lines = chosen.map(({ points }) => points);
    const { track, scale, laps, lap } = buildTrack(
      { unit, lines, isRecorded: chosen[0].isRecorded },
      options,
    );
    const toPlane = planeFor(unit, lines[0][0]);
    return {
      track,
      lines: chosen.map((line) => this.#describe(line)),
      unscaledLength: track.length / scale,
      laps: lines.length > 1 ? [] : recordedLaps(lines[0].map(toPlane), laps, scale),
      lap: lap + 1,
      lapsIn(file): RecordedLap[] {
        if (!(file instanceof TrackFile)) throw check.invalid("lapsIn: file", "a TrackFile", file);
        if (file.unit !== unit) {
          throw new PrallError(
            "invalid-file",
            `the laps are in ${file.unit}, and the track is in ${unit}`,
          );
        }
        const width = (mean(track.points, ({ left, right }) => left + right) as number) / scale;
        const line = chooseLine(file.#candidates, undefined).points.map(toPlane);
        return recordedLaps(line, findLaps(line, width), scale);
      },
    };
  }

  /** @internal A centre line, or two edges. */
  choose({ path, edges }: ReadTrackOptions): Candidate[] {
    const wantsEdges = edges ?? (this.#areEdges && path === undefined);
    return wantsEdges ? chooseEdges(this.#candidates) : [chooseLine(this.#candidates, path)];
  }

  #describe(line: Candidate): TrackFileLine {
    const points = line.plane.map(({ x, y }) => ({ x, y }));
    return {
      path: this.#candidates.indexOf(line) + 1,
      name: line.name,
      length: line.length,
      points,
    };
  }
}
