import * as check from "../physics/check.ts";
import type { ScoreStorage } from "./types/host.ts";

/** In the key, so that releases with different formats never overwrite each other's texts. */
const VERSION = 1;

/** Texts that a game keeps over a reload. Where storage is blocked or full, they last as long as the page does. */
export class Memos {
  readonly #title: string;
  readonly #storage: () => ScoreStorage | undefined;
  readonly #unstored = new Map<string, string>();

  constructor(title: string, storage: () => ScoreStorage | undefined) {
    this.#title = title;
    this.#storage = storage;
  }

  remember(name: string, text: string): boolean {
    const key = this.#keyOf("remember", name);
    this.#unstored.set(key, check.text("remember: text", text));
    try {
      const storage = this.#storage();
      storage?.setItem(key, text);
      return storage !== undefined && this.#unstored.delete(key);
    } catch {
      return false;
    }
  }

  recall(name: string): string | null {
    const key = this.#keyOf("recall", name);
    try {
      return this.#unstored.get(key) ?? this.#storage()?.getItem(key) ?? null;
    } catch {
      return null;
    }
  }

  #keyOf(call: string, name: string): string {
    return `prall:memo:${VERSION}:${encodeURIComponent(this.#title)}:${check.text(`${call}: name`, name)}`;
  }
}
