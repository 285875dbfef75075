import type { Point } from "../point.ts";

/** The range that a joint may move in: radians for a hinge, a length for the others. */
export interface JointLimits {
  min: number;
  max: number;
}

export interface TurningMotor {
  /** Of `b` against `a`, in radians per second. */
  speed: number;
  maxTorque: number;
}

export interface SlidingMotor {
  speed: number;
  maxForce: number;
}

/** Give `stiffness` or `frequency`, and `damping` or `dampingRatio`. */
export interface Springiness {
  /** Force for each unit of stretch; for a hinge, torque for each radian. */
  stiffness?: number | undefined;
  /** Force for each unit of speed. */
  damping?: number | undefined;
  /** Swings per second with the two bodies' own masses, whatever those are. */
  frequency?: number | undefined;
  /** 0 swings for ever, and 1 just does not overshoot. */
  dampingRatio?: number | undefined;
}

export interface JointSpring extends Springiness {
  /** The angle or travel that it pulls towards. Default 0. */
  rest?: number | undefined;
}

export interface JointOptions {
  /** Whether the two bodies collide with each other. Default false. */
  collide?: boolean | undefined;
  /** It breaks when its `force` passes this. Default `null`, for never. */
  breakForce?: number | null | undefined;
  data?: unknown;
}

/** Anchors in each body's own frame, instead of in the world's. Saved levels use these. */
interface LocalAnchors {
  localAnchorA?: Point | undefined;
  localAnchorB?: Point | undefined;
}

interface RestAngle {
  /** The angle of `b` less that of `a` that counts as zero. Default: the present one. */
  restAngle?: number | undefined;
}

export interface HingeOptions extends JointOptions, LocalAnchors, RestAngle {
  /** The pin, as a point of the world. */
  anchor?: Point | undefined;
  limits?: JointLimits | null | undefined;
  motor?: TurningMotor | null | undefined;
  spring?: JointSpring | null | undefined;
}

export interface RodOptions extends JointOptions, LocalAnchors {
  /** Points of the world. Default: each body's centre. */
  anchorA?: Point | undefined;
  anchorB?: Point | undefined;
  /** Default: the present distance. */
  length?: number | undefined;
}

/** Without `stiffness`, `frequency` or `damping`, its frequency is 2 and its damping ratio 0.2. */
export interface SpringOptions extends RodOptions, Springiness {
  limits?: JointLimits | null | undefined;
}

export interface WeldOptions extends JointOptions, LocalAnchors, RestAngle {
  /** A point of the world. Default: the centre of `b`. */
  anchor?: Point | undefined;
}

interface TravelOptions extends WeldOptions {
  /** The direction of travel, in the world. Default: +x for a slider, along gravity for a wheel. */
  axis?: Point | undefined;
  /** The same in the frame of `a`. */
  localAxis?: Point | undefined;
  limits?: JointLimits | null | undefined;
  spring?: JointSpring | null | undefined;
}

export interface SliderOptions extends TravelOptions {
  motor?: SlidingMotor | null | undefined;
}

/** By default its `spring` has a frequency of 2, for the chassis's mass, and a damping ratio of 0.7. */
export interface WheelOptions extends TravelOptions {
  motor?: TurningMotor | null | undefined;
}

export interface GearOptions extends JointOptions {
  /** Turns of `a` for each turn of `b`, the other way round. Negative, as with a belt, is the same way. Default 1. */
  ratio?: number | undefined;
  /** The value that `a.angle + ratio * b.angle` keeps. Default: the present one. */
  restAngle?: number | undefined;
}

export interface PulleyOptions extends RodOptions {
  /** The fixed points that the rope runs over. */
  groundA: Point;
  groundB: Point;
  /** The rope's `length` is its part at `a` plus `ratio` times its part at `b`. Default 1. */
  ratio?: number | undefined;
}

export interface GrabOptions extends Springiness {
  /** The point of the world at which the body is held. Default: its centre. */
  anchor?: Point | undefined;
  localAnchorB?: Point | undefined;
  /** Where that point is pulled to. Default: where it is. */
  target?: Point | undefined;
  /** Default: a thousand times the body's weight on Earth. */
  maxForce?: number | undefined;
  breakForce?: number | null | undefined;
  data?: unknown;
}
