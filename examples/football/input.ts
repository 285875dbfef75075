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

function axis(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? clamp(value, 1) : 0;
}

/** Another browser may send any plain data, and the rules must not throw on it. */
export function cleanInput(given: Partial<Input> | null | undefined): Input {
  return { x: axis(given?.x), y: axis(given?.y), kick: given?.kick === true };
}
