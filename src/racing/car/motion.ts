import { type Body, math } from "../../physics/index.ts";

/** A body's velocity in its own frame. Sideways is towards its +y. */
export interface Motion {
  forward: number;
  sideways: number;
  spin: number;
  /** Of its angle. */
  cos: number;
  sin: number;
}

export function motionOf({ angle, vx, vy, angularVelocity: spin }: Body): Motion {
  const cos = math.cos(angle);
  const sin = math.sin(angle);
  return { forward: cos * vx + sin * vy, sideways: cos * vy - sin * vx, spin, cos, sin };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function within(value: number, most: number): number {
  return clamp(value, -most, most);
}

/** What a friction circle leaves at right angles to the part that is used. */
export function spare(radius: number, used: number): number {
  return Math.sqrt(Math.max(0, radius * radius - used * used));
}

/** The value nearest to 0 that differs from this one by whole periods. */
export function nearestTurn(value: number, period: number): number {
  return value - period * Math.round(value / period);
}
