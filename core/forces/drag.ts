// The drag of all the air and water about one body, solved together with what else pushes it.
import { angleOf, motion, xOf } from "../math/motion";
import { decayedTime } from "../math/scalar";
import { add, mul, scale, splat, sub, zero } from "../math/wide";
import { Body } from "../records/body";
import { Field } from "../records/field";
import { world } from "../records/world";

@unmanaged
export class Drag {
  /** The rates at which speed and spin decay. */
  rates: v128;
  /** Each fluid's velocity times its rate. */
  flow: v128;
}

export function addDrag(fluid: Field, rate: f64, turnRate: f64, drag: Drag): void {
  drag.rates = add(drag.rates, motion(rate, rate, turnRate));
  drag.flow = add(drag.flow, motion(rate * fluid.vx, rate * fluid.vy, 0));
}

/**
 * Adds the mean drag over the substep, in closed form. Part of any other push is lost to drag within
 * the substep; counting that gives a feather its true terminal speed, and a sail its true force.
 */
export function applyDrag(body: Body, drag: Drag): void {
  if (!v128.any_true(drag.rates)) return;
  const time = world.substepTime;
  const moving = decayedTime(xOf(drag.rates), time) / time;
  const kept = motion(moving, moving, decayedTime(angleOf(drag.rates), time) / time);
  const held = body.path.free
    ? zero()
    : scale(sub(body.state.velocity, body.state.unconstrained), 1 / time);
  const unheld = add(body.plan.acceleration, sub(drag.flow, mul(drag.rates, body.state.velocity)));
  body.plan.acceleration = sub(mul(kept, unheld), mul(sub(splat(1), kept), held));
}
