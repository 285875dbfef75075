import type { Snapshot } from "../physics/index.ts";
import type { SavedRound } from "./round/round.ts";
import type { TweakValue } from "./tweaks.ts";

export interface Moment extends SavedRound {
  seed: number;
  tweaks: ReadonlyMap<string, TweakValue>;
  /** Simulated seconds since the session began, without long waits on a card. */
  clock: number;
}

const MOST_BYTES = 64 * 1024 * 1024;
const MOST_SECONDS = 60;
/** Moments are spaced so that the memory covers about this many seconds, or more. */
const LEAST_SECONDS = 12;
/** No hand scrubs more finely than this many moments a second. */
const MOST_PER_SECOND = 120;

/** Estimates of what a value of the state, and a body's entries in lists, take in a JS heap. */
const VALUE_BYTES = 16;
const BODY_BYTES = 150;

function countValues(value: unknown): number {
  if (typeof value !== "object" || value === null) return 1;
  return Object.values(value).reduce((count: number, item) => count + countValues(item), 2);
}

function bytesOf({ snapshot }: Moment): number {
  const { image, state, roster } = snapshot.contents;
  return (
    image.bytes.buffer.byteLength +
    VALUE_BYTES * countValues(state) +
    BODY_BYTES * roster.bodies.size
  );
}

/** The moments of a timeline, oldest first, in bounded memory. */
export class History {
  position = 0;
  readonly moments: (Moment & { bytes: number })[] = [];
  #bytes = 0;
  /** The memory of a dropped moment, for the next one to use. */
  #spare: Snapshot | undefined;

  /** Playing on from an earlier moment makes a new future. */
  dropFuture(): void {
    for (const moment of this.moments.splice(this.position + 1)) this.#bytes -= moment.bytes;
  }

  clear(): void {
    this.moments.length = 0;
    this.position = 0;
    this.#bytes = 0;
  }

  isDue(clock: number): boolean {
    const last = this.moments.at(-1);
    if (!last) return true;
    const spacing = Math.max(1 / MOST_PER_SECOND, (LEAST_SECONDS * last.bytes) / MOST_BYTES);
    return clock - last.clock >= spacing;
  }

  add(save: (reuse?: Snapshot) => Moment): void {
    const { moments } = this;
    const moment = save(this.#spare);
    this.#spare = undefined;
    const bytes = bytesOf(moment);
    moments.push({ ...moment, bytes });
    this.#bytes += bytes;
    const isFull = (): boolean =>
      this.#bytes > MOST_BYTES || moment.clock - moments[0].clock > MOST_SECONDS;
    while (moments.length > 1 && isFull()) {
      const [oldest] = moments.splice(0, 1);
      this.#bytes -= oldest.bytes;
      // A large world's memory would be wasted on the small one that follows a restart.
      if (oldest.round === moment.round) this.#spare = oldest.snapshot;
    }
    this.position = moments.length - 1;
  }
}
