import { PrallError } from "prall";

/** In the key, so that releases with different formats never overwrite each other's drafts. */
const VERSION = 1;
/** In characters. Browsers give a site about five million. */
export const DRAFT_LIMIT = 1_000_000;

/** Reading stays harmless where the browser blocks storage: there is just nothing to find. */
function readable(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** Texts of one kind, such as sketches or levels, kept by name in the browser. */
export class Drafts {
  readonly #prefix: string;

  constructor(kind: string) {
    this.#prefix = `prall:draft:${VERSION}:${kind}:`;
  }

  get names(): string[] {
    return Object.keys(readable() ?? {})
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length))
      .sort();
  }

  load(name: string): string | undefined {
    return readable()?.getItem(this.#prefix + name) ?? undefined;
  }

  /** Throws a message for the user if it cannot. The earlier draft then stays. */
  save(name: string, text: string): void {
    if (text.length > DRAFT_LIMIT) {
      const limit = DRAFT_LIMIT.toLocaleString("en");
      throw new PrallError("limit", `Not saved: a draft holds at most ${limit} characters.`);
    }
    try {
      localStorage.setItem(this.#prefix + name, text);
    } catch (cause) {
      const message = "Not saved: this browser’s storage is full or blocked. Download your work.";
      throw new PrallError("unsupported", message, { cause });
    }
  }

  remove(name: string): void {
    readable()?.removeItem(this.#prefix + name);
  }

  /** Calls `handler` when another tab saves or removes a draft. */
  watch(handler: (name: string) => void, until: AbortSignal): void {
    const notice = ({ key }: StorageEvent): void => {
      if (key?.startsWith(this.#prefix)) handler(key.slice(this.#prefix.length));
    };
    addEventListener("storage", notice, { signal: until });
  }
}
