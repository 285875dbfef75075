// A character that is seen from above: a disc that walks in any direction.
import { lengthOf, overlapsOf, surfaces } from "../../physics/helpers.ts";
import type { CastHit } from "../../physics/index.ts";
import type { Rig } from "./rig.ts";

export function steerFromAbove({ memory, velocity }: Rig, seconds: number): void {
  const { move, moveY, gait, heading } = memory;
  const effort = lengthOf(move, moveY);
  if (effort > 0) {
    heading.x = move;
    heading.y = moveY;
  }
  // Two keys at once must not make it faster than one.
  const speed = gait.speed / Math.max(1, effort);
  const lackX = move * speed - velocity.x;
  const lackY = moveY * speed - velocity.y;
  const lack = lengthOf(lackX, lackY);
  if (lack === 0) return;
  const turns = move * velocity.x + moveY * velocity.y < 0;
  const drive = turns ? Math.max(gait.acceleration, gait.braking) : gait.acceleration;
  const share = Math.min(1, ((effort === 0 ? gait.braking : drive) * seconds) / lack);
  velocity.x += share * lackX;
  velocity.y += share * lackY;
}

/** The solid thing that reaches deepest into a disc round its middle. */
export function obstacleWithin({ body, senses }: Rig, radius: number): CastHit | null {
  const { own, frame } = senses;
  if (!own) return null;
  const hits = overlapsOf(body.engine, "character", [[{ x: body.x, y: body.y }]], radius, {
    ignore: body,
    where: (_: unknown, shape: CastHit["shape"]): boolean => surfaces.collide(own, shape),
  });
  return hits.find(({ shape, normal }) => surfaces.holds(shape, normal, frame.worldUp)) ?? null;
}

export function wallFromAbove(rig: Rig): CastHit | null {
  return obstacleWithin(rig, (rig.memory.size.width + rig.senses.skin) / 2);
}
