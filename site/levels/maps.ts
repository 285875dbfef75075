// Turns files from Tiled or LDtk into a level, after asking what is solid.
import { World } from "prall";
import { type LoadedMap, type MapOptions, loadLdtk, loadTiled } from "prall/import";
import { saveLevel } from "prall/level";
import { mount } from "../dom.ts";

const MARKUP = `
  <form method="dialog">
    <h2></h2>
    <label class="level">Level <select></select></label>
    <fieldset><legend>What is solid?</legend></fieldset>
    <button value="open" class="primary">Open</button>
    <button value="">Cancel</button>
  </form>`;
/** Names that are ticked at first. */
const LIKELY = /ground|solid|wall|colli|platform|terrain|floor/i;

interface Choice {
  solid: string[];
  level: string | undefined;
}

const baseName = (path: string): string => path.replace(/^.*[\\/]/, "").toLowerCase();
const isLdtk = (name: string): boolean => /\.ldtk$/i.test(name);

/** The name of the map among some files, if there is one. Tiled's JSON has layers, and a level has none. */
export function mapAmong(texts: ReadonlyMap<string, string>): string | undefined {
  const isTiledJson = (text: string): boolean =>
    /"tilesets"\s*:/.test(text) && !/"bodies"\s*:/.test(text);
  return [...texts].find(
    ([name, text]) => /\.(tmx|tmj|ldtk)$/i.test(name) || isTiledJson(text),
  )?.[0];
}

function levelsIn(text: string): { identifier: string; iid: string }[] {
  const { levels = [], worlds = [] } = JSON.parse(text);
  return [levels, ...worlds.map((world: { levels: unknown }) => world.levels)].flat();
}

function ask(
  title: string,
  names: string[],
  levels: ReturnType<typeof levelsIn>,
): Promise<Choice | undefined> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const find = mount(dialog, MARKUP);
  const menu = find<HTMLSelectElement>("select");
  dialog.ariaLabel = find("h2").textContent = `Open ${title}`;
  dialog.className = "map-choice";
  find(".level").hidden = levels.length < 2;
  menu.append(...levels.map(({ identifier, iid }) => new Option(identifier, iid)));
  const boxes = names.map((name) => {
    const checked = LIKELY.test(name) || names.length === 1;
    const box = Object.assign(document.createElement("input"), { type: "checkbox", checked });
    find("fieldset").appendChild(document.createElement("label")).append(box, name);
    return box;
  });
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = (): void => {
      dialog.remove();
      const solid = names.filter((_, at) => boxes[at].checked);
      resolve(
        dialog.returnValue === "open" ? { solid, level: menu.value || undefined } : undefined,
      );
    };
  });
}

/** Gives `undefined` if the user cancels. A browser tells no folders, so files are found by name alone. */
export async function levelFromMap(
  name: string,
  texts: ReadonlyMap<string, string>,
): Promise<object | undefined> {
  const byName = new Map([...texts].map(([path, text]) => [baseName(path), text]));
  const read = (path: string): string => {
    const text = byName.get(baseName(path));
    if (text === undefined) throw new Error("choose it together with the map");
    return text;
  };
  const load = (world: World, solid: MapOptions["solid"], level?: string): Promise<LoadedMap> =>
    isLdtk(name)
      ? loadLdtk(world, name, { read, solid, level })
      : loadTiled(world, name, { read, solid });
  const names = new Set<string>();
  const { tileSize } = await load(new World(), (each) => !names.add(each));
  // LDtk's values also go by their numbers and their full names.
  const offered = [...names].filter((each) => each && !(isLdtk(name) && /^\d+$|\./.test(each)));
  const choice = await ask(name, offered, isLdtk(name) ? levelsIn(read(name)) : []);
  if (!choice) return undefined;
  const world = new World({ pixelsPerMeter: tileSize.x });
  const map = await load(world, (each) => choice.solid.includes(each), choice.level);
  const objects = map.objects.filter(({ body }) => !body);
  world.data = {
    title: name.replace(/\.\w+$/, ""),
    ...map.data,
    ...(objects.length > 0 && { objects }),
  };
  return saveLevel(world);
}
