// Off the ground: steering, braking and jumping.
import type { JumpOrigin } from "./memory.ts";
import type { Rig } from "./rig.ts";
import { UPRIGHT } from "./senses.ts";
import { surfaces } from "../../physics/helpers.ts";
import { add, clamp, dot, lead } from "./vectors.ts";

/** The share of its upward speed that `endJump` leaves. */
const JUMP_CUT = 0.5;

export function fly({ body, senses, memory, velocity }: Rig, seconds: number): void {
  const { move, gait, carried } = memory;
  const { up, right } = senses.frame;
  const now = lead(velocity, carried, right);
  const lack = move * gait.speed - now;
  const steers = move * lack > 0;
  const rate = steers ? gait.airAcceleration : (gait.airBraking ?? gait.airAcceleration);
  const change = clamp(lack, rate * seconds);
  if (change === 0) return;
  // Steering into a steep slope would climb it.
  const wall = senses.ahead(body, right, change > 0 ? 1 : -1, senses.skin);
  const steep = wall && !senses.isWalkable(wall) && dot(wall.normal, up) > UPRIGHT;
  if (!steep) add(velocity, right, change);
}

/** Remembers a wall that it touches, so that it can jump from that a moment later. */
export function feelForWall({ senses, memory, groundVelocity }: Rig): void {
  if (memory.gait.wallJumpSpeed === 0) return;
  const faced = senses.wall(memory.facing);
  const wall = faced ?? senses.wall(-memory.facing);
  if (!wall) return;
  surfaces.surfaceVelocity(wall.shape, wall.point, wall.normal, groundVelocity);
  memory.sinceWall = 0;
  memory.wallSide = faced ? memory.facing : -memory.facing;
  memory.wallSpeed = dot(groundVelocity, senses.frame.right);
}

/** What a jump that has been asked for can be made from. A jump in the air is the last resort. */
export function jumpOrigin({ memory }: Rig): JumpOrigin | null {
  if (memory.sinceAsked === null) return null;
  if (memory.ladder !== null) return "ladder";
  if (memory.sinceGround !== null) return "ground";
  if (memory.sinceWall !== null) return "wall";
  return memory.airJumpsUsed < memory.gait.airJumps ? "air" : null;
}

export function takeOff(rig: Rig, from: JumpOrigin): void {
  const { memory, velocity } = rig;
  const { gait, carried } = memory;
  const { up, right, gravity } = rig.senses.frame;
  const lift = from === "ground" || from === "ladder" ? Math.max(0, dot(carried, up)) : 0;
  const speed = Math.sqrt(2 * gravity * gait.jumpHeight) + lift;
  add(velocity, up, Math.max(0, speed - dot(velocity, up)));
  if (from === "air") memory.airJumpsUsed++;
  if (from === "wall") {
    add(carried, right, memory.wallSpeed - dot(carried, right));
    add(velocity, right, -memory.wallSide * gait.wallJumpSpeed - lead(velocity, carried, right));
  }
  memory.ground = memory.ladder = null;
  memory.sinceGround = memory.sinceWall = memory.sinceAsked = null;
  memory.rising = from;
  rig.emit("jump", { from });
}

/** Ends a jump at its peak, or cuts it short. */
export function endRise({ senses, memory, velocity }: Rig): void {
  if (memory.rising === null) return;
  const { up } = senses.frame;
  const rise = dot(velocity, up);
  if (rise > 0 && !memory.cutShort) return;
  add(velocity, up, (JUMP_CUT - 1) * Math.max(rise, 0));
  memory.rising = null;
}
