// Which of two pinned bodies carries the other, and so what goes along when one is moved.
import type { Point } from "prall";
import { areaAround, areaOf, distance, extremesOf, placeOf } from "./geometry.ts";
import { isPinned } from "./joints.ts";
import { type Entry, type Item, type Plan, isObject } from "./scene.ts";

/** How far it reaches across. What cannot move, and an object of the kit, carries any body. */
function sizeOf(body: Entry): number {
  if (body.type === "static" || isObject(body)) return Infinity;
  const area = areaAround(
    (body.shapes ?? []).flatMap((shape: Entry) => extremesOf({ x: 0, y: 0, ...shape } as never)),
  );
  return area ? Math.max(area.width, area.height) : 0;
}

/** Whether `b` is the one that is carried, in a joint at `pin`. A wheel is the round one with the pin at its middle. */
export function isCarriedSecond(kind: string, a: Entry, b: Entry, pin: Point): boolean {
  const isWheel = (body: Entry): boolean =>
    body.type !== "static" &&
    body.shapes?.[0]?.kind === "circle" &&
    distance(placeOf(body), pin) < body.shapes[0].radius / 2;
  return kind === "wheel" && isWheel(a) !== isWheel(b) ? isWheel(b) : sizeOf(b) <= sizeOf(a);
}

/** The items, with the bodies that are pinned onto them, and the goals that sit exactly on one. */
export function withLoad(plan: Plan, items: readonly Item[]): Item[] {
  const bodies = new Set(items.filter(({ list }) => list === "bodies").map(({ index }) => index));
  const loads = new Map<number, number[]>();
  for (const { kind, a, b } of plan.joints.filter(isPinned)) {
    const [carrier, load] =
      kind === "wheel" || sizeOf(plan.bodies[b]) <= sizeOf(plan.bodies[a]) ? [a, b] : [b, a];
    if (sizeOf(plan.bodies[load]) < Infinity)
      loads.set(carrier, [...(loads.get(carrier) ?? []), load]);
  }
  for (const carrier of bodies) for (const load of loads.get(carrier) ?? []) bodies.add(load);
  const marks = [...bodies]
    .map((index) => plan.bodies[index])
    .filter(({ type, shapes }) => type === "static" && shapes);
  const goals = new Set(items.filter(({ list }) => list === "goals").map(({ index }) => index));
  for (const [index, goal] of plan.goals.entries()) {
    const area = areaOf(goal);
    if (area && marks.some((body) => distance(placeOf(body), area) < 1e-5)) goals.add(index);
  }
  return [
    ...[...bodies].map((index): Item => ({ list: "bodies", index })),
    ...[...goals].map((index): Item => ({ list: "goals", index })),
    ...items.filter(({ list }) => list !== "bodies" && list !== "goals"),
  ];
}
