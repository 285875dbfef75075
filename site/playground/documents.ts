// What the NAME in #/edit/NAME stands for.
import { sources } from "../examples.ts";
import { Drafts } from "../saving/drafts.ts";
import { isLink, unpackLink } from "../saving/links.ts";
// oxlint-disable-next-line import/default -- with ?raw, the default export is the text
import starter from "./starter.ts?raw";

const NEW = "new";

export const drafts = new Drafts("sketch");

export interface SketchDocument {
  /** Its draft is kept under this name. */
  name: string;
  /** The text before any edit. */
  original: string;
  /** Why this is not what the address asked for. */
  notice?: string;
}

export function documentAt(address: string): SketchDocument {
  const blank = { name: NEW, original: starter };
  if (isLink(address)) {
    try {
      const { text, draftName } = unpackLink(address);
      // The editor knows one kind of line end, and an untouched text must equal its original.
      return { name: draftName, original: text.replace(/\r\n?/g, "\n") };
    } catch (error) {
      return { ...blank, notice: (error as Error).message };
    }
  }
  if (address === "" || address === NEW) return blank;
  const original = sources.get(address);
  if (original !== undefined) return { name: address, original };
  if (drafts.load(address) !== undefined) return { name: address, original: starter };
  return { ...blank, notice: `There is no example or draft called “${address.slice(0, 60)}”.` };
}

/** Lists the examples and every draft, and selects `current`. */
export function fillMenu(menu: HTMLSelectElement, current: string): void {
  const edited = drafts.names;
  const names = new Set([NEW, ...sources.keys(), ...edited, current]);
  const options = [...names].map((name) => {
    const label = name === NEW ? "New sketch" : name;
    return new Option(edited.includes(name) ? `${label} (edited)` : label, name);
  });
  menu.replaceChildren(...options);
  menu.value = current;
}
