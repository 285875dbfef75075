import { type Random, seededRandom } from "prall";
import type { Channel } from "prall/net";

/** In milliseconds, one way. */
export interface Conditions {
  delay: number;
  /** Each message takes up to this much longer, so messages overtake each other. */
  jitter: number;
}

/** A simulated network between two peers, which loses nothing. */
export class Link {
  readonly ends: Channel[] = [this.#end(0), this.#end(1)];
  #conditions: Conditions = { delay: 0, jitter: 0 };
  #now = 0;
  #underWay: { due: number; to: number; message: Uint8Array }[] = [];
  readonly #receivers: ((message: Uint8Array) => void)[] = [];
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
  }

  /** Delivers what arrives in this time. The conditions hold for what is sent afterwards. */
  pass(milliseconds: number, conditions: Conditions): void {
    this.#now += milliseconds;
    this.#conditions = conditions;
    const arrived = this.#underWay.filter(({ due }) => due <= this.#now);
    this.#underWay = this.#underWay.filter(({ due }) => due > this.#now);
    for (const { to, message } of arrived) this.#receivers[to](message);
  }

  #end(side: number): Channel {
    return {
      send: (message): void => {
        const { delay, jitter } = this.#conditions;
        const due = this.#now + delay + this.#random(0, jitter);
        this.#underWay.push({ due, to: 1 - side, message });
      },
      listen: (receive): void => void (this.#receivers[side] = receive),
      close: (): void => {},
    };
  }
}
