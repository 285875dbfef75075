// Along the ground: speeding up, braking, stairs and slopes.
import { DEFAULT_MATERIAL, type Touch, surfaces } from "../../physics/helpers.ts";
import { measureGround } from "./footing.ts";
import { type Rig, rigOf } from "./rig.ts";
import { UPRIGHT } from "./senses.ts";
import { ZERO, add, clamp, copy, dot, lead, plus } from "./vectors.ts";

/** The share of its acceleration that is left on ground with no friction. */
const LEAST_GRIP = 0.05;
/** Ends the search for the foot of a tower of characters, which a teleport can close to a ring. */
const TALLEST_TOWER = 64;

/** Another character has no friction only so that it can slide along walls. */
function gripOn({ shape }: Touch): number {
  const grip = surfaces.frictionOf(shape) / DEFAULT_MATERIAL.friction;
  return grip >= 1 || rigOf(shape.body) ? 1 : Math.max(grip, LEAST_GRIP);
}

export function walk(rig: Rig, ground: Touch, seconds: number): void {
  const { memory, velocity } = rig;
  const { move, gait, carried } = memory;
  const tangent = rig.senses.frame.tangentOf(ground.normal, rig.tangent);
  const now = lead(velocity, carried, tangent);
  const turning = move * now < 0 ? Math.max(gait.acceleration, gait.braking) : gait.acceleration;
  const rate = gripOn(ground) * (move === 0 ? gait.braking : turning);
  const speed = meetObstacle(rig, now + clamp(move * gait.speed - now, rate * seconds), seconds);
  add(velocity, carried, -1);
  measureGround(rig, ground);
  copy(carried, rig.groundVelocity);
  add(velocity, carried, 1);
  add(velocity, tangent, speed - now);
}

/** Climbs a step, or stops at the foot of a steep slope, which would throw it upwards. */
function meetObstacle(rig: Rig, speed: number, seconds: number): number {
  const { body, senses } = rig;
  const way = speed > 0 ? 1 : -1;
  const travel = Math.abs(speed) * seconds;
  if (travel < 1e-3 * senses.skin) return speed;
  const obstacle = senses.ahead(body, rig.tangent, way, travel);
  if (!obstacle || senses.isWalkable(obstacle)) return speed;
  const { up, right, gravity } = senses.frame;
  const { gap } = obstacle;
  const lifts = obstacle.shape.body.type !== "dynamic" && dot(obstacle.normal, up) >= UPRIGHT;
  const top = senses.stepOnto(way, gap);
  if (!top) return lifts ? (way * Math.max(0, gap)) / seconds : speed;
  // It starts as far back as this step will carry it, and as far up as it will fall.
  const stride = way * lead(top, body, right);
  const start = plus(top, right, -way * Math.min(travel, stride));
  rig.place(plus(start, up, gravity * seconds * seconds));
  return speed;
}

/** The character that bears this one's weight on the ground: itself, unless it rides another. */
function bearerOf(rig: Rig): Rig {
  let bearer = rig;
  for (let level = 0; level < TALLEST_TOWER; level++) {
    const ground = bearer.bodyWithId(bearer.memory.ground);
    const mount = ground?.type === "dynamic" && rigOf(ground);
    if (!mount) break;
    bearer = mount;
  }
  return bearer;
}

/** Stands in for friction, so that its weight does not slide down ground that can be walked on. */
export function holdOnSlope(rig: Rig): void {
  const { frame } = rig.senses;
  const { body, memory } = bearerOf(rig);
  const tangent = frame.tangentOf(memory.normal, rig.tangent);
  const slope = dot(tangent, frame.up);
  if (Math.abs(slope) < 1e-6 || body.sleeping) return;
  const ground = rig.bodyWithId(memory.ground);
  if (!ground) return;
  const force = plus(ZERO, tangent, slope * frame.gravity * rig.body.mass);
  body.applyForceIfBearable(force);
  if (ground.type === "dynamic") ground.applyForceIfBearable(plus(ZERO, force, -1), memory.point);
}
