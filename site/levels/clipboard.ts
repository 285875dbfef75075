// Deleting, copying and pasting, which change the positions by which bodies are named.
import type { Point } from "prall";
import { indicesOf, jointsWithin, place } from "./edits.ts";
import { plus } from "./geometry.ts";
import { background, moveFixedEnds } from "./joints.ts";
import { adoptLiquids, withEmptiedDropped } from "./liquids.ts";
import { type Entry, type Item, LISTS, type List, PART_KEYS, type Plan } from "./scene.ts";
import { add, endsOf, heldEndsOf, isAnchor } from "./scene.ts";

/** A joint may have been copied without a body that it holds. That body is then in `outside`, at −1 − its number. */
export type Copied = Plan & { outside: Entry[] };

/** `loose` is what the end of a chain becomes when its body has no new position. */
function renumberBodies(
  bodies: Entry[],
  to: (index: number) => number | undefined,
  loose: string,
): void {
  for (const body of bodies) {
    for (const end of heldEndsOf(body)) {
      body[end] = to(body[end]) ?? loose;
      if (body[end] === loose) delete body[PART_KEYS[end]];
    }
    if (body.ignore) body.ignore = body.ignore.flatMap((index: number) => to(index) ?? []);
  }
}

/** A body takes its joints with it, the last joint its anchor, and the last part its liquid. */
export function remove(plan: Plan, items: readonly Item[]): Item[] {
  const gone = indicesOf(items, "bodies");
  const bodiesOf = (joint: Entry): number[] => endsOf(joint).map((end) => joint[end]);
  const held = plan.joints.flatMap(bodiesOf);
  withEmptiedDropped(plan, () => {
    for (const list of LISTS.filter((each) => each !== "bodies")) {
      const indices = indicesOf(items, list);
      plan[list] = plan[list].filter((_, index) => !indices.has(index));
    }
  });
  plan.joints = plan.joints.filter((joint) => !bodiesOf(joint).some((index) => gone.has(index)));
  const stillHeld = new Set(plan.joints.flatMap(bodiesOf));
  for (const index of held)
    if (isAnchor(plan.bodies[index]) && !stillHeld.has(index)) gone.add(index);

  const kept = [...plan.bodies.keys()].filter((index) => !gone.has(index));
  const positions = new Map(kept.map((index, position) => [index, position]));
  plan.bodies = kept.map((index) => plan.bodies[index]);
  renumberBodies(plan.bodies, (index) => positions.get(index), "free");
  for (const joint of plan.joints)
    for (const end of endsOf(joint)) joint[end] = positions.get(joint[end]);
  return [];
}

/** The items, with the joints between them, as a plan of their own. */
export function copy(plan: Plan, items: readonly Item[]): Copied {
  const chosen = (list: List): Entry[] => [...indicesOf(items, list)].map((at) => plan[list][at]);
  const indices = indicesOf(items, "bodies");
  const within = jointsWithin(plan, indices);
  for (const joint of within) for (const end of endsOf(joint)) indices.add(joint[end]);
  const order = [...indices].toSorted((a, b) => a - b);
  const copied: Copied = structuredClone({
    bodies: order.map((index) => plan.bodies[index]),
    joints: [...new Set([...within, ...chosen("joints")])],
    fields: chosen("fields"),
    goals: chosen("goals"),
    liquidParts: chosen("liquidParts"),
    fluids: plan.fluids,
    materials: plan.materials,
    outside: [],
  });
  const positions = new Map(order.map((index, position) => [index, position]));
  renumberBodies(copied.bodies, (index) => positions.get(index), "fixed");
  for (const joint of copied.joints) {
    for (const end of endsOf(joint)) {
      joint[end] =
        positions.get(joint[end]) ?? -copied.outside.push(structuredClone(plan.bodies[joint[end]]));
    }
  }
  return copied;
}

function findAgain(plan: Plan, body: Entry, joint: Entry): number {
  if (isAnchor(body)) return background(plan);
  const keyOf = ({ ignore: _ignore, a: _a, b: _b, ...rest }: Entry): string => JSON.stringify(rest);
  const index = plan.bodies.findIndex((each) => keyOf(each) === keyOf(body));
  if (index >= 0) return index;
  throw new Error(
    `The ${joint.kind} cannot be pasted, since a body that it held has been changed or deleted.`,
  );
}

export function paste(plan: Plan, copied: Copied, by: Point): Item[] {
  const part = structuredClone(copied);
  const to = (point: Point): Point => plus(point, by);
  const loose = new Set(part.joints.filter((joint) => endsOf(joint).some((end) => joint[end] < 0)));
  const homes = new Map<number, number>();
  for (const joint of loose) {
    for (const end of endsOf(joint))
      if (joint[end] < 0)
        homes.set(joint[end], findAgain(plan, part.outside[-1 - joint[end]], joint));
  }
  const first = plan.bodies.length;
  for (const joint of part.joints) {
    if (!loose.has(joint)) moveFixedEnds(part, joint, to);
    for (const end of endsOf(joint)) joint[end] = homes.get(joint[end]) ?? joint[end] + first;
  }
  renumberBodies(part.bodies, (index) => index + first, "fixed");
  adoptLiquids(plan, part);
  plan.materials = { ...part.materials, ...plan.materials };
  return LISTS.flatMap((list) =>
    part[list].flatMap((entry) => {
      const item = add(plan, list, entry);
      if (list === "joints") return loose.has(entry) ? [item] : [];
      if (isAnchor(entry)) return [];
      place(list, entry, to);
      return [item];
    }),
  );
}
