// The step of a character that is seen from the side. It is a dynamic body with no friction, so the
// solver does its colliding and pushing. This steers it before the step, and finds its feet after it.
import { endRise, feelForWall, fly, jumpOrigin, takeOff } from "./air.ts";
import { climb, hang } from "./climbing.ts";
import {
  dropThrough,
  findFooting,
  isThrown,
  keepFooting,
  recallFooting,
  stand,
} from "./footing.ts";
import type { Touch } from "../../physics/helpers.ts";
import type { Rig } from "./rig.ts";
import { copy, lead } from "./vectors.ts";
import { holdOnSlope, walk } from "./walking.ts";

function aged(seconds: number | null, step: number, longest: number): number | null {
  return seconds === null || seconds + step > longest + 1e-9 ? null : seconds + step;
}

/** Stands it upright, and finds what is under its feet. */
function groundUnder(rig: Rig): Touch | null {
  const { body, senses } = rig;
  const turned = body.angle !== senses.frame.angle;
  if (turned) body.angle = senses.frame.angle;
  return (turned ? null : recallFooting(rig)) ?? findFooting(rig, senses.skin / 2);
}

function walkOrFly(rig: Rig, under: Touch | null, seconds: number): void {
  const leaves =
    !under || isThrown(rig, under, seconds) || (rig.memory.dropping && dropThrough(rig, under));
  stand(rig, leaves ? null : under);
  if (!leaves) return walk(rig, under, seconds);
  fly(rig, seconds);
  feelForWall(rig);
}

export function steerFromSide(rig: Rig, seconds: number): void {
  const { memory } = rig;
  const ground = groundUnder(rig);
  if (!climb(rig, ground, seconds)) walkOrFly(rig, ground, seconds);

  const origin = jumpOrigin(rig);
  if (origin) takeOff(rig, origin);
  else if (memory.ladder !== null) hang(rig, seconds);
  else if (memory.ground !== null) holdOnSlope(rig);
  endRise(rig);

  const { jumpBuffer, coyoteTime } = memory.gait;
  memory.dropping = false;
  memory.sinceAsked = aged(memory.sinceAsked, seconds, jumpBuffer);
  memory.sinceGround = aged(memory.sinceGround, seconds, coyoteTime);
  memory.sinceWall = aged(memory.sinceWall, seconds, coyoteTime);
  copy(memory.intended, rig.velocity);
  rig.notePlace();
}

export function settleFromSide(rig: Rig, seconds: number): void {
  const { body, memory } = rig;
  memory.pace = lead(body, memory.place, rig.senses.frame.right) / seconds;
  if (memory.ladder === null) keepFooting(rig, seconds);
  rig.notePlace();
}

/** The wall that it touches, and of two the one that it faces. A step that it can take is none. */
export function wallFromSide({ senses, memory }: Rig): Touch | null {
  for (const way of [memory.facing, -memory.facing]) {
    const wall = senses.wall(way);
    if (!wall || (memory.ground !== null && senses.stepOnto(way, wall.gap))) continue;
    // Trying the step wrote over the touch.
    return senses.wall(way);
  }
  return null;
}
