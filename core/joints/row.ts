// Every joint but the hinge is up to three rows, each one direction in which its bodies may move
// against each other. A row is locked, or has a drive. These are the parts that they are made of.
import { Body } from "../bodies/body";
import { angleOf, motion, pushAt, xOf, yOf } from "../math/motion";
import { cosOf, rotationOf, sinOf } from "../math/rotation";
import { lengthOf } from "../math/scalar";
import { fixedRecord } from "../memory/list";
import { Lane } from "../solver/lanes";
import { Drive } from "./drive";
import { Joint } from "./joint";

/** A locked row keeps its impulse in `limitImpulse`. */
@unmanaged
export class Row extends Drive {
  /** The row's speed is the sum of these, each projected on its body's velocity. */
  jacobianA: v128;
  jacobianB: v128;
  /** Where it stands: the error of a locked row, and the position of a driven one. */
  value: f64;
  /** The part of a locked row's error that is let off for now. See `stiffenJoint`. */
  excused: f64;
  response: f64;
  mass: f64;
  /** The speed that its own turning adds over half a substep. */
  bend: f64;

  @inline get drive(): Lane {
    return changetype<Lane>(this);
  }

  /** The two anchors' separation along a direction that is fixed in the world. */
  alongWorld(x: f64, y: f64): void {
    this.jacobianA = pushAt(-x, -y, anchorA.armX, anchorA.armY);
    this.jacobianB = pushAt(x, y, anchorB.armX, anchorB.armY);
    this.value = (anchorB.x - anchorA.x) * x + (anchorB.y - anchorA.y) * y;
  }

  /** The same along a direction that is given in A's frame, and turns with it. */
  alongA(localX: f64, localY: f64): void {
    const x = anchorA.cos * localX - anchorA.sin * localY;
    const y = anchorA.sin * localX + anchorA.cos * localY;
    this.alongWorld(x, y);
    const armX = anchorA.armX + anchorB.x - anchorA.x;
    this.jacobianA = pushAt(-x, -y, armX, anchorA.armY + anchorB.y - anchorA.y);
  }

  /** The distance between the anchors. */
  distance(): void {
    const x = anchorB.x - anchorA.x;
    const y = anchorB.y - anchorA.y;
    const length = lengthOf(x, y);
    if (length > 0) this.alongWorld(x / length, y / length);
    else this.alongWorld(1, 0);
  }

  /** A weighted sum of the two bodies' angles. */
  angle(weightA: f64, weightB: f64, rest: f64): void {
    this.jacobianA = motion(0, 0, weightA);
    this.jacobianB = motion(0, 0, weightB);
    this.value = weightA * anchorA.angle + weightB * anchorB.angle - rest;
  }
}

/** One end of a joint at this moment of the step. */
@unmanaged
export class Anchor {
  x: f64;
  y: f64;
  armX: f64;
  armY: f64;
  angle: f64;
  cos: f64;
  sin: f64;

  place(body: Body, localX: f64, localY: f64): void {
    const turn = angleOf(body.path.delta);
    const rotation =
      turn == 0 ? f64x2(body.sim.cos, body.sim.sin) : rotationOf(body.sim.angle + turn);
    this.angle = body.sim.angle + turn;
    this.cos = cosOf(rotation);
    this.sin = sinOf(rotation);
    this.armX = this.cos * (localX - body.pose.localX) - this.sin * (localY - body.pose.localY);
    this.armY = this.sin * (localX - body.pose.localX) + this.cos * (localY - body.pose.localY);
    this.x = body.sim.x + xOf(body.path.delta) + this.armX;
    this.y = body.sim.y + yOf(body.path.delta) + this.armY;
  }
}

export const anchorA = fixedRecord<Anchor>();
export const anchorB = fixedRecord<Anchor>();

/** @inline */
export function placeAnchors(joint: Joint): void {
  anchorA.place(joint.bodyA, joint.anchorAX, joint.anchorAY);
  anchorB.place(joint.bodyB, joint.anchorBX, joint.anchorBY);
}
