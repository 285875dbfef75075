// The kinds of joint, each with the options that can be changed after it is made.
import * as check from "../check.ts";
import { rotate } from "../math.ts";
import type { Point } from "../point.ts";
import { JointBase } from "./joint.ts";
import type { JointSpring, JointLimits, SlidingMotor, TurningMotor } from "./options.ts";
import { checkDirection } from "./settings.ts";

/** A joint that is free in one direction, where it can have limits and a spring. */
export abstract class GuidedJoint extends JointBase {
  get limits(): JointLimits | null {
    return this.read("limits");
  }

  set limits(value: JointLimits | null) {
    this.write("limits", value);
  }

  get spring(): JointSpring | null {
    return this.read("spring");
  }

  set spring(value: JointSpring | null) {
    this.write("spring", value);
  }
}

/** A pin that both bodies turn about. */
export class Hinge extends GuidedJoint {
  readonly kind = "hinge";

  /** The angle of `b` against `a`, which was 0 when the hinge was made. */
  get angle(): number {
    return this.b.angle - this.a.angle - this.read<number>("restAngle");
  }

  /** The pin, as a point of the world. */
  get anchor(): Point {
    return this.anchorA;
  }

  set anchor(value: Point) {
    const anchor = check.point("hinge.anchor", value, this.engine.coordinateLimit);
    this.writeAll({ localAnchorA: this.a.toLocal(anchor), localAnchorB: this.b.toLocal(anchor) });
  }

  get motor(): TurningMotor | null {
    return this.read("motor");
  }

  set motor(value: TurningMotor | null) {
    this.write("motor", value);
  }
}

/** A joint in which `b` travels along a line that is fixed in `a`. */
export abstract class TravellingJoint extends GuidedJoint {
  /** The direction of travel, in the world. */
  get axis(): Point {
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
  readonly kind = "slider";

  get motor(): SlidingMotor | null {
    return this.read("motor");
  }

  set motor(value: SlidingMotor | null) {
    this.write("motor", value);
  }
}

/** An axle with suspension: the wheel `b` turns freely, and slides on a spring. */
export class Wheel extends TravellingJoint {
  readonly kind = "wheel";

  get motor(): TurningMotor | null {
    return this.read("motor");
  }

  set motor(value: TurningMotor | null) {
    this.write("motor", value);
  }
}

/** Holds two bodies as one. */
export class Weld extends JointBase {
  readonly kind = "weld";
}

/** A joint that acts along the way between its anchors. */
export abstract class LengthJoint extends JointBase {
  get length(): number {
    return this.read("length");
  }

  set length(value: number) {
    this.write("length", value);
  }
}

/** Keeps its anchors at exactly its length. */
export class Rod extends LengthJoint {
  readonly kind = "rod";
}

/** Keeps its anchors no further apart than its length. */
export class Rope extends LengthJoint {
  readonly kind = "rope";
}

/** A rope from `a` over two fixed points to `b`. It pulls, and can go slack. */
export class Pulley extends LengthJoint {
  readonly kind = "pulley";

  get groundA(): Point {
    return this.read("groundA");
  }

  set groundA(value: Point) {
    this.write("groundA", value);
  }

  get groundB(): Point {
    return this.read("groundB");
  }

  set groundB(value: Point) {
    this.write("groundB", value);
  }

  get ratio(): number {
    return this.read("ratio");
  }

  set ratio(value: number) {
    this.write("ratio", value);
  }
}

/** A joint that is all spring. */
export abstract class ElasticJoint extends JointBase {
  /** Setting this sets `frequency` to 0, and the other way round. */
  get stiffness(): number {
    return this.read("stiffness");
  }

  set stiffness(value: number) {
    this.write("stiffness", value);
  }

  get frequency(): number {
    return this.read("frequency");
  }

  set frequency(value: number) {
    this.write("frequency", value);
  }

  /** Setting this sets `dampingRatio` to 0, and the other way round. */
  get damping(): number {
    return this.read("damping");
  }

  set damping(value: number) {
    this.write("damping", value);
  }

  get dampingRatio(): number {
    return this.read("dampingRatio");
  }

  set dampingRatio(value: number) {
    this.write("dampingRatio", value);
  }
}

/** Pulls and pushes its anchors towards its length. */
export class Spring extends ElasticJoint {
  readonly kind = "spring";

  get length(): number {
    return this.read("length");
  }

  set length(value: number) {
    this.write("length", value);
  }

  get limits(): JointLimits | null {
    return this.read("limits");
  }

  set limits(value: JointLimits | null) {
    this.write("limits", value);
  }
}

/** Ties the turning of two bodies together. Each needs a hinge of its own. */
export class Gear extends JointBase {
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
  readonly kind = "grab";

  get target(): Point {
    return this.read("target");
  }

  set target(value: Point) {
    this.write("target", value);
  }

  /** The same as `target`. */
  override get anchorA(): Point {
    return this.target;
  }

  override set anchorA(value: Point) {
    this.target = value;
  }

  get maxForce(): number {
    return this.read("maxForce");
  }

  set maxForce(value: number) {
    this.write("maxForce", value);
  }
}

/** Any joint. Its `kind` tells which. */
export type Joint = Hinge | Rod | Rope | Spring | Slider | Weld | Wheel | Gear | Pulley | Grab;
