// The kinds of joint, each with the options that can be changed after it is made.
import * as check from "../check.ts";
import { rotate } from "../trigonometry.ts";
import { type Point, distance } from "../point.ts";
import type { Drive } from "./drive.ts";
import { JointBase } from "./joint.ts";
import type { JointSpring, JointLimits, SlidingMotor, TurningMotor } from "./options.ts";
import { checkDirection } from "./settings.ts";

/** A joint that is free in one direction, where it can have limits and a spring. */
abstract class GuidedJoint extends JointBase {
  /** The range that it may move in, or `null` for any. */
  get limits(): Readonly<JointLimits> | null {
    return this.read("limits");
  }

  set limits(value: JointLimits | null) {
    this.write("limits", value);
  }

  /** Pulls it towards an angle or a travel, or is `null`. */
  get spring(): Readonly<JointSpring> | null {
    return this.read("spring");
  }

  set spring(value: JointSpring | null) {
    this.write("spring", value);
  }
}

/** A pin that both bodies turn about. */
export class Hinge extends GuidedJoint {
  /** Tells it from other joints. */
  readonly kind = "hinge";

  /** The angle of `b` against `a`, which was 0 when the hinge was made. */
  get angle(): number {
    return this.b.angle - this.a.angle - this.read<number>("restAngle");
  }

  /** The pin, as a point of the world. */
  get anchor(): Readonly<Point> {
    return this.anchorA;
  }

  set anchor(value: Point) {
    const anchor = check.point("hinge.anchor", value, this.engine.coordinateLimit);
    this.writeAll({ localAnchorA: this.a.toLocal(anchor), localAnchorB: this.b.toLocal(anchor) });
  }

  /** Turns it, or is `null`. */
  get motor(): Readonly<TurningMotor> | null {
    return this.read("motor");
  }

  set motor(value: TurningMotor | null) {
    this.write("motor", value);
  }
}

/** A joint in which `b` travels along a line that is fixed in `a`. */
abstract class TravellingJoint extends GuidedJoint {
  /** The direction of travel, in the world. */
  get axis(): Readonly<Point> {
    return rotate(this.read("localAxis"), this.a.angle);
  }

  set axis(value: Point) {
    this.write("localAxis", rotate(checkDirection(`${this.kind}.axis`, value), -this.a.angle));
  }

  /** How far along the axis `b` is from where it started. */
  get travel(): number {
    const { anchorA, anchorB, axis } = this;
    return (anchorB.x - anchorA.x) * axis.x + (anchorB.y - anchorA.y) * axis.y;
  }
}

/** A piston: `b` slides and does not turn. */
export class Slider extends TravellingJoint {
  /** Tells it from other joints. */
  readonly kind = "slider";

  /** Drives it along the axis, or is `null`. */
  get motor(): Readonly<SlidingMotor> | null {
    return this.read("motor");
  }

  set motor(value: SlidingMotor | null) {
    this.write("motor", value);
  }
}

/** An axle with suspension: the wheel `b` turns freely, and slides on a spring. */
export class Wheel extends TravellingJoint {
  /** Tells it from other joints. */
  readonly kind = "wheel";

  /** Turns the wheel, or is `null`. */
  get motor(): Readonly<TurningMotor> | null {
    return this.read("motor");
  }

  set motor(value: TurningMotor | null) {
    this.write("motor", value);
  }
}

/** Holds two bodies as one. */
export class Weld extends JointBase {
  /** Tells it from other joints. */
  readonly kind = "weld";

  /** What it bends against, or `null` if it is rigid. */
  get spring(): Readonly<JointSpring> | null {
    return this.read("spring");
  }

  set spring(value: JointSpring | null) {
    this.write("spring", value);
  }
}

/** A joint that acts along the way between its anchors. */
abstract class LengthJoint extends JointBase {
  /** The length that it keeps, or for a rope or a pulley, does not exceed. */
  get length(): number {
    return this.read("length");
  }

  set length(value: number) {
    this.write("length", value);
  }
}

/** Keeps its anchors at exactly its length, or drives that with a motor. */
export class Rod extends LengthJoint {
  /** Tells it from other joints. */
  readonly kind = "rod";

  /** The length that it keeps. Under a motor, the one that it has now. */
  override get length(): number {
    return this.motor ? distance(this.anchorA, this.anchorB) : this.read("length");
  }

  override set length(value: number) {
    this.write("length", value);
  }

  /** Drives its length, or is `null`. Without it, the rod keeps the length that it has reached. */
  get motor(): Readonly<SlidingMotor> | null {
    return this.read("motor");
  }

  set motor(value: SlidingMotor | null) {
    const reached = value === null && this.length;
    this.writeAll({ motor: value, ...(reached && { length: reached }) });
  }

  /** The least and greatest length under a motor, or `null` for any. */
  get limits(): Readonly<JointLimits> | null {
    return this.read("limits");
  }

  set limits(value: JointLimits | null) {
    this.write("limits", value);
  }
}

/** Keeps its anchors no further apart than its length. */
export class Rope extends LengthJoint {
  /** Tells it from other joints. */
  readonly kind = "rope";
}

/** A rope from `a` over two fixed points to `b`. It pulls, and can go slack. */
export class Pulley extends LengthJoint {
  /** Tells it from other joints. */
  readonly kind = "pulley";

  /** The fixed point that the rope runs over on its way to `a`. */
  get groundA(): Readonly<Point> {
    return this.read("groundA");
  }

  set groundA(value: Point) {
    this.write("groundA", value);
  }

  /** The same for `b`. */
  get groundB(): Readonly<Point> {
    return this.read("groundB");
  }

  set groundB(value: Point) {
    this.write("groundB", value);
  }

  /** Its `length` is the part at `a` plus `ratio` times the part at `b`. */
  get ratio(): number {
    return this.read("ratio");
  }

  set ratio(value: number) {
    this.write("ratio", value);
  }
}

/** A joint that is all spring. */
abstract class ElasticJoint extends JointBase {
  /** Force for each unit of stretch. Setting it sets `frequency` to 0. */
  get stiffness(): number {
    return this.read("stiffness");
  }

  set stiffness(value: number) {
    this.write("stiffness", value);
  }

  /** Swings per second with the bodies' own masses. Setting it sets `stiffness` to 0. */
  get frequency(): number {
    return this.read("frequency");
  }

  set frequency(value: number) {
    this.write("frequency", value);
  }

  /** Force for each unit of speed. Setting it sets `dampingRatio` to 0. */
  get damping(): number {
    return this.read("damping");
  }

  set damping(value: number) {
    this.write("damping", value);
  }

  /** 0 swings for ever, and 1 just does not overshoot. Setting it sets `damping` to 0. */
  get dampingRatio(): number {
    return this.read("dampingRatio");
  }

  set dampingRatio(value: number) {
    this.write("dampingRatio", value);
  }
}

/** Pulls and pushes its anchors towards its length. */
export class Spring extends ElasticJoint {
  /** Tells it from other joints. */
  readonly kind = "spring";

  /** Its length at rest. */
  get length(): number {
    return this.read("length");
  }

  set length(value: number) {
    this.write("length", value);
  }

  /** The least and greatest length, or `null` for any. */
  get limits(): Readonly<JointLimits> | null {
    return this.read("limits");
  }

  set limits(value: JointLimits | null) {
    this.write("limits", value);
  }
}

/** Ties the turning of two bodies together. Each needs a hinge of its own. */
export class Gear extends JointBase {
  /** Tells it from other joints. */
  readonly kind = "gear";

  /** Turns of `a` for each turn of `b`, the other way round. */
  get ratio(): number {
    return this.read("ratio");
  }

  set ratio(value: number) {
    const ratio = check.finite("gear.ratio", value);
    if (ratio === this.ratio) return;
    this.writeAll({ ratio, restAngle: this.a.angle + ratio * this.b.angle });
  }
}

/** Pulls one point of a body to a target, as a hand does. Both `a` and `b` are that body. */
export class Grab extends ElasticJoint {
  /** Tells it from other joints. */
  readonly kind = "grab";

  /** The point of the world that it pulls to. */
  get target(): Readonly<Point> {
    return this.read("target");
  }

  set target(value: Point) {
    this.write("target", value);
  }

  /** The same as `target`. */
  override get anchorA(): Readonly<Point> {
    return this.target;
  }

  override set anchorA(value: Point) {
    this.target = value;
  }

  /** The hardest that it pulls. */
  get maxForce(): number {
    return this.read("maxForce");
  }

  set maxForce(value: number) {
    this.write("maxForce", value);
  }
}

/** Any joint. Its `kind` tells which. */
export type Joint =
  Hinge | Rod | Rope | Spring | Slider | Weld | Wheel | Gear | Pulley | Grab | Drive;
