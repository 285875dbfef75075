// Where a shell will go, by formula, and how the computer aims with that.
import { type Body, type Point, type World, math } from "prall";
import { AIR_DRAG, type Field, SEA_LEVEL } from "./field.ts";

export interface Aim {
  angle: number;
  power: number;
}

const TOP_SPEED = 36; // m/s at full power
const BARREL = { height: 0.5, reach: 1.8 }; // m: a shell starts clear of its own tank
const TIME_STEP = 0.1; // seconds between the points of a flight
const COMPUTERS_ANGLES = [-2.3, -2.05, -1.85, -1.7];

export function launch(tank: Body, { angle, power }: Aim): Point & { vx: number; vy: number } {
  const cos = math.cos(angle);
  const sin = math.sin(angle);
  const speed = power * TOP_SPEED;
  return {
    x: tank.x + BARREL.reach * cos,
    y: tank.y - BARREL.height + BARREL.reach * sin,
    vx: speed * cos,
    vy: speed * sin,
  };
}

/** At most `count` points of a shell's flight, up to what it hits. */
export function flight(
  world: World,
  { wind }: Field,
  tank: Body,
  aim: Aim,
  count: number,
): Point[] {
  const { x, y, vx, vy } = launch(tank, aim);
  const terminalFall = world.gravity.y / AIR_DRAG;
  const path = [{ x, y }];
  let last = path[0];
  for (let time = TIME_STEP; path.length < count && last.y < SEA_LEVEL; time += TIME_STEP) {
    // The shell ends up drifting with the air. Its own speed lasts for `lag` seconds in all.
    const lag = (1 - math.exp(-AIR_DRAG * time)) / AIR_DRAG;
    const drift = wind.vx * time + (vx - wind.vx) * lag;
    const next = { x: x + drift, y: y + terminalFall * time + (vy - terminalFall) * lag };
    const hit = world.raycast(last, next);
    if (hit) return [...path, hit.point];
    path.push(next);
    last = next;
  }
  return path;
}

/** Tries many shots, and gives the one that lands nearest to a point. */
export function aimAt(world: World, field: Field, tank: Body, target: Point): Aim {
  let best = { angle: 0, power: 0 };
  let leastMiss = Infinity;
  for (const angle of COMPUTERS_ANGLES) {
    for (let power = 0.3; power <= 1; power += 0.015) {
      const end = flight(world, field, tank, { angle, power }, 90).at(-1)!;
      const miss = math.hypot(end.x - target.x, (end.y - target.y) / 2);
      if (miss >= leastMiss) continue;
      leastMiss = miss;
      best = { angle, power };
    }
  }
  return best;
}
