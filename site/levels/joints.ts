// Making joints, and keeping them at ease while their bodies are edited.
import type { Point } from "prall";
import { distance, poseAt, tidy, tidyPoint, toLocal, toWorld, turned } from "./geometry.ts";
import { type Entry, type Item, PART_KEYS, type Plan, add, isAnchor } from "./scene.ts";

export const isPinned = ({ kind }: Entry): boolean =>
  ["hinge", "weld", "slider", "wheel"].includes(kind);

/** Where `a` or `b` is left out, the joint holds on to the world. */
export function addJoint(plan: Plan, joint: Entry): Item {
  if (joint.a === joint.b) throw new Error("A joint needs two bodies, or one and the background.");
  return add(plan, "joints", {
    ...joint,
    a: joint.a ?? background(plan),
    b: joint.b ?? background(plan),
  });
}

export function background(plan: Plan): number {
  const found = plan.bodies.findIndex(isAnchor);
  return found >= 0 ? found : add(plan, "bodies", { type: "static" }).index;
}

/** Ties the ends to these bodies, which may be its own two the other way round. It stays where it is. */
export function retie(plan: Plan, joint: Entry, a: number, b: number): void {
  const old = { ...joint };
  const swaps = a === old.b && b === old.a;
  const [first, second] = swaps ? (["b", "a"] as const) : (["a", "b"] as const);
  const partAt = (end: "a" | "b", body: number): unknown =>
    old[end] === body ? old[PART_KEYS[end]] : undefined;
  Object.assign(joint, { a, b, partA: partAt(first, a), partB: partAt(second, b) });
  if (old.localAnchorA) {
    setAnchor(plan, joint, "a", anchorOf(plan, old, first));
    setAnchor(plan, joint, "b", anchorOf(plan, old, second));
  }
  const turn = (poseAt(plan, old, "a").angle ?? 0) - (poseAt(plan, joint, "a").angle ?? 0);
  if (old.localAxis) joint.localAxis = turned(old.localAxis, turn);
  if (swaps && old.groundA) Object.assign(joint, { groundA: old.groundB, groundB: old.groundA });
  if (old.kind === "pulley") delete joint.length;
  delete joint.restAngle;
}

export function anchorOf(plan: Plan, joint: Entry, end: "a" | "b"): Point {
  return toWorld(poseAt(plan, joint, end), end === "a" ? joint.localAnchorA : joint.localAnchorB);
}

function spanOf(plan: Plan, joint: Entry): number {
  return distance(anchorOf(plan, joint, "a"), anchorOf(plan, joint, "b"));
}

export function setAnchor(plan: Plan, joint: Entry, end: "a" | "b", point: Point): void {
  const name = end === "a" ? "localAnchorA" : "localAnchorB";
  joint[name] = tidyPoint(toLocal(poseAt(plan, joint, end), point));
}

function refit(before: Plan, plan: Plan, index: number): void {
  const [old, joint] = [before.joints[index], plan.joints[index]];
  const [a, b] = [plan.bodies[joint.a], plan.bodies[joint.b]];
  if (isPinned(joint)) {
    // The pin stays on the body that it carries, such as a wheel.
    if (b.type === "static" && a.type !== "static")
      setAnchor(plan, joint, "b", anchorOf(plan, joint, "a"));
    else setAnchor(plan, joint, "a", anchorOf(plan, joint, "b"));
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
  const footing = (of: Plan, index: number): string => {
    const joint = of.joints[index];
    const { localAnchorA, localAnchorB, groundA, groundB } = joint;
    const poses = ["a", "b"]
      .map((end) => poseAt(of, joint, end))
      .map(({ x = 0, y = 0, angle = 0 }) => [x, y, angle]);
    return JSON.stringify([poses, localAnchorA, localAnchorB, groundA, groundB]);
  };
  for (const [index, joint] of plan.joints.entries()) {
    if (["grab", "drive"].includes(joint.kind) || footing(before, index) === footing(plan, index))
      continue;
    refit(before, plan, index);
  }
}

/** Moves the parts of a joint that are fixed in the world, and not on a body. */
export function moveFixedEnds(plan: Plan, joint: Entry, to: (point: Point) => Point): void {
  for (const name of ["groundA", "groundB", "target"]) {
    if (joint[name] && joint.kind !== "drive") joint[name] = tidyPoint(to(joint[name]));
  }
  for (const [end, name] of [
    ["a", "localAnchorA"],
    ["b", "localAnchorB"],
  ] as const) {
    const body = plan.bodies[joint[end]];
    if (!joint[name] || !body || !isAnchor(body)) continue;
    setAnchor(plan, joint, end, to(toWorld(body, joint[name])));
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
