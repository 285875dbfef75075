// Where a field looks at a body.
import { xOf, yOf } from "../math/motion";
import { add, scale } from "../math/wide";
import { Body } from "../records/body";
import { Field } from "../records/field";
import { world } from "../records/world";

/** A free body is sampled half-way through its coming move. That is the leapfrog method. */
export function sampleOffset(body: Body): v128 {
  return add(
    body.path.delta,
    scale(body.state.velocity, f64(body.path.free) * 0.5 * world.substepTime),
  );
}

/** @inline */
export function sampleX(body: Body): f64 {
  return body.sim.x + xOf(sampleOffset(body));
}

/** @inline */
export function sampleY(body: Body): f64 {
  return body.sim.y + yOf(sampleOffset(body));
}

export function actsOn(field: Field, body: Body): bool {
  if (!body.isDynamic || body.disabled) return false;
  if (field.layers == u32.MAX_VALUE) return true;
  for (let shape = body.firstShape; shape; shape = shape!.next) {
    if (shape.layer & field.layers) return true;
  }
  return false;
}

export function holdsCenter(field: Field, body: Body): bool {
  const x = sampleX(body) - field.x;
  const y = sampleY(body) - field.y;
  if (2 * Math.abs(x) > field.width || 2 * Math.abs(y) > field.height) return false;
  let inside: bool = true;
  for (let index = 0; index < field.borders.length; index++) {
    const border = field.borders.at(index);
    inside = inside && x * border.x + y * border.y <= border.limit;
    if (!border.endsPart) continue;
    if (inside) return true;
    inside = true;
  }
  return field.borders.length == 0;
}
