import { checkIndex } from "../checked";
import { xOf } from "../math/motion";
import { inverse } from "../math/scalar";
import { Body } from "./body";
import { Row } from "./joint-blocks";
import { Link } from "./link";

export enum JointKind {
  Hinge,
  Rod,
  Rope,
  Spring,
  Slider,
  Weld,
  Wheel,
  Gear,
  Pulley,
  Grab,
}

/** TypeScript writes the settings, and then calls `updateJoint`. Rows, if any, follow the record. */
@unmanaged
export class Joint extends Link {
  kind: JointKind;
  /** Its two bodies collide with each other. */
  collide: bool;
  /** It is counted among the world's breakable joints. */
  breakable: bool;
  /** The impulse that it gave B over the last step. */
  stepImpulse: v128;
  /** The anchors, each in its body's frame. */
  anchorAX: f64;
  anchorAY: f64;
  anchorBX: f64;
  anchorBY: f64;
  /** The angle from which a hinge, slider, weld or gear measures. */
  restAngle: f64;
  /** The line of travel of a slider or wheel, in A's frame. */
  axisX: f64;
  axisY: f64;
  length: f64;
  ratio: f64;
  /** The fixed points of a pulley's rope. */
  groundAX: f64;
  groundAY: f64;
  groundBX: f64;
  groundBY: f64;
  lower: f64;
  upper: f64;
  motorSpeed: f64;
  motorLimit: f64;
  /** A spring is given either by stiffness and damping, or by frequency and damping ratio. */
  stiffness: f64;
  damping: f64;
  frequency: f64;
  dampingRatio: f64;
  springRest: f64;
  springLimit: f64;
  breakForce: f64;
  /** Lets TypeScript tell a motor with no strength from none. */
  hasMotor: f64;
  id: f64;
  /** The substep for which its impulses stand, and a hinge's while it has no lane. */
  impulseTime: f64;
  savedPin: v128;
  savedDrive: v128;
  savedExcuse: v128;
  /** What a joint made of rows has applied to each body in this substep. */
  appliedA: v128;
  appliedB: v128;
  /** How many rows it has, and how many of them, from the first, are locked. */
  rowCount: i32;
  lockedCount: i32;

  @inline nextOf(body: Body): Joint | null {
    return changetype<Joint | null>(this.nextAt(body));
  }

  @inline row(index: i32): Row {
    checkIndex(index, this.rowCount);
    return changetype<Row>(changetype<usize>(this) + jointBytes(index));
  }

  /** The mass that a push between its two bodies' centres meets. */
  @inline get reducedMass(): f64 {
    return inverse(xOf(this.bodyA.sim.inverseMass) + xOf(this.bodyB.sim.inverseMass));
  }

  /** The turn that its torque alone would give its bodies against each other, for each s². */
  get twist(): f64 {
    if (this.kind != JointKind.Weld && this.kind != JointKind.Slider) return 0;
    const torque = xOf(this.row(0).limitImpulse) / this.impulseTime;
    return Math.abs(torque) * this.row(0).response;
  }

  /** It is meant to give way, so its stretch is no sign of overload. */
  @inline get isSoft(): bool {
    return this.kind == JointKind.Spring || this.kind == JointKind.Grab;
  }

  @inline get keepsAwake(): bool {
    return this.motorLimit > 0 && this.motorSpeed != 0;
  }
}

/** @inline */
export function jointBytes(rows: i32): usize {
  return ((offsetof<Joint>() + 15) & ~15) + (rows as usize) * ((offsetof<Row>() + 15) & ~15);
}
