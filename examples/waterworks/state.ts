// All that changes in a level besides the world. It rewinds with the world, as the earth and the water do.
import type { Point } from "prall";
import type { Sketch } from "prall/sketch";

export interface State {
  spade: Point;
  /** Where the stroke that is being dug has got to, if there is one. */
  cutTo: Point | null;
  /** Square metres of earth. */
  dug: number;
  /** Where earth was last dug, and when, for the flying crumbs. */
  cuts: (Point & { time: number })[];
  /** When the player last dug, or the tank last gained water. */
  advancedAt: number;
  /** The most particles that the tank has held. */
  fullest: number;
  /** For how many seconds the level has been past winning. */
  hopelessFor: number;
  /** How many gates have opened. */
  opened: number;
}

export function createState(s: Sketch): State {
  return s.state<State>({
    spade: { x: 8, y: 0.7 },
    cutTo: null,
    dug: 0,
    cuts: [],
    advancedAt: 0,
    fullest: 0,
    hopelessFor: 0,
    opened: 0,
  });
}
