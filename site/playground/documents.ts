// What the NAME in #/edit/NAME stands for, and keeping such sketches in the browser.
import { demos, sources } from "../examples.ts";
import { Drafts } from "../saving/drafts.ts";
import { isLink, unpackLink } from "../saving/links.ts";
// oxlint-disable-next-line import/default -- with ?raw, the default export is the text
import starter from "./starter.ts?raw";

const NEW = "new";
const LONGEST_NAME = 40;

export const drafts = new Drafts("sketch");
/** What a draft began as, where the site does not have that: a shared sketch, or a renamed example. */
const originals = new Drafts("original");

export interface SketchDocument {
  /** Its draft is kept under this name. */
  name: string;
  /** The text before any edit, unless that is lost. */
  original: string | undefined;
  /** Why this is not what the address asked for. */
  notice?: string;
}

function builtIn(name: string): string | undefined {
  return name === NEW ? starter : (sources.get(name) ?? demos.get(name));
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
  const name = address || NEW;
  const original = builtIn(name) ?? originals.load(name);
  if (original !== undefined || drafts.load(name) !== undefined) return { name, original };
  return { ...blank, notice: `There is no example or draft called “${address.slice(0, 60)}”.` };
}

/** Throws a message for the user if it cannot. */
export function store({ name, original }: SketchDocument, text: string): void {
  const isOwn = builtIn(name) === undefined;
  if (!isOwn && text === original) return drafts.remove(name);
  if (isOwn && original !== undefined && originals.load(name) === undefined)
    originals.save(name, original);
  drafts.save(name, text);
}

export function forget(name: string): void {
  drafts.remove(name);
  originals.remove(name);
}

const isTaken = (name: string): boolean =>
  builtIn(name) !== undefined || drafts.load(name) !== undefined;

/** Stores another sketch to start from, and gives its name. */
export function createSketch(): string {
  let number = 2;
  while (isTaken(`sketch-${number}`)) number++;
  const name = `sketch-${number}`;
  store({ name, original: starter }, starter);
  return name;
}

/** Gives the name as an address can hold it. If it throws, the sketch keeps its old one. */
export function rename(sketch: SketchDocument, text: string, wanted: string): string {
  const name = wanted
    .match(/[\p{L}\p{N}_]+/gu)
    ?.join("-")
    .slice(0, LONGEST_NAME);
  if (!name) throw new Error("A name needs a letter or a digit.");
  if (name === sketch.name) return name;
  if (isTaken(name)) throw new Error(`There is a sketch called “${name}” already.`);
  originals.remove(name);
  store({ name, original: sketch.original }, text);
  forget(sketch.name);
  return name;
}

/** Lists the examples and every draft, and selects `current`. */
export function fillMenu(menu: HTMLSelectElement, current: string): void {
  const edited = drafts.names;
  const own = edited.filter((name) => builtIn(name) === undefined);
  const names = new Set([NEW, ...own, ...sources.keys(), ...edited, current]);
  const options = [...names].map((name) => {
    const label = name === NEW ? "First sketch" : name;
    return new Option(
      edited.includes(name) && !own.includes(name) ? `${label} (edited)` : label,
      name,
    );
  });
  menu.replaceChildren(...options);
  menu.value = current;
}
