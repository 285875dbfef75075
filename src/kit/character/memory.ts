import type { Point } from "../../physics/point.ts";
import type { Gait } from "./gait.ts";

/** All of a character that changes, and so rewinds. */
export interface CharacterMemory {
  gait: Gait;
  move: number;
  facing: 1 | -1;
  /** The id of the body that it stands on. */
  ground: number | null;
  normal: Point;
  /** The velocity of its ground, or of its last ground while it is in the air. */
  carried: Point;
  /** The velocity that it began the step with. */
  intended: Point;
  /** Seconds since it stood, and since `jump` was called; null once a jump has used them up. */
  sinceGround: number | null;
  sinceAsked: number | null;
  rising: boolean;
  cutShort: boolean;
  dropping: boolean;
}

export function freshMemory(gait: Gait): CharacterMemory {
  return {
    gait: { ...gait },
    facing: 1,
    move: 0,
    intended: { x: 0, y: 0 },
    dropping: false,
    ground: null,
    normal: { x: 0, y: 0 },
    carried: { x: 0, y: 0 },
    sinceGround: null,
    sinceAsked: null,
    rising: false,
    cutShort: false,
  };
}
