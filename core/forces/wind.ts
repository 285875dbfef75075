import { Frame } from "../geometry/frame";
import { extentAlong } from "../geometry/support";
import { xOf, yOf } from "../math/motion";
import { greater, inverse, lengthOf } from "../math/scalar";
import { localRecord } from "../memory/locals";
import { Body } from "../records/body";
import { Field } from "../records/field";
import { world } from "../records/world";
import { Drag, addDrag } from "./drag";
import { holdsCenter } from "./sample";

/** The force is drag × the width that the body shows to the air × their difference in velocity. */
export function blow(field: Field, body: Body, drag: Drag): void {
  const x = field.vx - xOf(body.state.velocity);
  const y = field.vy - yOf(body.state.velocity);
  const speed = lengthOf(x, y);
  if (!holdsCenter(field, body)) return;
  // A body that keeps pace with the air is about to move through it the way that it is pushed.
  const headX = speed > 0 ? x : xOf(body.plan.acceleration);
  const headY = speed > 0 ? y : yOf(body.plan.acceleration);
  const scale = inverse(lengthOf(headX, headY));
  if (scale == 0) return;
  const width = widthAlong(body, -headY * scale, headX * scale);
  addDrag(field, (field.drag * width) / (world.metre * body.settings.mass), 0, drag);
}

function widthAlong(body: Body, x: f64, y: f64): f64 {
  const frame = localRecord<Frame>();
  let ahead: f64 = -Infinity;
  let behind: f64 = -Infinity;
  for (let piece = body.firstPiece; piece; piece = piece!.next) {
    if (piece.shape.sensor) continue;
    frame.place(piece, body.path.delta);
    const middle = (frame.x - frame.centerX) * x + (frame.y - frame.centerY) * y;
    const localX = frame.unturnX(x, y);
    const localY = frame.unturnY(x, y);
    ahead = greater(ahead, extentAlong(piece, localX, localY) + middle);
    behind = greater(behind, extentAlong(piece, -localX, -localY) - middle);
  }
  return greater(0, ahead + behind);
}
