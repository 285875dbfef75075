import Papa from "papaparse";
import { Track } from "../track/track.ts";

/** Reads a track from rows of x, y, right width and left width. */
export function readTrack(text: string): Track {
  const { data } = Papa.parse<string[]>(text, { comments: "#", skipEmptyLines: true });
  const rows = data.map((row) => row.map(Number));
  return new Track({ points: rows.map(([x, y, right, left]) => ({ x, y, left, right })) });
}
