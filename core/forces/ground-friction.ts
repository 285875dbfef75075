// Friction with a floor that is seen from above.
import { angleOf, motion, xOf, yOf } from "../math/motion";
import { lengthOf, lesser, within } from "../math/scalar";
import { add } from "../math/wide";
import { Body } from "../records/body";
import { Field, FieldKind } from "../records/field";
import { world } from "../records/world";
import { actsOn, holdsCenter } from "./sample";

/** The mean radius of a disc over its radius of gyration, which gives the torque against spin. */
const MEAN_RADIUS: f64 = (2 * Math.SQRT2) / 3;

/** Runs after forces and the warm start, so that it can hold a body against both. */
export function applyGroundFriction(): void {
  for (let index = 0; index < world.awake.length; index++) {
    const body = world.awake.at(index);
    // Where floors overlap, the newest lies on top.
    for (let number = world.fields.length - 1; number >= 0; number--) {
      const field = world.fields.at(number);
      if (field.kind != FieldKind.GroundFriction) continue;
      if (!actsOn(field, body) || !holdsCenter(field, body)) continue;
      applyFloorFriction(field, body);
      break;
    }
  }
}

function applyFloorFriction(field: Field, body: Body): void {
  const isBall = body.pieceCount == 1 && body.firstPiece!.count == 1;
  const loss = (isBall ? field.rolling : field.sliding) * field.gravity * world.substepTime;
  const x = xOf(body.state.velocity);
  const y = yOf(body.state.velocity);
  const share = loss > 0 ? lesser(1, loss / lengthOf(x, y)) : 0;
  const spinLoss = loss * MEAN_RADIUS * Math.sqrt(body.settings.mass / body.settings.inertia);
  const change = motion(
    -x * share,
    -y * share,
    within(-angleOf(body.state.velocity), -spinLoss, spinLoss),
  );
  body.state.velocity = add(body.state.velocity, change);
  body.state.unconstrained = add(body.state.unconstrained, change);
  body.state.velocityGain = add(body.state.velocityGain, change);
}
