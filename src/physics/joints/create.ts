import { type Body, checkBody } from "../bodies/body.ts";
import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import { PrallError } from "../error.ts";
import * as layout from "../generated/layout.ts";
import { limits } from "../limits.ts";
import { rotate } from "../trigonometry.ts";
import { type Point, distance } from "../point.ts";
import { EARTH_GRAVITY } from "../settings.ts";
import { Drive } from "./drive.ts";
import { type JointClass, type JointKind, SETTINGS, applyWrites } from "./joint.ts";
import * as kinds from "./kinds.ts";
import { checkDirection, refuseRivals } from "./settings.ts";

const TWO_ANCHORS = ["anchorA", "anchorB"];

/** Each kind's class, and the options that it takes in the world's frame. */
export const JOINT_CLASSES: Record<JointKind, readonly [JointClass, readonly string[]]> = {
  hinge: [kinds.Hinge, ["anchor"]],
  rod: [kinds.Rod, TWO_ANCHORS],
  rope: [kinds.Rope, TWO_ANCHORS],
  spring: [kinds.Spring, TWO_ANCHORS],
  slider: [kinds.Slider, ["anchor", "axis"]],
  weld: [kinds.Weld, ["anchor"]],
  wheel: [kinds.Wheel, ["anchor", "axis"]],
  gear: [kinds.Gear, []],
  pulley: [kinds.Pulley, TWO_ANCHORS],
  grab: [kinds.Grab, ["anchor"]],
  drive: [Drive, []],
};

/** A spring with a `stiffness`, `frequency` or `damping` gets nothing else by default. */
function defaultSpringiness({ stiffness, frequency, damping }: check.Unchecked): object {
  const stated = [stiffness, frequency, damping].some((value) => value !== undefined);
  return stated ? {} : { frequency: 2, dampingRatio: 0.2 };
}

/** Works out the options that were left out, or given in the world's frame, from the bodies' poses. */
function impliedOptions(
  kind: JointKind,
  a: Body,
  b: Body,
  given: check.Unchecked,
): check.Unchecked {
  const { coordinateLimit, gravity, metre } = a.engine;
  const point = (key: string, fallback?: Point): Point =>
    check.point(`${kind}: ${key}`, check.or(given[key], fallback), coordinateLimit);
  const oneAnchor = JOINT_CLASSES[kind][1].includes("anchor");
  const anchorOn = (body: Body, side: "A" | "B"): Point => {
    if (given[`localAnchor${side}`] !== undefined) return body.toWorld(point(`localAnchor${side}`));
    if (!oneAnchor) return point(`anchor${side}`, body.center);
    return point("anchor", kind === "hinge" ? undefined : b.center);
  };
  const [anchorA, anchorB] = [anchorOn(a, "A"), anchorOn(b, "B")];
  const common = {
    localAnchorA: a.toLocal(anchorA),
    localAnchorB: b.toLocal(anchorB),
    restAngle: b.angle - a.angle,
    length: distance(anchorA, anchorB),
  };
  const axis = (fallback: Point): Point =>
    rotate(checkDirection(`${kind}: axis`, check.or(given.axis, fallback)), -a.angle);
  const ratio = check.finite(`${kind}: ratio`, check.or(given.ratio, 1));
  const maxForce = 1000 * b.mass * EARTH_GRAVITY * metre;
  switch (kind) {
    case "spring":
      return { ...common, ...defaultSpringiness(given) };
    case "slider":
      return { ...common, localAxis: axis({ x: 1, y: 0 }) };
    case "wheel": {
      const down = gravity.x === 0 && gravity.y === 0 ? { x: 0, y: 1 } : gravity;
      return { ...common, localAxis: axis(down), spring: { frequency: 2, dampingRatio: 0.7 } };
    }
    case "gear":
      return { ratio, restAngle: a.angle + ratio * b.angle };
    case "pulley": {
      const length =
        distance(anchorA, point("groundA")) + ratio * distance(anchorB, point("groundB"));
      return { ...common, ratio, length: Math.abs(length) };
    }
    case "grab":
      return {
        ...common,
        target: anchorB,
        maxForce,
        ...(given.stiffness === undefined && { frequency: 5 }),
        ...(given.damping === undefined && { dampingRatio: 1 }),
      };
    case "drive": {
      const moves = [given.vx, given.vy, given.angularVelocity].some(
        (value) => value !== undefined,
      );
      const target = moves ? null : { ...a.toLocal(b), angle: common.restAngle };
      return { target, maxForce, maxTorque: maxForce * metre };
    }
    default:
      return common;
  }
}

function checkBodies(
  engine: Engine,
  kind: JointKind,
  first: unknown,
  second: unknown,
): [Body, Body] {
  if (kind === "grab") {
    const body = checkBody("grab: body", first, engine);
    return [body, body];
  }
  const a = checkBody(`${kind}: a`, first, engine);
  const b = checkBody(`${kind}: b`, second, engine);
  if (a === b) throw new PrallError("invalid-argument", `${kind}: b must be another body than a`);
  return [a, b];
}

export function createJoint<T extends kinds.Joint>(
  engine: Engine,
  kind: T["kind"],
  first: unknown,
  second: unknown,
  options: unknown,
): T {
  const [a, b] = checkBodies(engine, kind, first, second);
  const [Kind, placing] = JOINT_CLASSES[kind];
  const known = [
    ...placing,
    ...Object.keys(SETTINGS[kind]),
    ...(a === b ? [] : ["collide"]),
    "data",
  ];
  const given = check.options(`${kind}: `, check.or(options, {}), known);
  refuseRivals(`${kind}: `, given);
  const implied = impliedOptions(kind, a, b, given);
  const writes = Object.entries(SETTINGS[kind]).flatMap(([key, setting]) => {
    const value = check.or(given[key], implied[key]);
    return value === undefined ? [] : setting.check(`${kind}: ${key}`, value, engine.metre);
  });
  const collide = check.boolean(`${kind}: collide`, check.or(given.collide, false));
  if (engine.roster.joints.size >= limits.joints) {
    throw new PrallError("limit", `${kind}: a world can have ${limits.joints} joints`);
  }
  engine.beginEdit(kind);

  const { space } = engine;
  const { data } = given;
  return engine.edit((core) => {
    const holder = a === b ? space.word(engine.root, layout.World_ground) : a.address;
    const address = core.createJoint(layout.JointKind_names.indexOf(kind), holder, b.address);
    const joint = new Kind(address, space.number(address, layout.Joint_id), a, b) as T;
    joint.data = data;
    engine.ownRoster().joints.set(joint.id, joint);
    space.setFlag(address, layout.Joint_collide, collide);
    core.refilterJoined(address);
    applyWrites(engine, address, writes);
    return joint;
  });
}
