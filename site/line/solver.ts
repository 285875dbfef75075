// Runs in a worker, so that the page answers while a file is read or a line is solved.
import { expose } from "comlink";
import type { Point } from "prall";
import {
  type ComparedPoint,
  type Line,
  type LineOptions,
  type ReadTrackOptions,
  type RecordedLap,
  Track,
  type TrackEdges,
  TrackFile,
  type TrackFileLine,
  type TrackOptions,
  type TrackReading,
  compareLap,
  idealLine,
} from "prall/racing";

export interface FileFacts {
  unit: TrackFile["unit"];
  hasWidths: boolean;
  isClear: boolean;
  lines: TrackFileLine[];
}

export interface Road {
  options: TrackOptions;
  length: number;
  edges: TrackEdges;
  /** The lines of the file that it was made of, and the laps that the file has. */
  paths: number[];
  laps: RecordedLap[];
  lap: number;
}

export interface Solution {
  line: Line;
  /** The lap beside the line, or why it cannot be laid there. */
  compared: ComparedPoint[] | string;
}

let file: TrackFile | undefined;
let reading: TrackReading | undefined;
let track: Track;

function roadOf(chosen: Track, source?: TrackReading): Road {
  [track, reading] = [chosen, source];
  const { lines = [], laps = [], lap = 1 } = source ?? {};
  const paths = lines.map(({ path }) => path);
  return {
    options: track.toOptions(),
    length: track.length,
    edges: track.edges(),
    paths,
    laps,
    lap,
  };
}

function compare(line: Line, lap: (Point & { time: number })[] | undefined): Solution["compared"] {
  try {
    return lap ? compareLap(track, line, lap) : [];
  } catch (error) {
    return (error as Error).message.replace("compareLap: t", "T");
  }
}

const solver = {
  open(bytes: Uint8Array): FileFacts {
    file = new TrackFile(bytes);
    const { unit, hasWidths, isClear, lines } = file;
    return { unit, hasWidths, isClear, lines };
  },
  read(options: ReadTrackOptions): Road {
    const next = (file as TrackFile).read(options);
    return roadOf(next.track, next);
  },
  use: (options: TrackOptions): Road => roadOf(new Track(options)),
  lapsIn(bytes: Uint8Array): RecordedLap[] {
    if (!reading) throw new Error("Open the track’s own file first, or this one as the track.");
    return reading.lapsIn(new TrackFile(bytes));
  },
  solve(car: LineOptions, lap?: (Point & { time: number })[]): Solution {
    const line = idealLine(track, car);
    return { line, compared: compare(line, lap) };
  },
};

export type Solver = typeof solver;
expose(solver);
