// The pose that users see: that of the body's origin, not of its centre of mass.
import { angleOf, xOf, yOf } from "../math/motion";
import { cosOf, rotationOf, sinOf } from "../math/rotation";
import { zero } from "../math/wide";
import { world } from "../world";
import { Body } from "./body";

/** Sets the angle, and the origin to go with it and the centre of mass. @inline */
export function turnTo(body: Body, angle: f64): void {
  const rotation = rotationOf(angle);
  body.angle = angle;
  body.cos = cosOf(rotation);
  body.sin = sinOf(rotation);
  showPose(body, body.x, body.y, angle, rotation);
}

/** @inline */
function showPose(body: Body, x: f64, y: f64, angle: f64, rotation: v128): void {
  body.originX = x - (cosOf(rotation) * body.localX - sinOf(rotation) * body.localY);
  body.originY = y - (sinOf(rotation) * body.localX + cosOf(rotation) * body.localY);
  body.originAngle = angle;
}

/** Shows users the poses of this moment in the step, or those of its start again. */
export function showPoses(current: bool): void {
  for (let index = 0; index < world.awake.length; index++) {
    const body = world.awake.at(index);
    const delta = current ? body.delta : zero();
    const angle = body.angle + angleOf(delta);
    showPose(body, body.x + xOf(delta), body.y + yOf(delta), angle, rotationOf(angle));
  }
}
