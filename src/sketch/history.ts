import type { Contents } from "../fluid/contents.ts";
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

/** Moments share a liquid's contents for as long as it lies still. */
function liquidsIn({ snapshot }: Moment): Contents[] {
  const { roster, actors } = snapshot.contents;
  return actors
    .filter((_, index) => roster.actors[index].kind === "prall/fluid")
    .map(({ kept }) => kept as Contents);
}

function bytesOfLiquid({ parts }: Contents): number {
  return parts.reduce((sum, part) => sum + part.byteLength, 0);
}

/** The moments of a timeline, oldest first, in bounded memory. */
export class History {
  position = 0;
  /** `bytes` is what each added to the memory, and `ownBytes` the part that it shares with no other. */
  readonly moments: (Moment & { bytes: number; ownBytes: number })[] = [];
  #bytes = 0;
  /** How many moments hold each. */
  readonly #liquids = new Map<Contents, number>();
  /** The memory of a dropped moment, for the next one to use. */
  #spare: Snapshot | undefined;

  /** Playing on from an earlier moment makes a new future. */
  dropFuture(): void {
    for (const moment of this.moments.splice(this.position + 1)) this.#release(moment);
  }

  clear(): void {
    this.moments.length = 0;
    this.position = 0;
    this.#bytes = 0;
    this.#liquids.clear();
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
    const ownBytes = bytesOf(moment);
    let bytes = ownBytes;
    for (const liquid of liquidsIn(moment)) {
      const holders = this.#liquids.get(liquid) ?? 0;
      if (holders === 0) bytes += bytesOfLiquid(liquid);
      this.#liquids.set(liquid, holders + 1);
    }
    moments.push({ ...moment, bytes, ownBytes });
    this.#bytes += bytes;
    const isFull = (): boolean =>
      this.#bytes > MOST_BYTES || moment.clock - moments[0].clock > MOST_SECONDS;
    while (moments.length > 1 && isFull()) {
      const [oldest] = moments.splice(0, 1);
      this.#release(oldest);
      // A large world's memory would be wasted on the small one that follows a restart.
      if (oldest.round === moment.round) this.#spare = oldest.snapshot;
    }
    this.position = moments.length - 1;
  }

  #release(moment: Moment & { ownBytes: number }): void {
    this.#bytes -= moment.ownBytes;
    for (const liquid of liquidsIn(moment)) {
      const holders = (this.#liquids.get(liquid) as number) - 1;
      if (holders > 0) {
        this.#liquids.set(liquid, holders);
      } else {
        this.#liquids.delete(liquid);
        this.#bytes -= bytesOfLiquid(liquid);
      }
    }
  }
}
