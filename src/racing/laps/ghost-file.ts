import { check } from "../../physics/helpers.ts";
import { PrallError } from "../../physics/index.ts";
import { checkTrack } from "../car/create.ts";
import type { Track } from "../track/track.ts";
import { Ghost, LONGEST_GHOST, MOST_SECTORS, checkGhost, poseCount } from "./ghost.ts";

/** A ghost as plain JSON data. */
export interface GhostData {
  /** Tells it from other JSON. */
  format: "prall-ghost";
  /** The version of the format. */
  version: 1;
  /** What tells its track from others: the length, then x, y and width at each eighth of it. */
  track: number[];
  /** The lap's seconds. */
  time: number;
  /** The seconds of each sector. */
  sectors: number[];
  /** x, y and angle, every 0.05 s and at the finish. */
  poses: number[];
}

/** Characters. The longest ghost takes about half of this, even indented. */
const LONGEST_TEXT = 10_000_000;

function landmarks(track: Track): number[] {
  const places = Array.from({ length: 8 }, (_, eighth) => track.at((eighth * track.length) / 8));
  return [track.length, ...places.flatMap(({ x, y, left, right }) => [x, y, left + right])];
}

export function isSameTrack(saved: readonly number[] | Track, track: Track): boolean {
  const theirs = "length" in saved && "closed" in saved ? landmarks(saved) : saved;
  const ours = landmarks(track);
  const tolerance = 1e-3 + 1e-6 * track.length;
  return (
    theirs.length === ours.length &&
    ours.every((value, at) => Math.abs(value - (theirs[at] as number)) <= tolerance)
  );
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

/** Times are kept exactly, and poses to three decimals. */
export function saveGhost(ghost: Ghost): GhostData {
  const { track, time, sectors, poses } = checkGhost("saveGhost: ghost", ghost);
  return {
    format: "prall-ghost",
    version: 1,
    track: landmarks(track).map(rounded),
    time,
    sectors: [...sectors],
    poses: poses.map(rounded),
  };
}

function fault(message: string): PrallError {
  return new PrallError("invalid-file", `loadGhost: ${message}`);
}

function parse(text: string): unknown {
  if (text.length > LONGEST_TEXT) {
    throw new PrallError(
      "limit",
      `loadGhost: a ghost can have ${LONGEST_TEXT} characters, and this has ${text.length}`,
    );
  }
  // A ghost has four brackets. Counting them refuses deep nesting before it is parsed.
  if (text.split(/[[{]/, 101).length > 100)
    throw fault("this is not a ghost: it has over 99 lists and objects");
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw fault(`this is not JSON: ${(error as Error).message}`);
  }
}

function numbers(name: string, value: unknown, least: number, most: number): number[] {
  if (!Array.isArray(value) || value.length < least || value.length > most) {
    const count = least === most ? least : `${least} to ${most}`;
    throw fault(`${name} must be a list of ${count} numbers, got ${check.describe(value)}`);
  }
  return Array.from(value, (item: unknown, index) => {
    if (typeof item === "number" && Math.abs(item) < 1e15) return item;
    throw fault(`${name}[${index}] must be a number within ±1e15, got ${check.describe(item)}`);
  });
}

/** Reads what `saveGhost` gave, or its JSON text, and refuses a ghost of another track. */
export function loadGhost(source: string | GhostData, track: Track): Ghost {
  checkTrack("loadGhost: track", track);
  const data = (typeof source === "string" ? parse(source) : source) as check.Unchecked | null;
  if (data?.format !== "prall-ghost")
    throw fault('this is not a ghost: it lacks "format": "prall-ghost"');
  const { version, time } = data;
  if (typeof version === "number" && version > 1) {
    throw new PrallError(
      "newer-version",
      `loadGhost: the ghost has version ${version}, and this prall reads version 1`,
    );
  }
  if (version !== 1) throw fault(`version must be 1, got ${check.describe(version)}`);
  if (typeof time !== "number" || !(time > 0 && time <= LONGEST_GHOST)) {
    throw fault(
      `time must be above 0 and at most ${LONGEST_GHOST} seconds, got ${check.describe(time)}`,
    );
  }
  const sectors = numbers("sectors", data.sectors, 1, MOST_SECTORS);
  const sum = sectors.reduce((total, sector) => total + sector, 0);
  if (sectors.some((sector) => sector < 0) || Math.abs(sum - time) > 1e-3) {
    throw fault(`sectors must be times that add up to the lap's ${time} seconds`);
  }
  const count = 3 * poseCount(time);
  const poses = numbers("poses", data.poses, count, count);
  if (!isSameTrack(numbers("track", data.track, 25, 25), track))
    throw fault("the ghost was driven on another track");
  return new Ghost({ track, time, sectors, poses });
}
