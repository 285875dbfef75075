// The parts of a machine, and how a design becomes bodies and joints.
import { type Body, type Hinge, type Point, type World, math } from "prall";
import { distance } from "../parts/numbers.ts";

export type Kind = "wheel" | "rod" | "ramp" | "conveyor" | "catapult";

/** Where its drag began and ended. */
export interface Part {
  kind: Kind;
  from: Point;
  to: Point;
}

export const LONGEST: Record<Kind, number> = {
  wheel: 0,
  rod: 4,
  ramp: 6.5,
  conveyor: 6.5,
  catapult: 3,
};
export const WHEEL_RADIUS = 0.6;
const WHEEL_MOTOR = { speed: 4, maxTorque: 10 };
const BELT_SPEED = 2.5; // m/s
const CATAPULT = { swing: 0.7, speed: 5, maxTorque: 2000 };
/** A machine's parts pass through each other, so that frames can be braced. */
const MACHINE = { layer: "machine", collidesWith: ["default"] };

/** The points at which other parts can be hinged to it. */
export function pinsOf({ kind, from, to }: Part): Point[] {
  if (kind === "wheel") return [to];
  return kind === "rod" ? [from, to] : [];
}

/** Gives an arm a cup, and hinges it at its other end. `side` is 1 if the cup is to the right. */
function makeCatapult(world: World, arm: Body, pivot: Point, side: number): Body {
  for (const x of [-1.2, 0]) {
    arm.addShape({ kind: "capsule", from: { x, y: 0 }, to: { x, y: -0.55 * side }, radius: 0.08 });
  }
  const limits = side < 0 ? { min: 0, max: CATAPULT.swing } : { min: -CATAPULT.swing, max: 0 };
  world.hinge(world.body({ type: "static" }), arm, { anchor: pivot, limits });
  return arm;
}

export function fireCatapult(arm: Body): void {
  const hinge = arm.joints[0] as Hinge;
  const way = hinge.limits?.min === 0 ? 1 : -1;
  hinge.motor = { speed: way * CATAPULT.speed, maxTorque: CATAPULT.maxTorque };
}

/** A part's origin is where its drag ended, and its x axis points along the drag. */
function addPart(world: World, { kind, from, to }: Part): Body {
  const place = { tag: kind, ...to, angle: math.atan2(to.y - from.y, to.x - from.x) };
  const bar = {
    ...place,
    from: { x: -distance(from, to), y: 0 },
    to: { x: 0, y: 0 },
    radius: 0.12,
  };
  const side = to.x < from.x ? -1 : 1;
  switch (kind) {
    case "wheel":
      return world.circle({ ...place, ...MACHINE, radius: WHEEL_RADIUS, friction: 1.5 });
    case "rod":
      return world.capsule({ ...bar, ...MACHINE });
    case "ramp":
      return world.capsule({ ...bar, type: "static", friction: 0 });
    case "conveyor":
      return world.capsule({
        ...bar,
        type: "static",
        friction: 2,
        surfaceSpeed: BELT_SPEED * side,
      });
    case "catapult":
      return makeCatapult(world, world.capsule({ ...bar, friction: 1 }), from, side);
  }
}

/** Parts that share a pin are hinged to the first of them. Wheels come last, to drive against it. */
export function assemble(world: World, parts: Part[], load: Body): void {
  const hubs = [{ anchor: load.center, body: load }];
  const wheels = parts.filter(({ kind }) => kind === "wheel");
  const others = parts.filter(({ kind }) => kind !== "wheel");
  for (const part of [...others, ...wheels]) {
    const body = addPart(world, part);
    const motor = part.kind === "wheel" ? WHEEL_MOTOR : null;
    for (const anchor of pinsOf(part)) {
      const hub = hubs.find((other) => distance(other.anchor, anchor) < 0.01);
      if (hub) world.hinge(hub.body, body, { anchor, motor });
      else hubs.push({ anchor, body });
    }
  }
}
