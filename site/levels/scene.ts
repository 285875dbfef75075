// The level being edited. The engine checks every edit, so what the editor holds always loads.
import type { Body, Joint, World } from "prall";
import "prall/fluid";
import { loadLevel, saveLevel } from "prall/level";
import { joinLiquids, splitLiquids } from "./liquids.ts";

/** The options of one thing in a level. `loadLevel` checks them before they count. */
// oxlint-disable-next-line typescript/no-explicit-any -- edited by name, across thirty kinds
export type Entry = Record<string, any>;

export const LISTS = ["bodies", "joints", "fields", "goals", "liquidParts"] as const;
export type List = (typeof LISTS)[number];

/**
 * A level as `saveLevel` writes it, but with every list, and with bodies named by position. Where `a` or
 * `b` is one part of an object, `partA` or `partB` says which. Its liquids are taken apart, as liquids.ts says.
 */
export type Plan = Entry & Record<List | "fluids", Entry[]>;

export interface Item {
  list: List;
  index: number;
}

export interface Scene {
  plan: Plan;
  /** The plan, loaded and never stepped. */
  world: World;
  /** All the bodies of each of the plan's, and the first of those. An object of the kit has several. */
  parts: Body[][];
  bodies: Body[];
  /** The plan's, without those inside objects. */
  joints: Joint[];
}

const OBJECTS = [
  "character",
  "vehicle",
  "ragdoll",
  "links",
  "bridge",
  "softBody",
  "terrain",
  "tileMap",
  "car",
];
export const PART_KEYS: Readonly<Record<string, string>> = {
  a: "partA",
  b: "partB",
  body: "partB",
};

export const isObject = ({ kind }: Entry): boolean => OBJECTS.includes(kind);
export const entryOf = (plan: Plan, { list, index }: Item): Entry => plan[list][index];
export const endsOf = (joint: Entry): string[] => (joint.kind === "grab" ? ["body"] : ["a", "b"]);
/** Those ends of a chain or a bridge that hang on a body. */
export const heldEndsOf = (body: Entry): string[] =>
  ["a", "b"].filter((end) => ![undefined, "fixed", "free"].includes(body[end]));

/** Each joint and chain, with each of its names for a body. */
export function tiesOf({ joints, bodies }: Pick<Plan, "joints" | "bodies">): [Entry, string][] {
  const pairs = (entries: Entry[], ends: (entry: Entry) => string[]): [Entry, string][] =>
    entries.flatMap((entry) => ends(entry).map((end): [Entry, string] => [entry, end]));
  return [...pairs(joints, endsOf), ...pairs(bodies, heldEndsOf)];
}

export function includes(items: readonly Item[], { list, index }: Item): boolean {
  return items.some((item) => item.list === list && item.index === index);
}

export function itemsOf(plan: Plan, lists: readonly List[] = LISTS): Item[] {
  return lists.flatMap((list) => plan[list].map((_, index) => ({ list, index })));
}

export function add(plan: Plan, list: List, entry: Entry): Item {
  return { list, index: plan[list].push(entry) - 1 };
}

export function levelOf(plan: Plan): object {
  const { liquidParts: _liquidParts, ...rest } = plan;
  const level = {
    ...rest,
    fluids: joinLiquids(plan),
    joints: plan.joints.map((each) => ({ ...each })),
    bodies: plan.bodies.map((each) => ({ ...each })),
  };
  for (const [entry, end] of tiesOf(level)) {
    if (entry[PART_KEYS[end]] > 0) entry[end] = { object: entry[end], part: entry[PART_KEYS[end]] };
  }
  for (const entry of [...level.joints, ...level.bodies]) {
    delete entry.partA;
    delete entry.partB;
  }
  return level;
}

export function previewOf(plan: Plan, world: World = loadLevel(levelOf(plan))): Scene {
  const parts = new Map<object, Body[]>();
  for (const body of world.bodies) {
    const owner = body.actor ?? body;
    if (!parts.has(owner)) parts.set(owner, []);
    parts.get(owner)?.push(body);
  }
  const { joints } = world;
  const all = [...parts.values()];
  return {
    plan,
    world,
    parts: all,
    bodies: all.map(([first]) => first),
    joints: joints.slice(joints.length - plan.joints.length),
  };
}

/** Gives the scene and its text in one fixed form, however the level was written. */
export function readScene(source: string | object): Scene & { text: string } {
  const world = loadLevel(source);
  const text = JSON.stringify(saveLevel(world));
  const level = { bodies: [], joints: [], fields: [], goals: [], ...JSON.parse(text) };
  const plan: Plan = { ...level, ...splitLiquids(level.fluids) };
  const positions = new Map(plan.bodies.map(({ tag }, index) => [tag, index]));
  const positionOf = (named: unknown): unknown =>
    typeof named === "string" ? positions.get(named) : named;
  for (const [entry, end] of tiesOf(plan)) {
    const { object = positionOf(entry[end]), part } = entry[end];
    Object.assign(entry, { [end]: object }, part && { [PART_KEYS[end]]: part });
  }
  for (const body of plan.bodies) if (body.ignore) body.ignore = body.ignore.map(positionOf);
  // An object that could not be saved as itself has become several bodies.
  const scene = previewOf(plan, world);
  return { ...(scene.parts.length === plan.bodies.length ? scene : previewOf(plan)), text };
}

export function titleOf(level: Entry | null): string {
  return typeof level?.data?.title === "string" ? level.data.title : "";
}

/** What a joint holds on to where there is no body. */
export function isAnchor(body: Entry): boolean {
  return body.type === "static" && !body.shapes?.length && !body.tag && body.data === undefined;
}
