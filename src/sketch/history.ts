import type { Snapshot } from "../physics/index.ts";
import type { SavedRound } from "./round/round.ts";

export interface Moment extends SavedRound {
  seed: number;
  /** Simulated seconds since the session began, on any screen. */
  clock: number;
}

const MOST_BYTES = 64 * 1024 * 1024;
const MOST_SECONDS = 60;
/** Moments are spaced so that the memory covers at least this many seconds. */
const LEAST_SECONDS = 10;
/** No hand scrubs more finely than this many moments a second. */
const MOST_PER_SECOND = 120;

function bytesOf({ snapshot }: Moment): number {
  return snapshot.contents.bytes.buffer.byteLength;
}

/** The moments of a timeline, oldest first, in bounded memory. */
export class History {
  position = 0;
  readonly moments: Moment[] = [];
  bytes = 0;
  /** The memory of a dropped moment, for the next one to use. */
  #spare: Snapshot | undefined;

  /** Playing on from an earlier moment makes a new future. */
  dropFuture(): void {
    for (const moment of this.moments.splice(this.position + 1)) this.bytes -= bytesOf(moment);
  }

  isDue(clock: number): boolean {
    const last = this.moments.at(-1);
    if (!last) return true;
    const spacing = Math.max(1 / MOST_PER_SECOND, (LEAST_SECONDS * bytesOf(last)) / MOST_BYTES);
    return clock - last.clock >= spacing;
  }

  add(save: (reuse?: Snapshot) => Moment): void {
    const { moments } = this;
    const moment = save(this.#spare);
    this.#spare = undefined;
    moments.push(moment);
    this.bytes += bytesOf(moment);
    const isFull = (): boolean =>
      this.bytes > MOST_BYTES || moment.clock - moments[0].clock > MOST_SECONDS;
    while (moments.length > 1 && isFull()) {
      const oldest = moments.shift() as Moment;
      this.bytes -= bytesOf(oldest);
      // A large world's memory would be wasted on the small one that follows a restart.
      if (oldest.round === moment.round) this.#spare = oldest.snapshot;
    }
    this.position = moments.length - 1;
  }
}
