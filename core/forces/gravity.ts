import { rouse } from "../bodies/sleep";
import { motion } from "../math/motion";
import { greater, lengthOf } from "../math/scalar";
import { add } from "../math/wide";
import { localTable } from "../memory/locals";
import { Body } from "../records/body";
import { Field } from "../records/field";
import { world } from "../records/world";
import { actsOn, sampleX, sampleY } from "./sample";

/** 1 / r³, which stops growing inside `core` so that a pull through the middle stays finite. @inline */
function falloff(x: f64, y: f64, core: f64): f64 {
  const distance = greater(lengthOf(x, y), core);
  return 1 / (distance * distance * distance);
}

export function attract(field: Field, body: Body): void {
  const x = field.x - sampleX(body);
  const y = field.y - sampleY(body);
  const pull = field.strength * falloff(x, y, greater(field.radius, body.size));
  body.plan.acceleration = add(body.plan.acceleration, motion(x * pull, y * pull, 0));
}

export function wakeTogether(field: Field): void {
  let stirring: bool = false;
  for (let index = 0; index < world.awake.length && !stirring; index++) {
    const body = world.awake.at(index);
    stirring = body.stillTime == 0 && actsOn(field, body);
  }
  if (!stirring) return;
  for (let index = 0; index < world.bodies.length; index++) {
    const body = world.bodies.at(index);
    if (actsOn(field, body)) rouse(body);
  }
}

@unmanaged
class Star {
  x: f64;
  y: f64;
  mass: f64;
  size: f64;
  pullX: f64;
  pullY: f64;
  body: Body;
  unused: i32;
}

/** Sums over every pair, so momentum is kept exactly. Sleeping bodies pull too. */
export function attractMutually(field: Field): void {
  const stars = localTable<Star>();

  for (let index = 0; index < world.bodies.length; index++) {
    const body = world.bodies.at(index);
    if (!actsOn(field, body)) continue;
    const star = stars.add();
    star.x = sampleX(body);
    star.y = sampleY(body);
    star.mass = body.settings.mass;
    star.size = greater(field.radius, body.size);
    star.pullX = 0;
    star.pullY = 0;
    star.body = body;
  }
  for (let index = 0, count = stars.length; index < count; index++) {
    const star = stars.at(index);
    let pullX = star.pullX;
    let pullY = star.pullY;
    for (let later = index + 1; later < count; later++) {
      const other = stars.at(later);
      const x = other.x - star.x;
      const y = other.y - star.y;
      const pull = field.strength * falloff(x, y, greater(star.size, other.size));
      pullX += x * pull * other.mass;
      pullY += y * pull * other.mass;
      other.pullX -= x * pull * star.mass;
      other.pullY -= y * pull * star.mass;
    }
    const body = star.body;
    if (body.isAwake) body.plan.acceleration = add(body.plan.acceleration, motion(pullX, pullY, 0));
  }
}
