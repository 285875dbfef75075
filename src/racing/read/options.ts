import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import { trackLimits } from "../track/limits.ts";

export const FORMATS: readonly TrackFormat[] = ["csv", "geojson", "gpx", "kml", "svg"];

/** A kind of file that `readTrack` reads. */
export type TrackFormat = "csv" | "geojson" | "gpx" | "kml" | "svg";

/** What a file lacks, or leaves open. */
export interface ReadTrackOptions {
  /** The kind of file. Default: what the text looks like. */
  format?: TrackFormat | undefined;
  /** The road's full width, after scaling. It replaces any widths in the file. */
  width?: number | undefined;
  /** Multiplies the file's coordinates and widths. */
  scale?: number | undefined;
  /** Scales the track to this length. */
  length?: number | undefined;
  /** Whether it is a circuit. Default: whether the line comes back to its start. */
  closed?: boolean | undefined;
  /** Which of the file's lines is the track, counted from 1. */
  path?: number | undefined;
  /** Which lap of a recorded session is the track, counted from 1. Default: the most typical. */
  lap?: number | undefined;
  /** The file's two longest lines are the edges of the road. */
  edges?: boolean | undefined;
}

export function checkReadOptions(call: string, options: ReadTrackOptions): ReadTrackOptions {
  const names = ["format", "width", "scale", "length", "closed", "path", "lap", "edges"];
  const given = check.options(`${call}: `, options, names);
  for (const [key, value] of Object.entries(given)) {
    const name = `${call}: ${key}`;
    if (value === undefined) continue;
    if (key === "format") check.oneOf(name, value, FORMATS);
    else if (key === "closed" || key === "edges") check.boolean(name, value);
    else if (key === "path" || key === "lap") check.integer(name, value, 1, trackLimits.points);
    else check.positive(name, value, trackLimits.coordinate);
  }
  for (const [one, other] of [
    ["scale", "length"],
    ["edges", "path"],
  ]) {
    if (!given[one] || !given[other]) continue;
    throw new PrallError(
      "invalid-argument",
      `give the option ${one} or the option ${other}, not both`,
    );
  }
  return options;
}
