// What things are called on the page.
import { fluidsOf } from "prall/fluid";
import { partsOf } from "./liquids.ts";
import {
  type Entry,
  type Item,
  type List,
  type Plan,
  type Scene,
  entryOf,
  isAnchor,
  isObject,
} from "./scene.ts";

/** "groundFriction" gives "Ground friction". */
export function spelled(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll(/[A-Z]/g, " $&").toLowerCase();
}

function describeFill({ tag, count = 1, avoid }: Entry, time: string): string {
  const particles = `${count} particles${tag === undefined ? "" : ` of ${tag}`}`;
  const what =
    count === 1 ? (tag ?? "liquid") : count === "all" ? `all ${tag ?? "liquid"}` : particles;
  if (!avoid) return `Bring ${what} here${time}`;
  return count === 1 ? `Keep ${what} out` : `Don’t let ${what} in`;
}

export function describeGoal(goal: Entry): string {
  if (goal.label) return goal.label;
  const { kind, tag, by, count = 1, seconds, avoid } = goal;
  const several = count === "all" ? "every " : count > 1 ? `${count} × ` : "";
  const what = tag === undefined && !several ? "anything" : several + (tag ?? "body");
  const time = seconds ? ` for ${seconds} s` : "";
  if (kind === "fill") return describeFill(goal, time);
  if (kind === "hit") return `${avoid ? "Don’t hit" : "Hit"} ${what}${by ? ` with ${by}` : ""}`;
  if (kind === "above") return `${avoid ? "Don’t keep" : "Keep"} ${what} above the line${time}`;
  return avoid ? `Keep ${what} out` : `Bring ${what} here${time}`;
}

export function liquidName({ fluids }: Plan, index: number): string {
  const { tag } = fluids[index];
  return `Liquid ${index + 1}${tag === undefined ? "" : ` “${tag}”`}`;
}

/** Its liquid is named only where there are several. */
export function partName(plan: Plan, part: Entry): string {
  if (part.kind === "particles") return liquidName(plan, part.fluid);
  const name = `${spelled(part.kind)} ${partsOf(plan, part.fluid, part.kind).indexOf(part) + 1}`;
  if (plan.fluids.length === 1) return name;
  return `${name} of ${plan.fluids[part.fluid].tag ?? `liquid ${part.fluid + 1}`}`;
}

export function nameOf(plan: Plan, item: Item): string {
  const entry = entryOf(plan, item);
  const number = item.index + 1;
  if (item.list === "goals") return `Goal: ${describeGoal(entry)}`;
  if (item.list === "liquidParts") return partName(plan, entry);
  if (item.list !== "bodies") return `${spelled(entry.kind)} ${number}`;
  if (isAnchor(entry)) return "Background";
  const form = entry.kind ?? (entry.shapes?.length === 1 ? entry.shapes[0].kind : "body");
  const kind = isObject(entry) && form === "links" ? "Chain" : spelled(form);
  return entry.tag === undefined ? `${kind} ${number}` : `${kind} “${entry.tag}”`;
}

/** The thing at the start of a path in the file, and the rest of that path. */
function ownerOf(plan: Plan, list: string, index: number, path: string): [string, string] {
  if (list !== "fluids") return [nameOf(plan, { list: list as List, index }), path];
  const [, kind, at, rest] = /^\.(pool|tap|drain)s\[(\d+)\](.*)/.exec(path) ?? [];
  if (!kind) return [liquidName(plan, index), path];
  return [partName(plan, partsOf(plan, index, kind)[Number(at)]), rest];
}

/** Has a refusal name the thing as the page does, in place of its path in the file. */
export function inOwnWords<T>(plan: Plan, load: () => T): T {
  try {
    return load();
  } catch (cause) {
    const [start, list, index, path] =
      /^(bodies|joints|fields|fluids|goals)\[(\d+)\]([^ ]*): /.exec((cause as Error).message) ?? [];
    if (!start) throw cause;
    const [name, rest] = ownerOf(plan, list, Number(index), path);
    const option = rest
      .replaceAll(/\.shapes\[\d+\]/g, "")
      .split(".")
      .filter(Boolean)
      .map(spelled)
      .join(" ")
      .toLowerCase();
    throw new Error(
      `${name}: ${option && `${option} `}${(cause as Error).message.slice(start.length)}`,
      { cause },
    );
  }
}

function doubtAboutFill({ tag, count, area, avoid }: Entry, { world }: Scene): string | undefined {
  const liquids = fluidsOf(world).filter((liquid) => tag === undefined || liquid.tag === tag);
  if (liquids.length === 0) {
    return tag === undefined
      ? "A goal counts liquid, but the level has none. Add a pool or a tap."
      : `A goal names “${tag}”, but no liquid has that tag.`;
  }
  if (avoid || typeof count !== "number") return undefined;
  let [held, room] = [0, 0];
  for (const { count: particles, taps, spacing } of liquids) {
    held += taps.reduce((sum, tap) => sum + (tap.open ? tap.supply : 0), particles);
    room += Math.round((area.width * area.height) / (spacing * spacing));
  }
  if (count > held) return `A goal needs ${count} particles, but pools and taps give ${held}.`;
  if (count > room) return `A goal needs ${count} particles, but its area holds about ${room}.`;
  return undefined;
}

/** Why a goal cannot be met as the level stands. */
export function doubtAbout(scene: Scene): string | undefined {
  const { plan, world } = scene;
  const tags = new Set(world.bodies.map(({ tag }) => tag));
  const missing = plan.goals
    .filter(({ kind }) => kind !== "fill")
    .flatMap(({ tag, by }) => [tag, by])
    .find((tag) => tag !== undefined && !tags.has(tag));
  if (missing !== undefined) return `A goal names “${missing}”, but no body has that tag.`;
  const fills = plan.goals.filter(({ kind }) => kind === "fill");
  return fills.map((goal) => doubtAboutFill(goal, scene)).find(Boolean);
}
