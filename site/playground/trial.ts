import { Drafts } from "../saving/drafts.ts";

const marks = new Drafts("on-trial");

/**
 * In some browsers a stuck frame takes the page with it. A sketch is marked while it starts, so a
 * mark that is still there on the next visit means that it must not start by itself again.
 */
export class Trial {
  #name: string | undefined;

  constructor(closed: AbortSignal) {
    // A page that can still say goodbye was not stuck.
    addEventListener("pagehide", () => this.pass(), { signal: closed });
    closed.addEventListener("abort", () => this.pass());
  }

  hasFailed(name: string): boolean {
    return name !== this.#name && marks.load(name) !== undefined;
  }

  begin(name: string): void {
    this.pass();
    this.#name = name;
    try {
      marks.save(name, "");
    } catch {
      // Without storage there is no draft to come back to either.
    }
  }

  pass(): void {
    if (this.#name !== undefined) marks.remove(this.#name);
    this.#name = undefined;
  }

  fail(name: string): void {
    this.begin(name);
    this.#name = undefined;
  }
}
