// The level being edited. The engine checks every edit, so what the editor holds always loads.
import type { Body, World } from "prall";
import { loadLevel, saveLevel } from "prall/level";

/** The options of one thing in a level. `loadLevel` checks them before they count. */
// oxlint-disable-next-line typescript/no-explicit-any -- edited by name, across thirty kinds
export type Entry = Record<string, any>;

export const LISTS = ["bodies", "joints", "fields", "goals"] as const;
export type List = (typeof LISTS)[number];

/** A level as `saveLevel` writes it, but with every list, and joints that name bodies by position. */
export type Plan = Entry & Record<List, Entry[]>;

export interface Item {
  list: List;
  index: number;
}

export interface Scene {
  plan: Plan;
  /** The plan, loaded and never stepped. */
  world: World;
  bodies: Body[];
}

export const entryOf = (plan: Plan, { list, index }: Item): Entry => plan[list][index];
export const endsOf = (joint: Entry): string[] => (joint.kind === "grab" ? ["body"] : ["a", "b"]);

export function includes(items: readonly Item[], { list, index }: Item): boolean {
  return items.some((item) => item.list === list && item.index === index);
}

export function itemsOf(plan: Plan, lists: readonly List[] = LISTS): Item[] {
  return lists.flatMap((list) => plan[list].map((_, index) => ({ list, index })));
}

export function add(plan: Plan, list: List, entry: Entry): Item {
  return { list, index: plan[list].push(entry) - 1 };
}

export function previewOf(plan: Plan): Scene {
  const world = loadLevel(plan);
  return { plan, world, bodies: world.bodies };
}

/** Gives the scene and its text in one fixed form, however the level was written. */
export function readScene(source: string | object): Scene & { text: string } {
  const world = loadLevel(source);
  const text = JSON.stringify(saveLevel(world));
  const plan: Plan = { bodies: [], joints: [], fields: [], goals: [], ...JSON.parse(text) };
  const positions = new Map(plan.bodies.map(({ tag }, index) => [tag, index]));
  for (const joint of plan.joints) {
    for (const end of endsOf(joint)) joint[end] = positions.get(joint[end]) ?? joint[end];
  }
  return { plan, world, bodies: world.bodies, text };
}

export function titleOf(level: Entry | null): string {
  return typeof level?.data?.title === "string" ? level.data.title : "";
}

/** What a joint holds on to where there is no body. */
export function isAnchor(body: Entry): boolean {
  return body.type === "static" && !body.shapes?.length && !body.tag && body.data === undefined;
}
