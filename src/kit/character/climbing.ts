// Ladders: taking hold, climbing and stepping off.
import { type Touch, overlapsOf, surfaces } from "../../physics/helpers.ts";
import type { CastHit } from "../../physics/index.ts";
import { dropThrough } from "./footing.ts";
import type { Rig } from "./rig.ts";
import { ZERO, add, copy, plus } from "./vectors.ts";

/** The share of its width, in the middle, that must overlap a ladder. */
const GRASP = 0.5;
/** In skins: how far its grasp reaches below its sole, so that it finds a ladder from the top. */
const UNDERFOOT = 1;
/** In skins: how far its sole clears the top of a ladder, so that a one-way platform there holds it. */
const CLEARANCE = 0.2;

/** The ladder that it would overlap most if it were `lift` higher. Its `fraction` is the gap. */
function findLadder({ body, senses, memory }: Rig, lift: number): CastHit | undefined {
  const { up, right } = senses.frame;
  const { width, height } = memory.size;
  const reach = UNDERFOOT * senses.skin;
  const middle = plus(body, up, lift - reach / 2);
  const across = plus(ZERO, right, (GRASP * width) / 2);
  const along = plus(ZERO, { x: -right.y, y: right.x }, (height + reach) / 2);
  const [start, end] = [plus(middle, along, -1), plus(middle, along, 1)];
  const corners = [
    plus(start, across, -1),
    plus(start, across, 1),
    plus(end, across, 1),
    plus(end, across, -1),
  ];
  const filter = { tag: memory.ladderTag, ignore: body };
  return overlapsOf(body.engine, "character.climb", [corners], 0, filter)[0];
}

function reachesForLadder(rig: Rig): boolean {
  const { climb, ladder, rising, dropping } = rig.memory;
  if (dropping) return false;
  if (ladder !== null) return true;
  // With `climb` still set, a jump from a ladder would end where it began.
  if (climb === 0 || rising === "ladder") return false;
  return climb < 0 || findLadder(rig, 2 * UNDERFOOT * rig.senses.skin) !== undefined;
}

/** Its speed up the ladder, which ends at the top. */
function climbingSpeed(rig: Rig, ladder: CastHit, seconds: number): number {
  const { skin } = rig.senses;
  const wanted = rig.memory.climb * rig.memory.gait.climbSpeed;
  const spare = (UNDERFOOT - CLEARANCE) * skin;
  if (wanted <= 0 || findLadder(rig, wanted * seconds + spare)) return wanted;
  const left = -ladder.fraction - spare;
  return left < 0.1 * CLEARANCE * skin ? 0 : Math.min(wanted, left / seconds);
}

/** Whether ground under its feet ends the climb. Going down, it sinks through a one-way platform. */
function stepsOff(rig: Rig, ground: Touch, speed: number): boolean {
  if (speed !== 0) return speed < 0 && !dropThrough(rig, ground);
  // A platform that it has not quite come through would not hold it.
  return ground.gap >= 0 || !surfaces.isOneWay(ground.shape);
}

/** Moves it along a ladder, and tells whether it holds one. */
export function climb(rig: Rig, ground: Touch | null, seconds: number): boolean {
  const { memory, velocity } = rig;
  const { carried, gait } = memory;
  const held = memory.ladder !== null;
  const ladder = reachesForLadder(rig) && findLadder(rig, 0);
  memory.ladder = null;
  if (!ladder) return false;
  const speed = climbingSpeed(rig, ladder, seconds);
  const ends = ground !== null && stepsOff(rig, ground, speed);
  if (ends && !held) return false;

  const { up, right } = rig.senses.frame;
  surfaces.surfaceVelocity(ladder.shape, rig.body, ZERO, carried);
  copy(velocity, carried);
  add(velocity, right, memory.move * gait.climbSpeed);
  if (ends) return false;
  add(velocity, up, speed);
  memory.ladder = ladder.body.id;
  memory.ground = memory.sinceWall = memory.rising = null;
  memory.sinceGround = memory.airJumpsUsed = 0;
  return true;
}

/** Bears its weight through the step. */
export function hang({ body, senses: { frame } }: Rig, seconds: number): void {
  // No force may take a body past the speed limit.
  const pull = Math.min(frame.gravity, body.engine.speedLimit / (2 * seconds));
  body.applyForce(plus(ZERO, frame.up, pull * body.mass));
}
