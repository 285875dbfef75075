import { check } from "../../physics/helpers.ts";

/** How a character moves. Lengths are in the world's units, and the defaults scale with them. */
export interface Gait {
  /** Along the ground. Default 5 m/s. */
  speed: number;
  /**
   * How quickly it gets going. Default 40 m/s². Times its mass, this is also the force that it
   * pushes with.
   */
  acceleration: number;
  /** How quickly it stops. Default 40 m/s². */
  braking: number;
  /** How quickly `move` steers it in the air. Default 20 m/s². */
  airAcceleration: number;
  /**
   * How quickly it loses speed in the air beyond what `move` asks for. At 0, a knock-back or a swing
   * carries. Default `null`, for the same as `airAcceleration`.
   */
  airBraking?: number | null;
  /** Of a jump that is not cut short. Default 1.2 m. */
  jumpHeight: number;
  /** How many more jumps it can make before it lands: 1 is a double jump. Default 0. */
  airJumps?: number;
  /** The speed at which a jump from a wall leaves that. Default 0, for no such jumps. */
  wallJumpSpeed?: number;
  /** Up, down and across a ladder. Default 3 m/s. */
  climbSpeed?: number;
  /** The steepest ground, in radians, up to 60°. Default 50°. */
  maxSlope: number;
  /** The highest step that it walks up or down. Default: a fifth of its height. */
  stepHeight: number;
  /** Seconds after leaving a ledge or a wall in which it can still jump. Default 0.1. */
  coyoteTime: number;
  /** Seconds before landing in which a jump is remembered. Default 0.1. */
  jumpBuffer: number;
}

/** Any of the values of a gait. */
export type GaitOptions = { [K in keyof Gait]?: Gait[K] | undefined };

export function defaultGait(metre: number, height: number): Required<Gait> {
  return {
    speed: 5 * metre,
    acceleration: 40 * metre,
    braking: 40 * metre,
    airAcceleration: 20 * metre,
    airBraking: null,
    jumpHeight: 1.2 * metre,
    airJumps: 0,
    wallJumpSpeed: 0,
    climbSpeed: 3 * metre,
    maxSlope: (50 * Math.PI) / 180,
    stepHeight: height / 5,
    coyoteTime: 0.1,
    jumpBuffer: 0.1,
  };
}

export const GAIT_NAMES = /* @__PURE__ */ Object.keys(defaultGait(1, 1)) as (keyof Gait)[];

/** In metres and seconds: far above any game's, and below the engine's limit of speed. */
const MOST = 1e5;

function checkValue(
  prefix: string,
  name: keyof Gait,
  value: unknown,
  metre: number,
): number | null {
  if (name === "maxSlope")
    return check.between(`${prefix}maxSlope, in radians,`, value, 0, Math.PI / 3);
  if (name === "airJumps") return check.integer(prefix + name, value, 0, MOST);
  if (name === "airBraking" && value === null) return null;
  return check.nonNegative(prefix + name, value, MOST * Math.max(1, metre));
}

export function checkGait(
  prefix: string,
  given: check.Unchecked,
  base: Required<Gait>,
  metre: number,
): Required<Gait> {
  const gait = { ...base };
  for (const name of GAIT_NAMES) {
    Reflect.set(gait, name, checkValue(prefix, name, check.or(given[name], base[name]), metre));
  }
  return gait;
}
