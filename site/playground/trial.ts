import { Drafts } from "../saving/drafts.ts";

/** A sketch that hangs later than this leaves time to change it after a reload. */
const TRIAL_MILLISECONDS = 10_000;

const marks = new Drafts("on-trial");

/**
 * In some browsers a stuck frame takes the page with it. A sketch is marked while it starts, so a
 * mark that is still there on the next visit means that it must not start by itself again.
 */
export class Trial {
  #name: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(closed: AbortSignal) {
    // A page that can still say goodbye was not stuck.
    addEventListener("pagehide", () => this.#pass(), { signal: closed });
    document.addEventListener("visibilitychange", () => this.#pass(), { signal: closed });
    closed.addEventListener("abort", () => this.#pass());
  }

  hasFailed(name: string): boolean {
    return name !== this.#name && marks.load(name) !== undefined;
  }

  begin(name: string): void {
    this.#pass();
    this.#name = name;
    this.#timer = setTimeout(() => this.#pass(), TRIAL_MILLISECONDS);
    try {
      marks.save(name, "");
    } catch {
      // Without storage there is no draft to come back to either.
    }
  }

  #pass(): void {
    clearTimeout(this.#timer);
    if (this.#name !== undefined) marks.remove(this.#name);
    this.#name = undefined;
  }

  fail(name: string): void {
    this.begin(name);
    this.#name = undefined;
  }
}
