// Every joint is up to three rows, each one direction in which its bodies may move
// against each other. A row is locked, or has a drive. These are the parts that they are made of.
import { angleOf, motion, project, pushAt, xOf, yOf } from "../math/motion";
import { cosOf, sinOf, turnedBy } from "../math/rotation";
import { lengthOf } from "../math/scalar";
import { Body } from "../records/body";
import { Joint } from "../records/joint";
import { Row } from "../records/joint-blocks";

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

  /** `offset` is the body's displacement since the step began. */
  place(body: Body, offset: v128, localX: f64, localY: f64): void {
    const turn = angleOf(offset);
    const rotation =
      turn == 0 ? f64x2(body.sim.cos, body.sim.sin) : turnedBy(body.sim.cos, body.sim.sin, turn);
    this.angle = body.sim.angle + turn;
    this.cos = cosOf(rotation);
    this.sin = sinOf(rotation);
    this.armX = this.cos * (localX - body.pose.localX) - this.sin * (localY - body.pose.localY);
    this.armY = this.sin * (localX - body.pose.localX) + this.cos * (localY - body.pose.localY);
    this.x = body.sim.x + xOf(offset) + this.armX;
    this.y = body.sim.y + yOf(offset) + this.armY;
  }
}

/** The two anchors' separation along a direction that is fixed in the world. */
export function alongWorld(row: Row, x: f64, y: f64, anchorA: Anchor, anchorB: Anchor): void {
  row.jacobianA = pushAt(-x, -y, anchorA.armX, anchorA.armY);
  row.jacobianB = pushAt(x, y, anchorB.armX, anchorB.armY);
  row.value = (anchorB.x - anchorA.x) * x + (anchorB.y - anchorA.y) * y;
}

/** The same along a direction that is given in A's frame, and turns with it. */
export function alongA(row: Row, localX: f64, localY: f64, anchorA: Anchor, anchorB: Anchor): void {
  const x = anchorA.cos * localX - anchorA.sin * localY;
  const y = anchorA.sin * localX + anchorA.cos * localY;
  alongWorld(row, x, y, anchorA, anchorB);
  const armX = anchorA.armX + anchorB.x - anchorA.x;
  row.jacobianA = pushAt(-x, -y, armX, anchorA.armY + anchorB.y - anchorA.y);
}

/** The distance between the anchors. */
export function betweenAnchors(row: Row, anchorA: Anchor, anchorB: Anchor): void {
  const x = anchorB.x - anchorA.x;
  const y = anchorB.y - anchorA.y;
  const length = lengthOf(x, y);
  if (length > 0) alongWorld(row, x / length, y / length, anchorA, anchorB);
  else alongWorld(row, 1, 0, anchorA, anchorB);
}

/** A weighted sum of the two bodies' angles. */
export function angleSum(
  row: Row,
  weightA: f64,
  weightB: f64,
  rest: f64,
  anchorA: Anchor,
  anchorB: Anchor,
): void {
  row.jacobianA = motion(0, 0, weightA);
  row.jacobianB = motion(0, 0, weightB);
  row.value = weightA * anchorA.angle + weightB * anchorB.angle - rest;
}

/** @inline */
export function speedOf(joint: Joint, row: Row): f64 {
  return (
    project(row.jacobianA, joint.bodyA.state.velocity) +
    project(row.jacobianB, joint.bodyB.state.velocity)
  );
}
