import { checkIndex } from "../checked";
import { motion, xOf, yOf } from "../math/motion";
import { inverse, within } from "../math/scalar";
import { add, sub, swapHalves } from "../math/wide";
import { Assembly } from "./assembly";
import { Body } from "./body";
import { Row } from "./joint-blocks";
import { LaneKind } from "./lanes";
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
  Drive,
}

/** TypeScript writes the settings, and then calls `updateJoint`. Its rows follow the record. */
@unmanaged
export class Joint extends Link {
  kind: JointKind;
  /** Its two bodies collide with each other. */
  collide: bool;
  /** It is counted among the world's breakable joints. */
  breakable: bool;
  /** One of its bodies is disabled, so it does nothing. */
  suspended: bool;
  /** It has been in an assembly, and whether it was out of true when it entered its first. */
  wasAssembled: bool;
  wasOpen: bool;
  /** It is a drive that could press its body into a wall, unless the two are solved together. */
  isStrongDrive: bool;
  /** Null until the next step has sorted it into one, and for a joint that only pulls softly. */
  assembly: Assembly | null;
  /** The impulse that it gave B over the last step, with the torque about B's anchor. */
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
  /** A drive goes to A's anchor and the rest angle if it has a target, and else at this velocity. */
  hasTarget: f64;
  velocityX: f64;
  velocityY: f64;
  forceLimit: f64;
  breakTorque: f64;
  breakForce: f64;
  /** Lets TypeScript tell a motor with no strength from none. */
  hasMotor: f64;
  id: f64;
  /** The substep for which its impulses stand, and a hinge's while it has no lane. */
  impulseTime: f64;
  savedPin: v128;
  savedDrive: v128;
  /** From each centre of mass to its anchor, as (A's x, A's y, B's x, B's y). */
  arms: v128;
  /** What a joint made of rows has applied to each body in this substep. */
  appliedA: v128;
  appliedB: v128;
  /** How many rows it has, and how many of them, from the first, are locked. */
  rowCount: i32;
  lockedCount: i32;
  /** For a rod or rope in an assembly, the rate of turning for which it has aimed. */
  aimedSwing: f32;

  /** How far a row is from where its lock or its limits allow. */
  errorOf(index: i32): f64 {
    const row = this.row(index);
    if (index < this.lockedCount) return row.value;
    return row.value - within(row.value, xOf(row.lower), xOf(row.upper));
  }

  @inline nextOf(body: Body): Joint | null {
    return changetype<Joint | null>(this.nextAt(body));
  }

  @inline row(index: i32): Row {
    checkIndex(index, this.rowCount);
    return changetype<Row>(changetype<usize>(this) + jointBytes(index));
  }

  /** Adds a substep's impulse on B, whose torque is about B's centre, to the step's. */
  @inline countImpulse(impulse: v128): void {
    const arm = swapHalves(this.arms);
    const lever = xOf(arm) * yOf(impulse) - yOf(arm) * xOf(impulse);
    this.stepImpulse = add(this.stepImpulse, sub(impulse, motion(0, 0, lever)));
  }

  /** The mass that a push between its two bodies' centres meets. */
  @inline get reducedMass(): f64 {
    return inverse(this.inverseMass);
  }

  /** It forbids some motion outright. A mere spring needs no exact solution. */
  get isRigid(): bool {
    if (this.suspended || this.kind == JointKind.Grab) return false;
    if (this.kind == JointKind.Drive) return this.isStrongDrive;
    return this.kind != JointKind.Spring || this.hasLimits;
  }

  @inline get hasLimits(): bool {
    return this.lower > -Infinity || this.upper < Infinity;
  }

  @inline get hasSpring(): bool {
    return this.stiffness + this.frequency + this.damping > 0;
  }

  @inline get isDirect(): bool {
    const assembly = this.assembly;
    return assembly != null && !assembly.isNet;
  }

  /** It is a hinge in a block of four. */
  @inline get hasPinLane(): bool {
    const lanes = this.lanes;
    return lanes != null && lanes.kind != LaneKind.Rows;
  }

  @inline get keepsAwake(): bool {
    if (this.hasTarget != 0) return false;
    const travels = this.forceLimit > 0 && (this.velocityX != 0 || this.velocityY != 0);
    return travels || (this.motorLimit > 0 && this.motorSpeed != 0);
  }
}

/** @inline */
export function jointBytes(rows: i32): usize {
  return ((offsetof<Joint>() + 15) & ~15) + (rows as usize) * ((offsetof<Row>() + 15) & ~15);
}
