import * as check from "../check.ts";
import { BodyType_names } from "../generated/layout.ts";
import type { Point } from "../point.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { ShapeOptions, SurfaceOptions } from "../shapes/blueprint.ts";
import { type ShapeDimensions, type ShapeKind, checkAngle } from "../shapes/geometry.ts";
import { TRAIT_NAMES, type Traits, checkTraits } from "./traits.ts";

/** A static body never moves, a kinematic one moves as it is told, and a dynamic one as it is pushed. */
export type BodyType = "static" | "kinematic" | "dynamic";

/** What any body can be told besides its shapes. */
export interface MotionOptions {
  /** How it moves. Default `"dynamic"`. */
  type?: BodyType | undefined;
  /** The x of its origin. Default 0. */
  x?: number | undefined;
  /** The y of its origin. Default 0. */
  y?: number | undefined;
  /** In radians, from +x towards +y. Default 0. */
  angle?: number | undefined;
  /** The x velocity of its centre of mass. Default 0. */
  vx?: number | undefined;
  /** The y velocity of its centre of mass. Default 0. */
  vy?: number | undefined;
  /** In radians per second. Default 0. */
  angularVelocity?: number | undefined;
  /** Keeps contacts, joints and forces from turning it. Default false. */
  fixedRotation?: boolean | undefined;
  /** A factor on the world's gravity. Default 1. */
  gravityScale?: number | undefined;
  /** A rate: speed decays as e^(−drag · t). Default 0. */
  drag?: number | undefined;
  /** The same as `drag`, for its spin. Default 0. */
  angularDrag?: number | undefined;
  /** A cap on its speed. Default `null`, for none. */
  maxSpeed?: number | null | undefined;
  /** In kilograms, whatever its shapes' density. Default: theirs. */
  mass?: number | undefined;
  /** About the centre of mass. Default: that of its shapes, with its mass. */
  inertia?: number | undefined;
  /** In the body's frame. Default: that of its shapes. */
  centerOfMass?: Point | undefined;
  /** With false, it stands still and is met by nothing, until it is enabled. Default true. */
  enabled?: boolean | undefined;
  /** With false, it stays awake, and so does all that it touches. Default true. */
  canSleep?: boolean | undefined;
  /** Keeps a dynamic body's centre of mass from moving along x. Default false. */
  lockX?: boolean | undefined;
  /** The same along y. */
  lockY?: boolean | undefined;
  /** A whole number. Bodies of one group never meet. Default 0, for none. */
  group?: number | undefined;
  /** A kinematic body that gets `hit` and `separate` from static ones too. Default false. */
  seesStatic?: boolean | undefined;
  /** The rise of impulse that makes an `impact`. Default `null`, for its mass times 0.5 m/s. */
  impactThreshold?: number | null | undefined;
  /** A name to find it by, and to filter events with. */
  tag?: string | undefined;
  /** Anything of yours. prall only keeps it. */
  data?: unknown;
}

/** The options of `world.body`. */
export interface BodyOptions extends MotionOptions {
  /** May be empty, for a bare anchor. */
  shapes?: readonly ShapeOptions[] | undefined;
}

/** A body of one shape, in one flat object. `x`, `y` and `angle` place the body. */
export type ShorthandOptions<K extends ShapeKind> = MotionOptions &
  SurfaceOptions &
  ShapeDimensions[K];

export const MOTION_NAMES: readonly string[] = [
  "type",
  "x",
  "y",
  "angle",
  "vx",
  "vy",
  "angularVelocity",
  "fixedRotation",
  "gravityScale",
  "drag",
  "angularDrag",
  "maxSpeed",
  "enabled",
  ...TRAIT_NAMES,
  "tag",
  "data",
];

export interface Motion {
  type: BodyType;
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  angularVelocity: number;
  fixedRotation: boolean;
  gravityScale: number;
  drag: number;
  angularDrag: number;
  maxSpeed: number;
  enabled: boolean;
  traits: Partial<Traits>;
  tag: string | undefined;
  data: unknown;
}

export function checkSpeed(name: string, value: unknown, type: BodyType, engine: Runtime): number {
  const speed = check.finite(name, value, engine.speedLimit);
  if (speed === 0 || type !== "static") return speed;
  throw check.invalid(name, '0 for a static body (type "kinematic" moves as it is told)', value);
}

export function checkMaxSpeed(name: string, value: unknown): number {
  return value === null ? Infinity : check.nonNegative(name, value);
}

export function checkFactor(name: string, value: unknown): number {
  return check.finite(name, value, 1e6);
}

export function checkMotion(engine: Runtime, prefix: string, given: check.Unchecked): Motion {
  const { or } = check;
  const type = check.oneOf(`${prefix}type`, or(given.type, "dynamic"), BodyType_names);
  const speed = (key: string): number => checkSpeed(prefix + key, or(given[key], 0), type, engine);
  return {
    type,
    x: check.finite(`${prefix}x`, or(given.x, 0), engine.coordinateLimit),
    y: check.finite(`${prefix}y`, or(given.y, 0), engine.coordinateLimit),
    angle: checkAngle(`${prefix}angle`, or(given.angle, 0)),
    vx: speed("vx"),
    vy: speed("vy"),
    angularVelocity: speed("angularVelocity"),
    fixedRotation: check.boolean(`${prefix}fixedRotation`, or(given.fixedRotation, false)),
    gravityScale: checkFactor(`${prefix}gravityScale`, or(given.gravityScale, 1)),
    drag: check.nonNegative(`${prefix}drag`, or(given.drag, 0)),
    angularDrag: check.nonNegative(`${prefix}angularDrag`, or(given.angularDrag, 0)),
    maxSpeed: checkMaxSpeed(`${prefix}maxSpeed`, or(given.maxSpeed, null)),
    enabled: check.boolean(`${prefix}enabled`, or(given.enabled, true)),
    traits: checkTraits(prefix, given, engine.metre),
    tag: given.tag === undefined ? undefined : check.text(`${prefix}tag`, given.tag),
    data: given.data,
  };
}
