import type { Point } from "../point.ts";

/** The range that a joint may move in: radians for a hinge, a length for the others. */
export interface JointLimits {
  /** The lower end. */
  min: number;
  /** The upper end. */
  max: number;
}

/** A motor that turns a hinge or a wheel. */
export interface TurningMotor {
  /** Of `b` against `a`, in radians per second. */
  speed: number;
  /** The most torque that it uses to reach that speed. */
  maxTorque: number;
}

/** A motor that drives a slider, or the length of a rod. */
export interface SlidingMotor {
  /** Of `b` against `a`, along the axis. */
  speed: number;
  /** The most force that it uses to reach that speed. */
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

/** A spring in the free direction of a hinge, a slider or a wheel. */
export interface JointSpring extends Springiness {
  /** The angle or travel that it pulls towards. Default 0. */
  rest?: number | undefined;
}

/** What any joint between two bodies can be told. */
export interface JointOptions {
  /** Whether the two bodies collide with each other. Default false. */
  collide?: boolean | undefined;
  /** It breaks when its `force` passes this. Default `null`, for never. */
  breakForce?: number | null | undefined;
  /** It breaks when the size of its `torque` passes this. Default `null`, for never. */
  breakTorque?: number | null | undefined;
  /** Anything of yours. */
  data?: unknown;
}

/** Anchors in each body's own frame, instead of in the world's. Saved levels use these. */
interface LocalAnchors {
  /** The anchor in the frame of `a`. */
  localAnchorA?: Point | undefined;
  /** The anchor in the frame of `b`. */
  localAnchorB?: Point | undefined;
}

/** For joints that measure the angle between their bodies. */
interface RestAngle {
  /** The angle of `b` less that of `a` that counts as zero. Default: the present one. */
  restAngle?: number | undefined;
}

/** The options of `world.hinge`. */
export interface HingeOptions extends JointOptions, LocalAnchors, RestAngle {
  /** The pin, as a point of the world. */
  anchor?: Point | undefined;
  /** The range of its `angle`. Default `null`, for none. */
  limits?: JointLimits | null | undefined;
  /** Turns it. Default `null`, for none. */
  motor?: TurningMotor | null | undefined;
  /** Pulls it towards an angle. Default `null`, for none. */
  spring?: JointSpring | null | undefined;
}

/** The options of `world.rod` and `world.rope`. */
export interface RodOptions extends JointOptions, LocalAnchors {
  /** Where it holds `a`, as a point of the world. Default: that body's centre. */
  anchorA?: Point | undefined;
  /** Where it holds `b`, likewise. */
  anchorB?: Point | undefined;
  /** Between the anchors. Default: the present distance. */
  length?: number | undefined;
}

/** The options of `world.rod`, with those that let it change its length. */
export interface DrivenRodOptions extends RodOptions {
  /** Drives its length. With a speed of 0, the rod gives way past `maxForce`. Default `null`, for none. */
  motor?: SlidingMotor | null | undefined;
  /** The least and greatest length under a motor. Default `null`, for none. */
  limits?: JointLimits | null | undefined;
}

/** Without `stiffness`, `frequency` or `damping`, its frequency is 2 and its damping ratio 0.2. */
export interface SpringOptions extends RodOptions, Springiness {
  /** The least and greatest length. Default `null`, for none. */
  limits?: JointLimits | null | undefined;
}

/** The options of `world.weld`. */
export interface WeldOptions extends JointOptions, LocalAnchors, RestAngle {
  /** A point of the world. Default: the centre of `b`. */
  anchor?: Point | undefined;
  /** Makes it soft: it bends about the anchor against this spring. Default `null`, for rigid. */
  spring?: JointSpring | null | undefined;
}

/** What sliders and wheels share. */
interface TravelOptions extends WeldOptions {
  /** The direction of travel, in the world. Default: +x for a slider, along gravity for a wheel. */
  axis?: Point | undefined;
  /** The same in the frame of `a`. */
  localAxis?: Point | undefined;
  /** The range of its `travel`. Default `null`, for none. */
  limits?: JointLimits | null | undefined;
  /** Pulls it towards a place on the axis. */
  spring?: JointSpring | null | undefined;
}

/** The options of `world.slider`. */
export interface SliderOptions extends TravelOptions {
  /** Drives it along the axis. Default `null`, for none. */
  motor?: SlidingMotor | null | undefined;
}

/** By default its `spring` has a frequency of 2, for the chassis's mass, and a damping ratio of 0.7. */
export interface WheelOptions extends TravelOptions {
  /** Turns the wheel. Default `null`, for none. */
  motor?: TurningMotor | null | undefined;
}

/** The options of `world.gear`. */
export interface GearOptions extends JointOptions {
  /** Turns of `a` for each turn of `b`, the other way round. Negative, as with a belt, is the same way. Default 1. */
  ratio?: number | undefined;
  /** The value that `a.angle + ratio * b.angle` keeps. Default: the present one. */
  restAngle?: number | undefined;
}

/** The options of `world.pulley`. */
export interface PulleyOptions extends RodOptions {
  /** The fixed point that the rope runs over on its way to `a`. */
  groundA: Point;
  /** The same for `b`. */
  groundB: Point;
  /** The rope's `length` is its part at `a` plus `ratio` times its part at `b`. Default 1. */
  ratio?: number | undefined;
}

/** A place for the origin of `b` in the frame of `a`, and an angle against `a`. */
export interface DriveTarget extends Point {
  /** In radians. Default 0. */
  angle?: number | undefined;
}

/** The options of `world.drive`. Poses and velocities are those of `b`, in the frame of `a`. */
export interface DriveOptions extends JointOptions {
  /** The pose to go to. Default: `null` if a velocity is given, and else the present one. */
  target?: DriveTarget | null | undefined;
  /** The x velocity to keep while there is no target. Default 0. */
  vx?: number | undefined;
  /** The y velocity, likewise. */
  vy?: number | undefined;
  /** The spin, likewise. */
  angularVelocity?: number | undefined;
  /** The most force that it uses. Default: a thousand times the weight of `b` on Earth. */
  maxForce?: number | undefined;
  /** The most torque. Default: that default force, on an arm of a metre. */
  maxTorque?: number | undefined;
}

/** The options of `world.grab`. */
export interface GrabOptions extends Springiness {
  /** The point of the world at which the body is held. Default: its centre. */
  anchor?: Point | undefined;
  /** The same point in the body's frame. */
  localAnchorB?: Point | undefined;
  /** Where that point is pulled to. Default: where it is. */
  target?: Point | undefined;
  /** The hardest that it pulls. Default: a thousand times the body's weight on Earth. */
  maxForce?: number | undefined;
  /** It lets go when its `force` passes this. Default `null`, for never. */
  breakForce?: number | null | undefined;
  /** Anything of yours. */
  data?: unknown;
}
