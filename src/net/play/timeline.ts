import type { Code } from "./input-form.ts";

/** From this frame on, a seat has this input, or with `null` no player. */
export type Change = readonly [frame: number, code: Code | null];

/** One seat's inputs over time. The last one holds for good, which is all that prediction is. */
export class Timeline {
  /** In order, and no two neighbours alike. */
  #changes: Change[];

  constructor(first: Code | null = null) {
    this.#changes = [[-Infinity, first]];
  }

  get size(): number {
    return this.#changes.length;
  }

  at(frame: number): Code | null {
    return this.#changes[this.#indexAt(frame)][1];
  }

  /** The input at `from`, and its changes before `until`. */
  slice(from: number, until = Infinity): Change[] {
    const later = this.#changes.slice(this.#indexAt(from) + 1);
    return [[from, this.at(from)], ...later.filter(([frame]) => frame < until)];
  }

  /** Replaces all from this frame on. Gives the first frame that is now different, or Infinity. */
  set(frame: number, code: Code | null): number {
    return this.replace(frame, [[frame, code]]);
  }

  /** As `set`, for several changes. Of those up to `from`, the last one counts. */
  replace(from: number, changes: readonly Change[]): number {
    const old = this.#changes.splice(this.#indexAt(from - 1) + 1);
    const kept = this.#changes.length;
    for (const [index, [frame, code]] of changes.entries()) {
      if (changes[index + 1]?.[0] <= from) continue;
      if (code !== this.#changes.at(-1)![1]) this.#changes.push([Math.max(frame, from), code]);
    }
    for (let index = 0; ; index++) {
      const [before, after] = [old.at(index), this.#changes.at(kept + index)];
      if (before && after && before[0] === after[0] && before[1] === after[1]) continue;
      return Math.min(before?.[0] ?? Infinity, after?.[0] ?? Infinity);
    }
  }

  forgetBefore(frame: number): void {
    const index = this.#indexAt(frame);
    if (index > 0) this.#changes.splice(0, index + 1, [-Infinity, this.#changes[index][1]]);
  }

  #indexAt(frame: number): number {
    let index = this.#changes.length - 1;
    while (this.#changes[index][0] > frame) index--;
    return index;
  }
}
