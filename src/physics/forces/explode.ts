import type { Body } from "../bodies/body.ts";
import * as check from "../check.ts";
import type { Engine } from "../engine.ts";
import { distance } from "../point.ts";
import { overlapsOf } from "../queries/overlap.ts";
import { checkLength } from "../shapes/geometry.ts";
import type { FieldOptions } from "./kinds.ts";

/** The options of `world.explode`. */
export interface ExplosionOptions extends FieldOptions {
  /** The x of its middle. */
  x: number;
  /** The y of its middle. */
  y: number;
  /** How far it reaches. */
  radius: number;
  /** What a body at the very middle gets. It falls evenly to 0 at the radius. Negative sucks in. */
  impulse: number;
}

/** Pushes each body at its point nearest to the blast, and returns those that it reached. */
export function explode(engine: Engine, options: unknown): Body[] {
  const given = check.options("explode: ", options, ["x", "y", "radius", "impulse", "layers"]);
  const x = check.finite("explode: x", given.x, engine.coordinateLimit);
  const y = check.finite("explode: y", given.y, engine.coordinateLimit);
  const radius = checkLength("explode: radius", given.radius, engine.metre);
  const impulse = check.finite("explode: impulse", given.impulse);
  engine.beginEdit("explode");

  const filter = { layers: given.layers, sensors: false };
  const reached = overlapsOf(engine, "explode", [[{ x, y }]], radius, filter);
  const pushes = reached
    .filter(({ body }) => body.type === "dynamic")
    .map(({ body, point, normal, fraction: gap }) => {
      const strength = impulse * Math.min(1, -gap / radius);
      // A blast inside a body has no nearest point to push on.
      const at = -gap >= radius ? body.center : point;
      const away = distance({ x, y }, at);
      const direction =
        away > 0 ? { x: (at.x - x) / away, y: (at.y - y) / away } : { x: -normal.x, y: -normal.y };
      check.finite(
        "explode: impulse, over a body's mass,",
        strength / body.mass,
        engine.speedLimit,
      );
      return { body, at, x: direction.x * strength, y: direction.y * strength };
    });
  engine.edit((core) => {
    for (const { body, at, ...push } of pushes) {
      const { center } = body;
      const torque = (at.x - center.x) * push.y - (at.y - center.y) * push.x;
      core.applyImpulse(body.address, push.x, push.y, torque);
    }
  });
  return pushes.map(({ body }) => body);
}
