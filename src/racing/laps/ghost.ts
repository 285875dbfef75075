import { check } from "../../physics/helpers.ts";
import type { Pose } from "../../physics/index.ts";
import type { Track } from "../track/track.ts";

/** Seconds between a ghost's poses. At 2 g, the straight way between two is 6 mm off. */
export const POSE_INTERVAL = 0.05;
/** Seconds. A longer lap is timed, and leaves no ghost. */
export const LONGEST_GHOST = 3600;
export const MOST_SECTORS = 100;

/** A pose at each whole interval before the finish, and one at the finish. */
export function poseCount(time: number): number {
  return Math.ceil(time / POSE_INTERVAL) + 1;
}

type GhostOptions = Pick<Ghost, "track" | "time" | "sectors" | "poses">;

/** A recorded lap. Immutable. */
export class Ghost {
  /** @internal */
  static readonly kind = "prall/ghost";
  /** The track that it was driven on. */
  readonly track: Track;
  /** The lap's seconds. */
  readonly time: number;
  /** The seconds of each sector. */
  readonly sectors: readonly number[];
  /** @internal x, y and angle, pose after pose. */
  readonly poses: readonly number[];

  /** @internal */
  constructor({ track, time, sectors, poses }: GhostOptions) {
    this.track = track;
    this.time = time;
    this.sectors = Object.freeze([...sectors]);
    this.poses = poses;
  }

  /** @internal */
  toOptions(): GhostOptions {
    const { track, time, sectors, poses } = this;
    return { track, time, sectors, poses };
  }

  /** Where the car was, so many seconds into the lap. It waits at the start and at the finish. */
  poseAt(seconds: number): Pose {
    const time = Math.max(0, Math.min(this.time, check.finite("poseAt: seconds", seconds)));
    const index = Math.min(Math.floor(time / POSE_INTERVAL), this.poses.length / 3 - 2);
    const start = index * POSE_INTERVAL;
    const span = Math.min(POSE_INTERVAL, this.time - start);
    const share = span > 0 ? (time - start) / span : 1;
    const value = (at: number): number => {
      const from = this.poses[3 * index + at] as number;
      return from + share * ((this.poses[3 * index + 3 + at] as number) - from);
    };
    return { x: value(0), y: value(1), rotation: value(2) };
  }
}

export function checkGhost(name: string, value: unknown): Ghost {
  if (value instanceof Ghost) return value;
  throw check.invalid(name, "a ghost, from a lap timer or loadGhost", value);
}
