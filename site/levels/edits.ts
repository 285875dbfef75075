// What can be done to a selection.
import type { Point } from "prall";
import { areaOf, minus, placeOf, plus, tidy, tidyPoint, toWorld, turned } from "./geometry.ts";
import { isPinned, setAnchor, shiftFixedEnds, withJointsRefitted } from "./joints.ts";
import { type Entry, type Item, LISTS, type List, type Plan } from "./scene.ts";
import { add, endsOf, entryOf, isAnchor } from "./scene.ts";

function indicesOf(items: readonly Item[], list: List): Set<number> {
  return new Set(items.filter((item) => item.list === list).map(({ index }) => index));
}

/** The joints that hold nothing but these bodies and the world. */
function jointsWithin(plan: Plan, bodies: Set<number>): Entry[] {
  return plan.joints.filter((joint) => {
    const held = endsOf(joint)
      .map((end) => joint[end])
      .filter((index) => !isAnchor(plan.bodies[index]));
    return held.length > 0 && held.every((index) => bodies.has(index));
  });
}

function shift(list: List, entry: Entry, by: Point): void {
  const placed = list === "bodies" || entry.kind === "attractor" ? entry : areaOf(entry);
  if (placed) Object.assign(placed, tidyPoint(plus(placeOf(placed), by)));
  else if (entry.kind === "above") entry.y = tidy(entry.y + by.y);
}

export function move(plan: Plan, items: readonly Item[], by: Point): void {
  const bodies = indicesOf(items, "bodies");
  withJointsRefitted(plan, () => {
    for (const item of items) shift(item.list, entryOf(plan, item), by);
    if (bodies.size > 1)
      for (const joint of jointsWithin(plan, bodies)) shiftFixedEnds(plan, joint, by);
    if (bodies.size > 0) return;
    for (const index of indicesOf(items, "joints")) {
      const joint = plan.joints[index];
      if (!isPinned(joint)) shiftFixedEnds(plan, joint, by);
      else {
        const pin = plus(toWorld(plan.bodies[joint.b], joint.localAnchorB), by);
        for (const end of ["a", "b"] as const) setAnchor(plan, joint, end, pin);
      }
    }
  });
}

/** Turns the bodies among the items, by default about the mean of their origins. */
export function turn(plan: Plan, items: readonly Item[], angle: number, about?: Point): void {
  const bodies = [...indicesOf(items, "bodies")].map((index) => plan.bodies[index]);
  const mean = (axis: "x" | "y"): number =>
    bodies.reduce((sum, body) => sum + placeOf(body)[axis], 0) / bodies.length;
  const pivot = about ?? { x: mean("x"), y: mean("y") };
  withJointsRefitted(plan, () => {
    for (const body of bodies) {
      const place = tidyPoint(plus(pivot, turned(minus(placeOf(body), pivot), angle)));
      Object.assign(body, place, { angle: Number(((body.angle ?? 0) + angle).toFixed(12)) });
    }
  });
}

/** Round and slanted shapes cannot be stretched along one axis. */
export function keepsProportions(entry: Entry): boolean {
  return entry.shapes?.some((shape: Entry) => shape.radius || shape.angle) ?? false;
}

/** Stretches a body or an area along its own axes. `fixed`, in its own frame, stays where it is. */
export function resize(plan: Plan, item: Item, factor: Point, fixed: Point): void {
  const scaled = ({ x, y }: Point): Point => tidyPoint({ x: x * factor.x, y: y * factor.y });
  const stretch = (shape: Entry): void => {
    if (shape.width) shape.width = tidy(shape.width * factor.x);
    if (shape.height) shape.height = tidy(shape.height * factor.y);
  };
  const entry = entryOf(plan, item);
  const placed: Entry | undefined = item.list === "bodies" ? entry : areaOf(entry);
  if (!placed) return;
  withJointsRefitted(plan, () => {
    Object.assign(placed, tidyPoint(toWorld(placed, minus(fixed, scaled(fixed)))));
    if (item.list !== "bodies") return stretch(placed);
    for (const shape of entry.shapes ?? []) {
      stretch(shape);
      if (shape.radius) shape.radius = tidy(shape.radius * factor.x);
      if (shape.points) shape.points = shape.points.map(scaled);
      else if (shape.from) Object.assign(shape, { from: scaled(shape.from), to: scaled(shape.to) });
      else Object.assign(shape, scaled(placeOf(shape)));
    }
    for (const joint of plan.joints) {
      if (joint.kind === "gear") continue;
      if (joint.a === item.index) joint.localAnchorA = scaled(joint.localAnchorA);
      if ((joint.b ?? joint.body) === item.index) joint.localAnchorB = scaled(joint.localAnchorB);
    }
  });
}

/** A body takes its joints with it, and the last joint its anchor. */
export function remove(plan: Plan, items: readonly Item[]): Item[] {
  const gone = indicesOf(items, "bodies");
  const bodiesOf = (joint: Entry): number[] => endsOf(joint).map((end) => joint[end]);
  const held = plan.joints.flatMap(bodiesOf);
  for (const list of ["joints", "fields", "goals"] as const) {
    const indices = indicesOf(items, list);
    plan[list] = plan[list].filter((_, index) => !indices.has(index));
  }
  plan.joints = plan.joints.filter((joint) => !bodiesOf(joint).some((index) => gone.has(index)));
  const stillHeld = new Set(plan.joints.flatMap(bodiesOf));
  for (const index of held)
    if (isAnchor(plan.bodies[index]) && !stillHeld.has(index)) gone.add(index);

  const kept = [...plan.bodies.keys()].filter((index) => !gone.has(index));
  const positions = new Map(kept.map((index, position) => [index, position]));
  plan.bodies = kept.map((index) => plan.bodies[index]);
  for (const joint of plan.joints)
    for (const end of endsOf(joint)) joint[end] = positions.get(joint[end]);
  return [];
}

/** The items, with the joints between them, as a plan of their own. */
export function copy(plan: Plan, items: readonly Item[]): Plan {
  const indices = indicesOf(items, "bodies");
  const joints = structuredClone(jointsWithin(plan, indices));
  for (const joint of joints) for (const end of endsOf(joint)) indices.add(joint[end]);
  const order = [...indices];
  for (const joint of joints)
    for (const end of endsOf(joint)) joint[end] = order.indexOf(joint[end]);
  const chosen = (list: List): Entry[] => [...indicesOf(items, list)].map((at) => plan[list][at]);
  const bodies = order.map((index) => plan.bodies[index]);
  const { materials } = plan;
  return structuredClone({
    bodies,
    joints,
    fields: chosen("fields"),
    goals: chosen("goals"),
    materials,
  });
}

export function paste(plan: Plan, copied: Plan, by: Point): Item[] {
  const part = structuredClone(copied);
  for (const joint of part.joints) {
    shiftFixedEnds(part, joint, by);
    for (const end of endsOf(joint)) joint[end] += plan.bodies.length;
  }
  plan.materials = { ...part.materials, ...plan.materials };
  return LISTS.flatMap((list) =>
    part[list].flatMap((entry) => {
      const item = add(plan, list, entry);
      if (list === "joints" || isAnchor(entry)) return [];
      shift(list, entry, by);
      return [item];
    }),
  );
}

/** Goals follow a tag that no other body keeps. */
export function retag(plan: Plan, body: Entry, tag: string | undefined): void {
  const old = body.tag;
  body.tag = tag;
  if (old === undefined || tag === undefined || plan.bodies.some((other) => other.tag === old))
    return;
  for (const goal of plan.goals) {
    for (const name of ["tag", "by"]) if (goal[name] === old) goal[name] = tag;
  }
}
