/**
 * The last few of a run of values. It never changes, so a saved moment can keep it, and it shares
 * its storage with the series that it grew from.
 */
export class Series<T> {
  readonly #shared: T[];
  readonly #start: number;
  readonly #end: number;

  constructor(shared: T[] = [], start = 0) {
    this.#shared = shared;
    this.#start = start;
    this.#end = shared.length;
  }

  /** With one more value, and no more than `most` in all. */
  with(value: T, most: number): Series<T> {
    // After a rewind, the storage holds values of a future that did not happen.
    const canShare = this.#end === this.#shared.length && this.#start < most;
    const values = canShare ? this.#shared : this.toArray();
    values.push(value);
    return new Series(values, Math.max(canShare ? this.#start : 0, values.length - most));
  }

  toArray(): T[] {
    return this.#shared.slice(this.#start, this.#end);
  }
}
