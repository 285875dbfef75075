// What a shell does where it lands.
import type { Point } from "prall";
import type { Sketch } from "prall/sketch";
import { clamp, distance } from "../parts/numbers.ts";
import type { Field } from "./field.ts";
import type { State, Weapon } from "./state.ts";

const CLODS = 14;

/** A tank that would be buried keeps a hollow round it. */
export function heapEarth({ terrain, tanks }: Field, at: Point, { radius }: Weapon): void {
  terrain.fill({ ...at, radius });
  const buried = tanks.filter((tank) => distance(tank, at) < radius + 1.4);
  for (const tank of buried) terrain.carve({ x: tank.x, y: tank.y - 0.5, radius: 1.9 });
}

export function explode(
  s: Sketch,
  field: Field,
  state: State,
  at: Point,
  { radius, damage }: Weapon,
): void {
  state.blast = { ...at, radius, time: s.time };
  field.terrain.carve({ ...at, radius });
  s.world.explode({ ...at, radius: radius + 1, impulse: 2.5 * radius });

  // The damage is full within a metre, and fades to nothing two metres past the crater.
  for (const [team, crew] of state.crews.entries()) {
    const nearness = (radius + 2 - distance(field.tanks[team], at)) / (radius + 1);
    crew.health -= Math.round(damage * clamp(nearness, 0, 1));
  }

  // Clods are only for show, so they collide with nothing.
  for (let count = 0; count < CLODS; count++) {
    const vx = s.random(-7, 7);
    const vy = s.random(-13, -3);
    const clod = s.world.circle({ ...at, vx, vy, radius: 0.2, tag: "clod", collidesWith: [] });
    s.after(s.random(0.6, 1.4), () => clod.destroy());
  }
}
