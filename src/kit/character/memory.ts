import type { Point } from "../../physics/index.ts";
import type { Gait } from "./gait.ts";
import type { Size } from "./outline.ts";

/** How its ground lay when it was found. While all of this holds, it need not be looked for again. */
export interface Foothold {
  /** The place of the shape among its body's, or −1 if the ground must be looked for anyway. */
  index: number;
  /** Tells the shape from one that has taken its place. */
  area: number;
  /** The pose of the shape's body. */
  x: number;
  y: number;
  angle: number;
}

/** All of a character that changes, and so rewinds. Its points are changed in place. */
export interface CharacterMemory {
  topDown: boolean;
  ladderTag: string;
  size: Size;
  gait: Required<Gait>;
  move: number;
  moveY: number;
  climb: number;
  facing: 1 | -1;
  /** The direction in which it last set out, seen from above. */
  heading: Point;
  /** The ids of the body that it stands on, and of the one that it holds on to. */
  ground: number | null;
  ladder: number | null;
  /** Of its ground, and where it stands on that. */
  normal: Point;
  point: Point;
  foothold: Foothold;
  /** Where it was when its last work, before or after a step, was done. */
  place: Point;
  /** The speed to the right at which it really went in the last step, which its riders copy. */
  pace: number;
  /** The velocity of its ground, or of its last ground while it is in the air. */
  carried: Point;
  /** The velocity that it began the step with. */
  intended: Point;
  /** Seconds since it stood, touched a wall, and was asked to jump; null once used up or too long. */
  sinceGround: number | null;
  sinceWall: number | null;
  sinceAsked: number | null;
  /** The side of that wall, and its speed to the right. */
  wallSide: number;
  wallSpeed: number;
  airJumpsUsed: number;
  /** What the jump that it is rising in was made from. */
  rising: JumpOrigin | null;
  cutShort: boolean;
  dropping: boolean;
}

/** What a jump is made from. */
export type JumpOrigin = "ground" | "ladder" | "wall" | "air";

export type Build = Pick<CharacterMemory, "topDown" | "ladderTag" | "size" | "gait">;

export function freshMemory({ topDown, ladderTag, size, gait }: Build): CharacterMemory {
  return {
    topDown,
    ladderTag,
    size: { ...size },
    gait: { ...gait },
    move: 0,
    moveY: 0,
    climb: 0,
    facing: 1,
    heading: { x: 1, y: 0 },
    ground: null,
    ladder: null,
    normal: { x: 0, y: 0 },
    point: { x: 0, y: 0 },
    foothold: { index: -1, area: 0, x: 0, y: 0, angle: 0 },
    place: { x: 0, y: 0 },
    pace: 0,
    carried: { x: 0, y: 0 },
    intended: { x: 0, y: 0 },
    sinceGround: null,
    sinceWall: null,
    sinceAsked: null,
    wallSide: 0,
    wallSpeed: 0,
    airJumpsUsed: 0,
    rising: null,
    cutShort: false,
    dropping: false,
  };
}
