// What can be done to a selection.
import type { Point } from "prall";
import {
  ORIGIN,
  areaAround,
  areaOf,
  frameOfPart,
  minus,
  placeOf,
  plus,
  tidy,
  tidyPoint,
  toWorld,
  turned,
  velocityOf,
} from "./geometry.ts";
import { anchorOf, isPinned, moveFixedEnds, setAnchor, withJointsRefitted } from "./joints.ts";
import { placePart, setVelocity } from "./liquid-parts.ts";
import { withLoad } from "./machines.ts";
import { OBJECT_KINDS, canScale, placeObject, scaleObject } from "./objects.ts";
import {
  type Entry,
  type Item,
  type List,
  type Plan,
  endsOf,
  entryOf,
  heldEndsOf,
  isAnchor,
  isObject,
} from "./scene.ts";

type Mapping = (point: Point) => Point;

export function indicesOf(items: readonly Item[], list: List): Set<number> {
  return new Set(items.filter((item) => item.list === list).map(({ index }) => index));
}

/** The joints that hold nothing but these bodies and the world. */
export function jointsWithin(plan: Plan, bodies: Set<number>): Entry[] {
  return plan.joints.filter((joint) => {
    const held = endsOf(joint)
      .map((end) => joint[end])
      .filter((index) => !isAnchor(plan.bodies[index]));
    return held.length > 0 && held.every((index) => bodies.has(index));
  });
}

export function place(list: List, entry: Entry, to: Mapping): void {
  if (list === "bodies" && isObject(entry)) return placeObject(entry, to);
  if (list === "liquidParts") return placePart(entry, to);
  const placed = list === "bodies" || entry.kind === "attractor" ? entry : areaOf(entry);
  if (placed) Object.assign(placed, tidyPoint(to(placeOf(placed))));
  else if (entry.kind === "above") entry.y = tidy(to({ x: 0, y: entry.y }).y);
}

/** A chain's end goes along with the body that it hangs on. */
function placeAll(plan: Plan, items: readonly Item[], to: Mapping): void {
  for (const item of items) place(item.list, entryOf(plan, item), to);
  const bodies = indicesOf(items, "bodies");
  for (const [index, chain] of plan.bodies.entries()) {
    for (const end of bodies.has(index) ? [] : heldEndsOf(chain)) {
      const key = end === "a" ? "from" : "to";
      if (bodies.has(chain[end]))
        Object.assign(chain, { [key]: tidyPoint(to(chain[key])), length: undefined });
    }
  }
}

export function move(plan: Plan, chosen: readonly Item[], by: Point): void {
  const to: Mapping = (point) => plus(point, by);
  const items = withLoad(plan, chosen);
  const bodies = indicesOf(items, "bodies");
  withJointsRefitted(plan, () => {
    placeAll(plan, items, to);
    if (indicesOf(chosen, "bodies").size > 1)
      for (const joint of jointsWithin(plan, bodies)) moveFixedEnds(plan, joint, to);
    if (bodies.size > 0) return;
    for (const index of indicesOf(items, "joints")) {
      const joint = plan.joints[index];
      if (!isPinned(joint)) moveFixedEnds(plan, joint, to);
      else {
        const pin = to(anchorOf(plan, joint, "b"));
        for (const end of ["a", "b"] as const) setAnchor(plan, joint, end, pin);
      }
    }
  });
}

/** Turns the bodies and taps among the items, by default about the mean of their origins. */
export function turn(plan: Plan, chosen: readonly Item[], angle: number, about?: Point): void {
  const taps = chosen.filter((item) => entryOf(plan, item).kind === "tap");
  const origins = [...chosen.filter(({ list }) => list === "bodies"), ...taps]
    .map((item) => entryOf(plan, item))
    .map((body) => body.from ?? placeOf(body));
  const mean = (axis: "x" | "y"): number =>
    origins.reduce((sum, origin) => sum + origin[axis], 0) / origins.length;
  const pivot = about ?? { x: mean("x"), y: mean("y") };
  const items = withLoad(plan, chosen).filter(({ list }) => list === "bodies");
  withJointsRefitted(plan, () => {
    placeAll(plan, [...items, ...taps], (point) => plus(pivot, turned(minus(point, pivot), angle)));
    for (const tap of taps.map((item) => entryOf(plan, item)))
      setVelocity(tap, turned(velocityOf(tap), angle));
    for (const body of items.map((item) => entryOf(plan, item))) {
      if (!isObject(body) || OBJECT_KINDS[body.kind].turns)
        body.angle = Number(((body.angle ?? 0) + angle).toFixed(12));
    }
  });
}

/** Makes several items larger or smaller as one, about their middle. */
export function scaleTogether(plan: Plan, chosen: readonly Item[], factor: number): void {
  const items = withLoad(plan, chosen);
  const bodies = indicesOf(items, "bodies");
  const pivot =
    areaAround(
      [...bodies].map((index) => plan.bodies[index].from ?? placeOf(plan.bodies[index])),
    ) ??
    areaAround(
      [...indicesOf(items, "liquidParts")].map((at) => frameOfPart(plan.liquidParts[at])),
    ) ??
    ORIGIN;
  const to: Mapping = ({ x, y }) => ({
    x: pivot.x + factor * (x - pivot.x),
    y: pivot.y + factor * (y - pivot.y),
  });
  const lengths = new Map(jointsWithin(plan, bodies).map((joint) => [joint, joint.length]));
  withJointsRefitted(plan, () => {
    for (const item of items) stretch(plan, item, { x: factor, y: factor });
    placeAll(plan, items, to);
    for (const joint of lengths.keys()) moveFixedEnds(plan, joint, to);
  });
  for (const [joint, length] of lengths) if (joint.length) joint.length = tidy(length * factor);
}

/** Round and slanted shapes cannot be stretched along one axis. */
export function keepsProportions(entry: Entry): boolean {
  return (
    isObject(entry) || (entry.shapes?.some((shape: Entry) => shape.radius || shape.angle) ?? false)
  );
}

/** About its own origin. */
function stretch(plan: Plan, item: Item, factor: Point): void {
  const scaled = ({ x, y }: Point): Point => tidyPoint({ x: x * factor.x, y: y * factor.y });
  const stretchSides = (shape: Entry): void => {
    if (shape.width) shape.width = tidy(shape.width * factor.x);
    if (shape.height) shape.height = tidy(shape.height * factor.y);
  };
  const entry = entryOf(plan, item);
  if (entry.kind === "tap") return stretchSides(entry);
  if (item.list !== "bodies") return stretchSides(areaOf(entry) ?? {});
  if (isObject(entry)) scaleObject(entry, factor.x, plan.pixelsPerMeter ?? 1);
  for (const shape of entry.shapes ?? []) {
    stretchSides(shape);
    if (shape.radius) shape.radius = tidy(shape.radius * factor.x);
    if (shape.points) shape.points = shape.points.map(scaled);
    else if (shape.from) Object.assign(shape, { from: scaled(shape.from), to: scaled(shape.to) });
    else Object.assign(shape, scaled(placeOf(shape)));
  }
  for (const joint of plan.joints) {
    if (joint.a === item.index) joint.localAnchorA &&= scaled(joint.localAnchorA);
    if ((joint.b ?? joint.body) === item.index) joint.localAnchorB &&= scaled(joint.localAnchorB);
  }
}

/** Stretches a body or an area along its own axes. `fixed`, in its own frame, stays where it is. */
export function resize(plan: Plan, item: Item, factor: Point, fixed: Point): void {
  const entry = entryOf(plan, item);
  const scaled = ({ x, y }: Point): Point => ({
    x: fixed.x + factor.x * (x - fixed.x),
    y: fixed.y + factor.y * (y - fixed.y),
  });
  if (entry.kind === "tap") return stretch(plan, item, factor);
  const placed: Entry | undefined = item.list === "bodies" ? entry : areaOf(entry);
  if (!placed || (isObject(entry) && !canScale(entry))) return;
  withJointsRefitted(plan, () => {
    if (entry.from) placeObject(entry, scaled);
    else if (isObject(entry)) placeObject(entry, (origin) => plus(origin, scaled(ORIGIN)));
    else Object.assign(placed, tidyPoint(toWorld(placed, scaled(ORIGIN))));
    stretch(plan, item, factor);
  });
}

/** Goals follow a tag that no other body keeps. */
export function retag(plan: Plan, body: Entry, tag: string | undefined): void {
  const old = body.tag;
  body.tag = tag;
  if (old === undefined || tag === undefined || plan.bodies.some((other) => other.tag === old))
    return;
  for (const goal of plan.goals.filter(({ kind }) => kind !== "fill")) {
    for (const name of ["tag", "by"]) if (goal[name] === old) goal[name] = tag;
  }
}
