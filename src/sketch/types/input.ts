import type { Point } from "../../physics/index.ts";

/**
 * A key's name is its character ("a", "1"), "Space", or its `KeyboardEvent.key` ("ArrowLeft",
 * "Enter", "Escape"), in either case. "KeyW" is the key where an English keyboard has W. Each call asks about any of the keys that it is given.
 */
export interface Keys {
  /** Down now. A press shorter than a step counts as held for one step. */
  held(...keys: string[]): boolean;
  /** True in exactly one step for each press. */
  pressed(...keys: string[]): boolean;
  /** True in exactly one step each time that a key is let go. */
  released(...keys: string[]): boolean;
  /** −1, 0 or 1, from the left and right arrows, or the keys in the places of A and D. Opposite keys cancel. */
  readonly x: number;
  /** The same from the up and down arrows, or W and S. Down is +1, unless the sketch has `yUp`. */
  readonly y: number;
}

/** A mouse or a finger. Places and speeds are the world's, seen through the camera. */
export interface Pointer {
  /** The same from press to release. */
  readonly id: number;
  /** Its x in the world. */
  readonly x: number;
  /** Its y in the world. */
  readonly y: number;
  /** Its x velocity, averaged over the last few steps so that it suits a throw. */
  readonly vx: number;
  /** Its y velocity, likewise. */
  readonly vy: number;
  /** Where it was last pressed. */
  readonly start: Point;
  /** Its place in the picture's pixels. */
  readonly pixel: Point;
  /** How far from its place the player may have meant to press, as a length of the world. */
  readonly reach: number;
  /** Whether it is down now. */
  readonly held: boolean;
  /** True in exactly one step for each press. */
  readonly pressed: boolean;
  /** True in exactly one step for each release. A touch that is cancelled has none. */
  readonly released: boolean;
}

/**
 * The first gamepad's left stick, from −1 to 1. The stick and the pad also press the arrow keys,
 * and the buttons A, B, X, Y, Start and Back press Space, "b", "x", "y", Enter and Escape.
 */
export interface GamepadStick {
  /** Right is +1. */
  readonly x: number;
  /** Down is +1, unless the sketch has `yUp`. */
  readonly y: number;
}

/** What a player can press. "action" is Space, Enter or A on a pad, and "second" is E, Backspace or B. */
export type PlayerButton = "action" | "second" | "left" | "right" | "up" | "down";

/** One of two players: WASD and the first gamepad, or the arrows and the second. The default button is "action". */
export interface Player {
  /** From −1 to 1, by the stick or the keys. Right is +1. */
  readonly x: number;
  /** Likewise. Down is +1, unless the sketch has `yUp`. */
  readonly y: number;
  /** Down now. */
  held(button?: PlayerButton): boolean;
  /** True in exactly one step for each press. */
  pressed(button?: PlayerButton): boolean;
  /** True in exactly one step each time that it is let go. */
  released(button?: PlayerButton): boolean;
}
