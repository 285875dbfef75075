// What a player wants in one step. Keys, fingers, the computer and the network all give this.
import { clamp } from "./pitch.ts";

export interface Input {
  /** Where to run, each from −1 to 1. */
  x: number;
  y: number;
  /** Holding it winds up a kick, and letting go shoots. */
  kick: boolean;
}

export const IDLE: Input = { x: 0, y: 0, kick: false };

/** A session checks the form of what another browser sends, but not the size of its numbers. */
export function withinReason({ x, y, kick }: Input): Input {
  return { x: clamp(x, 1), y: clamp(y, 1), kick };
}
