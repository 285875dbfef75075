import { Body } from "../bodies/body";
import { motion, xOf, yOf } from "../math/motion";
import { decayedTime, greater, lengthOf } from "../math/scalar";
import { add } from "../math/wide";
import { fixedRecord } from "../memory/list";
import { Frame } from "../shapes/frame";
import { extentAlong } from "../shapes/support";
import { world } from "../world";
import { Field } from "./field";
import { holdsCenter } from "./sample";

const frame = fixedRecord<Frame>();

/** The force is drag × the width that the body shows to the air × their difference in velocity. */
export function blow(field: Field, body: Body): void {
  const x = field.vx - xOf(body.velocity);
  const y = field.vy - yOf(body.velocity);
  const speed = lengthOf(x, y);
  if (speed == 0 || !holdsCenter(field, body)) return;
  const rate = (field.drag * widthAlong(body, -y / speed, x / speed)) / (world.metre * body.mass);
  const share = catchUpRate(rate);
  body.acceleration = add(body.acceleration, motion(x * share, y * share, 0));
}

/** The steady rate that closes as much of a difference in one substep as decay at `rate` does. */
export function catchUpRate(rate: f64): f64 {
  return (rate * decayedTime(rate, world.substepTime)) / world.substepTime;
}

function widthAlong(body: Body, x: f64, y: f64): f64 {
  let ahead: f64 = -Infinity;
  let behind: f64 = -Infinity;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    if (piece.shape.sensor) continue;
    frame.place(piece, body.delta);
    const middle = (frame.x - frame.centerX) * x + (frame.y - frame.centerY) * y;
    const localX = frame.unturnX(x, y);
    const localY = frame.unturnY(x, y);
    ahead = greater(ahead, extentAlong(piece, localX, localY) + middle);
    behind = greater(behind, extentAlong(piece, -localX, -localY) - middle);
  }
  return greater(0, ahead + behind);
}
