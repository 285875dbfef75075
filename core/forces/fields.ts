// Works out each awake body's acceleration for the coming substep.
import { motion } from "../math/motion";
import { add, mul, zero } from "../math/wide";
import { localRecord } from "../memory/locals";
import { Body } from "../records/body";
import { FieldKind } from "../records/field";
import { world } from "../records/world";
import { Drag, applyDrag } from "./drag";
import { attract, attractMutually, wakeTogether } from "./gravity";
import { actsOn } from "./sample";
import { float } from "./water";
import { blow } from "./wind";

/** Gravity, and the forces that the user applied for this step. @inline */
export function steadyAcceleration(body: Body): v128 {
  const gravity = motion(
    world.gravityX * body.sim.gravityScale,
    world.gravityY * body.sim.gravityScale,
    0,
  );
  return add(body.allowed(gravity), mul(body.plan.force, body.sim.inverseMass));
}

export function applyFields(): void {
  const awake = world.awake;
  for (let index = 0; index < awake.length; index++) {
    const body = awake.at(index);
    if (body.isDynamic) body.plan.acceleration = steadyAcceleration(body);
  }
  for (let number = 0; number < world.fields.length; number++) {
    const field = world.fields.at(number);
    if (field.kind == FieldKind.MutualGravity) attractMutually(field);
  }
  for (let index = 0; index < awake.length; index++) applyLocalFields(awake.at(index));
}

function applyLocalFields(body: Body): void {
  const drag = localRecord<Drag>();
  drag.rates = zero();
  drag.flow = zero();
  for (let number = 0; number < world.fields.length; number++) {
    const field = world.fields.at(number);
    if (!actsOn(field, body)) continue;
    if (field.kind == FieldKind.Attractor) attract(field, body);
    else if (field.kind == FieldKind.Wind) blow(field, body, drag);
    else if (field.kind == FieldKind.Water) float(field, body, drag);
  }
  applyDrag(body, drag);
  body.plan.acceleration = body.allowed(body.plan.acceleration);
}

/** Bodies that pull each other sleep only together, as those that touch do. */
export function wakeAttracted(): void {
  for (let number = 0; number < world.fields.length; number++) {
    const field = world.fields.at(number);
    if (field.kind == FieldKind.MutualGravity) wakeTogether(field);
  }
}
