// Which level is open, and keeping it in the browser.
import { Drafts } from "../saving/drafts.ts";
import { isLink, unpackLink } from "../saving/links.ts";
import type { LevelEditor } from "./editor.ts";
import { titleOf } from "./scene.ts";
import starter from "./starter.json";

export const FIRST = "level-1";
export const BLANK = {
  version: 1,
  bodies: [{ kind: "box", tag: "floor", type: "static", x: 8, y: 9.25, width: 16, height: 0.5 }],
};
/** In bytes. Every edit loads the whole level again. */
const FILE_LIMIT = 5_000_000;

const gameFiles = import.meta.glob<object>("../../examples/levels/*.json", {
  eager: true,
  import: "default",
});
/** The levels that come with the site, by name. */
const samples = new Map<string, object>([
  [FIRST, starter],
  ...Object.entries(gameFiles).map(
    ([path, level]) =>
      [
        path.replaceAll(/^.*examples\/(levels\/)?|\.json$/g, "").replaceAll("/", "-"),
        level,
      ] as const,
  ),
]);

const byNumber = new Intl.Collator("en", { numeric: true }).compare;

export async function readFile(file: File): Promise<string> {
  if (file.size > FILE_LIMIT)
    throw new Error(`the editor opens files of up to ${FILE_LIMIT / 1e6} MB`);
  return file.text();
}

export class Library {
  readonly drafts = new Drafts("level");
  /** What the open level's draft is kept under. Empty until one is open. */
  name = "";
  /** Why the open level is not saved. */
  failure: string | undefined;
  readonly #editor: LevelEditor;
  #savedText = "";

  constructor(editor: LevelEditor) {
    this.#editor = editor;
  }

  get hasDraft(): boolean {
    return this.drafts.load(this.name) !== undefined;
  }

  /** Each level's name and title. */
  get entries(): [name: string, title: string][] {
    const names = new Set([
      FIRST,
      ...[...this.drafts.names, this.name].toSorted(byNumber),
      ...samples.keys(),
    ]);
    const seen = new Map<string, number>();
    return [...names].map((name) => {
      const title = this.#titleAt(name) || name;
      seen.set(title, (seen.get(title) ?? 0) + 1);
      return [name, seen.get(title) === 1 ? title : `${title} (${seen.get(title)})`];
    });
  }

  /** Opens what the NAME in #/levels/NAME stands for. If it cannot, it throws and changes nothing. */
  open(address: string): void {
    const link = isLink(address) ? unpackLink(address) : undefined;
    // A link shows what was sent. Earlier edits of it stay in the menu.
    const name = link ? this.#freeName(link.draftName, "") : address || FIRST;
    const source = link?.text ?? this.drafts.load(name) ?? samples.get(name);
    if (source === undefined)
      throw new Error(`This browser has no level called “${name.slice(0, 60)}”.`);
    this.#editor.open(source);
    this.name = name;
    this.#savedText = this.#editor.scene.text;
    this.failure = undefined;
  }

  /** Opens a level under a new name, so that it replaces no other. Without `keep`, only an edit saves it. */
  create(source: string | object, keep = true): void {
    this.#editor.open(source);
    this.name = this.#freeName("level", "-2", this.name);
    this.#savedText = keep ? "" : this.#editor.scene.text;
  }

  save(): void {
    const { text } = this.#editor.scene;
    try {
      if (text !== this.#savedText) this.drafts.save(this.name, text);
      this.#savedText = text;
      this.failure = undefined;
    } catch (error) {
      this.failure = (error as Error).message;
    }
  }

  #freeName(stem: string, first: string, open = ""): string {
    const taken = new Set([...this.drafts.names, open]);
    let name = stem + first;
    for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
    return name;
  }

  #titleAt(name: string): string {
    if (name === this.name) return titleOf(this.#editor.scene.plan);
    const draft = this.drafts.load(name);
    try {
      return titleOf(draft === undefined ? samples.get(name) : JSON.parse(draft));
    } catch {
      // A damaged draft stays in the list, and opening it tells why.
      return "";
    }
  }
}
