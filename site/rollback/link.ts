import { type Random, seededRandom } from "prall";

/** In milliseconds, one way. */
export interface Conditions {
  delay: number;
  /** Each message takes up to this much longer, so messages overtake each other. */
  jitter: number;
}

/** One direction of a simulated network, which loses nothing. */
export class Link<T> {
  #underWay: { due: number; message: T }[] = [];
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
  }

  send(message: T, now: number, { delay, jitter }: Conditions): void {
    this.#underWay.push({ due: now + delay + this.#random(0, jitter), message });
  }

  arrivals(now: number): T[] {
    const arrived = this.#underWay.filter(({ due }) => due <= now);
    this.#underWay = this.#underWay.filter(({ due }) => due > now);
    return arrived.map(({ message }) => message);
  }
}
