import { EARTH_GRAVITY } from "../../physics/helpers.ts";
import {
  type Body,
  type BodyOptions,
  type GeometryOptions,
  type Hinge,
  type World,
  createActor,
} from "../../physics/index.ts";
import { Breakable, living } from "./assembly.ts";
import { Order, PLACE_NAMES, type PartOptions, type PlaceOptions, createParts } from "./parts.ts";

/** One side of a ragdoll. @inline */
type Side = "left" | "right";
/** The name of one of a ragdoll's bodies. */
export type RagdollPart =
  "hips" | "chest" | "head" | `${Side}${"Arm" | "Forearm" | "Thigh" | "Shin"}`;

/** `x` and `y` are half-way between its soles and its crown. */
export interface RagdollOptions extends PlaceOptions, PartOptions {
  /** From its soles to its crown. Default 1.8 m. */
  height?: number | undefined;
  /** Friction in its joints, from 0 (limp) to 1 (it holds its pose on Earth). Default 0.02. */
  tension?: number | undefined;
  /** A limb comes off at this force. Default `null`, for never. */
  breakForce?: number | null | undefined;
}

type Pair = readonly [number, number];

/** In heights from its middle, with y down. A bone turns about `pin` on its parent. */
interface Bone {
  name: RagdollPart;
  from: Pair;
  to: Pair;
  radius: number;
  joint?: { parent: RagdollPart; pin: Pair; range: Pair };
}

function limbs(side: Side): Bone[] {
  const sign = side === "left" ? -1 : 1;
  const limb = (
    name: RagdollPart,
    parent: RagdollPart,
    from: Pair,
    to: Pair,
    radius: number,
    [outwards, inwards]: Pair,
  ): Bone => {
    const pin = [sign * from[0], from[1]] as const;
    const range: Pair = sign > 0 ? [-outwards, inwards] : [-inwards, outwards];
    return { name, from: pin, to: [sign * to[0], to[1]], radius, joint: { parent, pin, range } };
  };
  return [
    limb(`${side}Arm`, "chest", [0.095, -0.28], [0.155, -0.13], 0.03, [2.4, 0.3]),
    limb(`${side}Forearm`, `${side}Arm`, [0.155, -0.13], [0.19, 0.04], 0.026, [2, 1.2]),
    limb(`${side}Thigh`, "hips", [0.046, 0.02], [0.06, 0.25], 0.04, [1.3, 0.4]),
    limb(`${side}Shin`, `${side}Thigh`, [0.06, 0.25], [0.07, 0.467], 0.033, [0.1, 2]),
  ];
}

/** It is seen from the front, so that its limbs can meet each other and need no layer. */
function skeleton(): Bone[] {
  return [
    { name: "hips", from: [0, -0.08], to: [0, -0.02], radius: 0.072 },
    {
      name: "chest",
      from: [0, -0.25],
      to: [0, -0.17],
      radius: 0.082,
      joint: { parent: "hips", pin: [0, -0.12], range: [-0.5, 0.5] },
    },
    {
      name: "head",
      from: [0, -0.415],
      to: [0, -0.415],
      radius: 0.085,
      joint: { parent: "chest", pin: [0, -0.33], range: [-0.6, 0.6] },
    },
    ...limbs("left"),
    ...limbs("right"),
  ];
}

/** The torque of a joint at full tension, over weight × height. It lets the doll stand. */
const FULL_TENSION = 0.1;

/** A figure of eleven bodies on hinges with limits. */
export class Ragdoll extends Breakable {
  /** @internal */
  static readonly kind = "prall/ragdoll";
  /** @internal */
  declare readonly setup: {
    parts: Record<RagdollPart, Body>;
    hinges: readonly Hinge[];
    breakForce: number;
    recipe: object;
  };
  /** Its bodies by name, with any that have been destroyed. */
  readonly parts: Readonly<Record<RagdollPart, Body>>;

  /** @internal */
  constructor(origin: never) {
    super(origin);
    this.parts = this.setup.parts;
  }

  /** The parts that are left. */
  get bodies(): Body[] {
    return living(Object.values(this.parts));
  }

  /** The hinges that are left. */
  get joints(): Hinge[] {
    return living(this.setup.hinges);
  }

  /** The options that it was made with. */
  toOptions(): RagdollOptions {
    return { ...this.setup.recipe, data: this.bodies[0]?.data } as RagdollOptions;
  }

  /** @internal */
  override afterStep(): void {
    if (this.bodies.length === 0) this.destroy();
    else this.breakWorst(this.joints, this.setup.breakForce);
  }
}

/** Puts a standing ragdoll into a world. */
export function createRagdoll(world: World, options: RagdollOptions = {}): Ragdoll {
  const names = [...PLACE_NAMES, "height", "tension", "breakForce"];
  const order = new Order("createRagdoll", world, options, names);
  const height = order.length("height", 1.8 * world.pixelsPerMeter);
  const tension = order.between("tension", 0.02, 0, 1);
  const breakForce = order.bound("breakForce");
  const { at, hand } = order.frame();
  const bones = skeleton();

  const plan = bones.map(({ from, to, radius }): BodyOptions => {
    const half = {
      x: (height * (to[0] - from[0])) / 2,
      y: (hand * height * (to[1] - from[1])) / 2,
    };
    const form: GeometryOptions =
      half.y === 0
        ? { kind: "circle", radius: radius * height }
        : { kind: "capsule", from: { x: -half.x, y: -half.y }, to: half, radius: radius * height };
    const middle = at((height * (from[0] + to[0])) / 2, (height * (from[1] + to[1])) / 2);
    return { ...order.common, ...middle, shapes: [{ ...form, ...order.surface }] };
  });
  const bodies = createParts(order, plan, bones.length - 1);
  const named = bones.map(({ name }, index) => [name, bodies[index]]);
  const parts = Object.fromEntries(named) as Record<RagdollPart, Body>;

  const weight =
    bodies.reduce((sum, { mass }) => sum + mass, 0) * EARTH_GRAVITY * world.pixelsPerMeter;
  const maxTorque = tension * FULL_TENSION * weight * height;
  const hinges = bones.flatMap(({ name, joint }) => {
    if (!joint) return [];
    const [one, other] = [hand * joint.range[0], hand * joint.range[1]];
    return world.hinge(parts[joint.parent], parts[name], {
      anchor: at(height * joint.pin[0], height * joint.pin[1]),
      limits: { min: Math.min(one, other), max: Math.max(one, other) },
      motor: tension > 0 ? { speed: 0, maxTorque } : null,
    });
  });
  return createActor(world, Ragdoll, { parts, hinges, breakForce, recipe: order.recipe });
}
