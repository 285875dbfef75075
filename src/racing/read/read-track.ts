import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import type { Track } from "../track/track.ts";
import { type Outline, buildTrack } from "./build.ts";
import { type ReadTrackOptions, checkReadOptions } from "./options.ts";
import { refuse } from "./source.ts";
import { TrackFile, checkFile } from "./track-file.ts";

function readOutline(name: string, given: unknown, options: ReadTrackOptions): Outline {
  const file = new TrackFile(checkFile(name, given), { format: options.format });
  const chosen = file.choose(options);
  const { isRecorded } = chosen[0];
  return { unit: file.unit, lines: chosen.map(({ points }) => points), isRecorded };
}

function readEdges(files: readonly unknown[], { format, path }: ReadTrackOptions): Outline {
  if (files.length !== 2) {
    throw check.invalid("readTrack: text", "a file's text, or a list of two for the edges", files);
  }
  const [first, second] = files.map((each, i) => {
    try {
      return readOutline(`readTrack: text[${i}]`, each, { format, path, edges: false });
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

/**
 * Reads a track from the text or the bytes of a CSV, GeoJSON, GPX, KML, KMZ or SVG file, or from two
 * such files that hold one edge each.
 */
export function readTrack(
  text: string | Uint8Array | readonly [string | Uint8Array, string | Uint8Array],
  options: ReadTrackOptions = {},
): Track {
  checkReadOptions("readTrack", options);
  const outline = Array.isArray(text)
    ? readEdges(text, options)
    : readOutline("readTrack: text", text, options);
  return buildTrack(outline, options).track;
}
