// Aiming and launching a stone.
import { type Body, type Point, type World, math } from "prall";
import type { Keys } from "prall/sketch";

export interface Aim {
  /** Radians above the horizon. */
  elevation: number;
  /** The share of the top speed. */
  power: number;
}

/** Where a stone leaves the sling. */
export const SLING: Point = { x: 3.5, y: -2.4 };
export const SHOT_RADIUS = 0.34; // m
export const LEAST_POWER = 0.2;
export const FULL_PULL = 3; // m
const TOP_SPEED = 18; // m/s
const ELEVATION = { least: -0.5, most: 1.45 }; // rad
const KEY_RATE = { elevation: 0.6, power: 0.4 }; // per second

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The stone flies against the pull. */
export function aimFromPull(pull: Point): Aim {
  return {
    elevation: clamp(math.atan2(pull.y, -pull.x), ELEVATION.least, ELEVATION.most),
    power: Math.min(math.hypot(pull.x, pull.y) / FULL_PULL, 1),
  };
}

/** Up and down turn the sling, and right and left change its power. */
export function nudgeAim(aim: Aim, keys: Keys, dt: number): Aim {
  const elevation = aim.elevation - keys.y * KEY_RATE.elevation * dt;
  const power = aim.power + keys.x * KEY_RATE.power * dt;
  return {
    elevation: clamp(elevation, ELEVATION.least, ELEVATION.most),
    power: clamp(power, LEAST_POWER, 1),
  };
}

export function launchVelocity({ elevation, power }: Aim): Point {
  const speed = power * TOP_SPEED;
  return { x: speed * math.cos(elevation), y: -speed * math.sin(elevation) };
}

export function launchShot(world: World, aim: Aim): Body {
  const velocity = launchVelocity(aim);
  return world.circle({
    ...SLING,
    tag: "shot",
    vx: velocity.x,
    vy: velocity.y,
    radius: SHOT_RADIUS,
    mass: 3,
    restitution: 0.25,
    rollingResistance: 0.2,
  });
}

/** Where a stone is after some seconds, if it meets nothing. */
export function flightPoint(world: World, aim: Aim, seconds: number): Point {
  const velocity = launchVelocity(aim);
  const fall = 0.5 * world.gravity.y * seconds * seconds;
  return { x: SLING.x + velocity.x * seconds, y: SLING.y + velocity.y * seconds + fall };
}
