import type { Point } from "../point.ts";
import { JointBase } from "./joint.ts";
import type { DriveTarget } from "./options.ts";

/** Drives `b` to a pose, or at a velocity, in the frame of `a`, with a limited force. */
export class Drive extends JointBase {
  /** Tells it from other joints. */
  readonly kind = "drive";

  /** The pose that it goes to, or `null` while it keeps a velocity. */
  get target(): Readonly<Point & { angle: number }> | null {
    return this.read("target");
  }

  set target(value: DriveTarget | null) {
    this.write("target", value);
  }

  /** The x velocity that it keeps while it has no target. */
  get vx(): number {
    return this.read("vx");
  }

  set vx(value: number) {
    this.write("vx", value);
  }

  /** The y velocity, likewise. */
  get vy(): number {
    return this.read("vy");
  }

  set vy(value: number) {
    this.write("vy", value);
  }

  /** The spin, likewise. */
  get angularVelocity(): number {
    return this.read("angularVelocity");
  }

  set angularVelocity(value: number) {
    this.write("angularVelocity", value);
  }

  /** The most force that it uses. */
  get maxForce(): number {
    return this.read("maxForce");
  }

  set maxForce(value: number) {
    this.write("maxForce", value);
  }

  /** The most torque that it uses. */
  get maxTorque(): number {
    return this.read("maxTorque");
  }

  set maxTorque(value: number) {
    this.write("maxTorque", value);
  }
}
