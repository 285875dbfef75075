import type { Point } from "../../physics/index.ts";

/**
 * A key's name is its character ("a", "1"), "Space", or its `KeyboardEvent.key` ("ArrowLeft",
 * "Enter", "Escape"), in either case. Each call asks about any of the keys that it is given.
 */
export interface Keys {
  /** Down now. A press shorter than a step counts as held for one step. */
  held(...keys: string[]): boolean;
  /** True in exactly one step for each press. */
  pressed(...keys: string[]): boolean;
  /** True in exactly one step each time that a key is let go. */
  released(...keys: string[]): boolean;
  /** −1, 0 or 1, from the left and right arrows, or A and D. Opposite keys cancel. */
  readonly x: number;
  /** The same from the up and down arrows, or W and S. Down is +1. */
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
  /** Whether it is down now. */
  readonly held: boolean;
  /** True in exactly one step for each press. */
  readonly pressed: boolean;
  /** True in exactly one step for each release. */
  readonly released: boolean;
}

/**
 * The first gamepad's left stick, from −1 to 1. The stick and the pad also press the arrow keys,
 * and the buttons A, B, X, Y, Start and Back press Space, "b", "x", "y", Enter and Escape.
 */
export interface GamepadStick {
  /** Right is +1. */
  readonly x: number;
  /** Down is +1. */
  readonly y: number;
}
