// What things are called on the page.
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

export function describeGoal(goal: Entry): string {
  if (goal.label) return goal.label;
  const { kind, tag, by, count = 1, seconds, avoid } = goal;
  const several = count === "all" ? "every " : count > 1 ? `${count} × ` : "";
  const what = tag === undefined && !several ? "anything" : several + (tag ?? "body");
  const time = seconds ? ` for ${seconds} s` : "";
  if (kind === "hit") return `${avoid ? "Don’t hit" : "Hit"} ${what}${by ? ` with ${by}` : ""}`;
  if (kind === "above") return `${avoid ? "Don’t keep" : "Keep"} ${what} above the line${time}`;
  return avoid ? `Keep ${what} out` : `Bring ${what} here${time}`;
}

export function nameOf(plan: Plan, item: Item): string {
  const entry = entryOf(plan, item);
  const number = item.index + 1;
  if (item.list === "goals") return `Goal: ${describeGoal(entry)}`;
  if (item.list !== "bodies") return `${spelled(entry.kind)} ${number}`;
  if (isAnchor(entry)) return "Background";
  const form = entry.kind ?? (entry.shapes?.length === 1 ? entry.shapes[0].kind : "body");
  const kind = isObject(entry) && form === "links" ? "Chain" : spelled(form);
  return entry.tag === undefined ? `${kind} ${number}` : `${kind} “${entry.tag}”`;
}

/** Has a refusal name the thing as the page does, in place of its path in the file. */
export function inOwnWords<T>(plan: Plan, load: () => T): T {
  try {
    return load();
  } catch (cause) {
    const [start, list, index, path] =
      /^(bodies|joints|fields|goals)\[(\d+)\]([^ ]*): /.exec((cause as Error).message) ?? [];
    if (!start) throw cause;
    const option = path
      .replaceAll(/\.shapes\[\d+\]/g, "")
      .split(".")
      .filter(Boolean)
      .map(spelled)
      .join(" ")
      .toLowerCase();
    const name = nameOf(plan, { list: list as List, index: Number(index) });
    throw new Error(
      `${name}: ${option && `${option} `}${(cause as Error).message.slice(start.length)}`,
      { cause },
    );
  }
}

/** Why a goal cannot be met as the level stands. */
export function doubtAbout({ plan, world }: Scene): string | undefined {
  const tags = new Set(world.bodies.map(({ tag }) => tag));
  const missing = plan.goals
    .flatMap(({ tag, by }) => [tag, by])
    .find((tag) => tag !== undefined && !tags.has(tag));
  return missing === undefined ? undefined : `A goal names “${missing}”, but no body has that tag.`;
}
