// The pose that users see: that of the body's origin, not of its centre of mass.
import { angleOf, xOf, yOf } from "../math/motion";
import { cosOf, rotationOf, sinOf } from "../math/rotation";
import { zero } from "../math/wide";
import { Body } from "../records/body";
import { world } from "../records/world";

/** Sets the angle, and the origin to go with it and the centre of mass. */
export function turnTo(body: Body, angle: f64): void {
  const rotation = rotationOf(angle);
  body.sim.angle = angle;
  body.sim.cos = cosOf(rotation);
  body.sim.sin = sinOf(rotation);
  showPose(body, body.sim.x, body.sim.y, angle, rotation);
}

/** @inline */
function showPose(body: Body, x: f64, y: f64, angle: f64, rotation: v128): void {
  body.pose.originX = x - (cosOf(rotation) * body.pose.localX - sinOf(rotation) * body.pose.localY);
  body.pose.originY = y - (sinOf(rotation) * body.pose.localX + cosOf(rotation) * body.pose.localY);
  body.pose.originAngle = angle;
}

/** Shows users the poses of this moment in the step, or those of its start again. */
export function showPoses(current: bool): void {
  for (let index = 0; index < world.awake.length; index++) {
    const body = world.awake.at(index);
    const delta = current ? body.path.delta : zero();
    const angle = body.sim.angle + angleOf(delta);
    showPose(body, body.sim.x + xOf(delta), body.sim.y + yOf(delta), angle, rotationOf(angle));
  }
}
