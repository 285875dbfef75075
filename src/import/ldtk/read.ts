// Finds one level of an LDtk project, and where it stands in its world.
import * as check from "../../physics/check.ts";
import type { Point } from "../../physics/index.ts";
import { listed } from "../assemble.ts";
import { type Fields, listIn, numberIn, textIn } from "../fields.ts";
import { type Reading, parseJson, refuse, resolve, within } from "../files.ts";

export interface Choice {
  level?: string | number | undefined;
  world?: string | number | undefined;
}

export interface LdtkLevel {
  /** Of the project, against which its images are resolved. */
  path: string;
  definitions: Fields;
  fields: Fields;
  /** Its top left corner, in pixels. */
  corner: Point;
}

function isChosen(entry: Fields, index: number, wanted: string | number | undefined): boolean {
  if (typeof wanted !== "string") return wanted === undefined || wanted === index;
  return [entry.identifier, entry.iid].some(
    (name) => String(name).toLowerCase() === wanted.toLowerCase(),
  );
}

const namesOf = (entries: Fields[]): string =>
  listed(entries.map((each) => textIn(each, "identifier", "")));

/** In a row or a column of levels, the file gives none of them a place. */
function cornerOf(world: Fields, index: number): Point {
  const levels = listIn(world, "levels");
  const before = (key: string): number =>
    levels.slice(0, index).reduce((sum, level) => sum + numberIn(level, key), 0);
  if (world.worldLayout === "LinearHorizontal") return { x: before("pxWid"), y: 0 };
  if (world.worldLayout === "LinearVertical") return { x: 0, y: before("pxHei") };
  return { x: numberIn(levels[index], "worldX", 0), y: numberIn(levels[index], "worldY", 0) };
}

function choose(project: Fields, { level, world }: Choice): { fields: Fields; corner: Point } {
  if (project.defs === undefined) {
    const hint = "layerInstances" in project ? ", but one of its levels; give the .ldtk file" : "";
    refuse(`this is not a project of LDtk's${hint}`);
  }
  const several = listIn(project, "worlds");
  const all = several.length > 0 ? several : [{ ...project, identifier: "World" }];
  const worlds = all.filter((each, index) => isChosen(each, index, world));
  if (worlds.length === 0)
    refuse(`it has no world ${check.describe(world)}; it has ${namesOf(all)}`);
  const found = worlds.flatMap((home) =>
    listIn(home, "levels").flatMap((fields, index) =>
      isChosen(fields, index, level ?? 0) ? [{ home, fields, index }] : [],
    ),
  );
  if (found.length === 0) {
    refuse(
      `it has no level ${check.describe(level ?? 0)}; it has ${namesOf(worlds.flatMap((each) => listIn(each, "levels")))}`,
    );
  }
  if (found.length > 1 && level !== undefined) {
    refuse(
      `the level ${check.describe(level)} is in the worlds ${namesOf(found.map(({ home }) => home))}; choose one with the option world`,
    );
  }
  return { fields: found[0].fields, corner: cornerOf(found[0].home, found[0].index) };
}

export function* readLevel(path: string, choice: Choice): Reading<LdtkLevel> {
  const contents = yield path;
  const project = within(path, () => parseJson(contents));
  const { fields, corner } = within(path, () => choose(project, choice));
  const level = {
    path,
    definitions: within(path, () => check.object("defs", project.defs)),
    fields,
    corner,
  };
  if (fields.layerInstances) return level;
  const own = resolve(
    path,
    within(path, () => textIn(fields, "externalRelPath")),
  );
  const text = yield own;
  const separate = within(own, () => parseJson(text));
  return within(own, () =>
    separate.layerInstances
      ? { ...level, fields: separate }
      : refuse("this is not a level of LDtk's"),
  );
}
