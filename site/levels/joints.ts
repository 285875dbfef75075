// Making joints, and keeping them at ease while their bodies are edited.
import type { Point } from "prall";
import { distance, plus, tidy, tidyPoint, toLocal, toWorld } from "./geometry.ts";
import { type Entry, type Item, type Plan, add, isAnchor } from "./scene.ts";

export const isPinned = ({ kind }: Entry): boolean =>
  ["hinge", "weld", "slider", "wheel"].includes(kind);

/** Where `a` or `b` is left out, the joint holds on to the world. */
export function addJoint(plan: Plan, joint: Entry): Item {
  if (joint.a === joint.b) throw new Error("A joint needs two bodies, or one and the background.");
  const anchor = (): number => {
    const found = plan.bodies.findIndex(isAnchor);
    return found >= 0 ? found : add(plan, "bodies", { type: "static" }).index;
  };
  return add(plan, "joints", { ...joint, a: joint.a ?? anchor(), b: joint.b ?? anchor() });
}

function spanOf({ bodies }: Plan, { a, b, localAnchorA, localAnchorB }: Entry): number {
  return distance(toWorld(bodies[a], localAnchorA), toWorld(bodies[b], localAnchorB));
}

export function setAnchor(plan: Plan, joint: Entry, end: "a" | "b", point: Point): void {
  const name = end === "a" ? "localAnchorA" : "localAnchorB";
  joint[name] = tidyPoint(toLocal(plan.bodies[joint[end]], point));
}

function refit(before: Plan, plan: Plan, index: number): void {
  const [old, joint] = [before.joints[index], plan.joints[index]];
  const [a, b] = [plan.bodies[joint.a], plan.bodies[joint.b]];
  if (isPinned(joint)) {
    // The pin stays on the body that it carries, such as a wheel.
    if (b.type === "static" && a.type !== "static")
      setAnchor(plan, joint, "b", toWorld(a, joint.localAnchorA));
    else setAnchor(plan, joint, "a", toWorld(b, joint.localAnchorB));
  }
  if (joint.kind === "rope" || joint.kind === "spring") {
    // A slack rope stays as slack, and a stretched spring as stretched.
    joint.length = tidy(Math.max(0, old.length + spanOf(plan, joint) - spanOf(before, old)));
  } else {
    delete joint.length;
  }
  if (joint.kind === "gear") delete joint.restAngle;
}

/** Makes a change of poses or anchors, without which a joint would yank its bodies back on play. */
export function withJointsRefitted(plan: Plan, change: () => void): void {
  const before = structuredClone(plan);
  change();
  const footing = ({ bodies, joints }: Plan, index: number): string => {
    const { a, b, localAnchorA, localAnchorB, groundA, groundB } = joints[index];
    const poses = [bodies[a], bodies[b]].map(({ x = 0, y = 0, angle = 0 }) => [x, y, angle]);
    return JSON.stringify([poses, localAnchorA, localAnchorB, groundA, groundB]);
  };
  for (const [index, joint] of plan.joints.entries()) {
    if (joint.kind === "grab" || footing(before, index) === footing(plan, index)) continue;
    refit(before, plan, index);
  }
}

/** Shifts the parts of a joint that are fixed in the world, and not on a body. */
export function shiftFixedEnds(plan: Plan, joint: Entry, by: Point): void {
  for (const name of ["groundA", "groundB", "target"]) {
    if (joint[name]) joint[name] = tidyPoint(plus(joint[name], by));
  }
  for (const [end, name] of [
    ["a", "localAnchorA"],
    ["b", "localAnchorB"],
  ] as const) {
    const body = plan.bodies[joint[end]];
    if (!joint[name] || !body || !isAnchor(body)) continue;
    setAnchor(plan, joint, end, plus(toWorld(body, joint[name]), by));
  }
}

/** The options of a joint that runs from one point to another. */
export function spanOptions(kind: string, from: Point, to: Point, metre: number): Entry {
  if (kind === "gear") return {};
  const anchors = { anchorA: from, anchorB: to };
  if (kind !== "pulley") return anchors;
  const y = Math.min(from.y, to.y) - 2 * metre;
  return { ...anchors, groundA: { x: from.x, y }, groundB: { x: to.x, y } };
}
