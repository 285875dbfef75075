import * as check from "../physics/check.ts";
import type { ScoreStorage } from "./types/host.ts";

const VERSION = 1;

/**
 * Best scores, stored as `{ version, best: { NAME: SCORE } }`. Where storage is blocked, full or
 * holds a later version, they last as long as the page does.
 */
export class Scores {
  readonly #key: string;
  /** A function, because in a sandboxed frame even reading `localStorage` throws. */
  readonly #storage: () => ScoreStorage | undefined;
  readonly #best: Map<string, number>;

  constructor(title: string, storage: () => ScoreStorage | undefined) {
    this.#key = `prall:best:${title}`;
    this.#storage = storage;
    this.#best = this.#read() ?? new Map();
  }

  best(name = "score"): number | undefined {
    return this.#best.get(check.text("best: name", name));
  }

  /** A score that is not `earned` is checked, and leaves the best as it is. */
  record(score: number, options: unknown, earned: boolean): number {
    const given = check.options("record: ", options, ["name", "lowest"]);
    const name = check.text("record: name", check.or(given.name, "score"));
    const better = check.boolean("record: lowest", check.or(given.lowest, false))
      ? Math.min
      : Math.max;
    check.finite("record: score", score, Number.MAX_VALUE);
    const known = this.#best.get(name);
    if (!earned) return known ?? score;
    if (known !== undefined && better(known, score) === known) return known;
    // Another tab may have stored scores since.
    const stored = this.#read();
    const best = better(score, stored?.get(name) ?? score);
    this.#best.set(name, best);
    if (stored) this.#write(stored.set(name, best));
    return best;
  }

  /** Null if what is stored must be left alone. */
  #read(): Map<string, number> | null {
    try {
      const { version, best } = JSON.parse(this.#storage()?.getItem(this.#key) ?? "{}");
      if (version > VERSION) return null;
      const entries = Object.entries<number>(version === VERSION ? best : {});
      return new Map(entries.filter(([, score]) => Number.isFinite(score)));
    } catch {
      return new Map();
    }
  }

  #write(best: Map<string, number>): void {
    const text = JSON.stringify({ version: VERSION, best: Object.fromEntries(best) });
    try {
      this.#storage()?.setItem(this.#key, text);
    } catch {
      // The game matters more than its record.
    }
  }
}
