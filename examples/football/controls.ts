// Turns keys, a gamepad and fingers into inputs.
import { type Point, math } from "prall";
import type { Player, Pointer, Sketch } from "prall/sketch";
import type { Input } from "./input.ts";

/** Metres of the picture by which a finger moves for full speed. */
export const STICK_RADIUS = 1.3;
const DEAD_ZONE = 0.25;
/** A finger trembles. Online, an input that stays the same is predicted rightly. */
const NOTCHES = 8;

function fromPlayer(player: Player): Input {
  return withStick({ x: 0, y: 0, kick: player.held() }, player);
}

/** A finger is a stick, whose middle is where it came down. */
export function tiltOf({ x, y, start }: Pointer): Point {
  const length = Math.max(math.hypot(x - start.x, y - start.y), STICK_RADIUS);
  return { x: (x - start.x) / length, y: (y - start.y) / length };
}

function withStick(input: Input, tilt: Point): Input {
  if (math.hypot(tilt.x, tilt.y) < DEAD_ZONE) return input;
  const notch = (value: number): number => Math.round(value * NOTCHES) / NOTCHES;
  return { x: notch(tilt.x), y: notch(tilt.y), kick: input.kick };
}

/** The first finger runs, and a second one kicks. */
function withFingers(input: Input, fingers: readonly Pointer[]): Input {
  if (fingers.length === 0) return input;
  return withStick({ ...input, kick: input.kick || fingers.length > 1 }, tiltOf(fingers[0]));
}

/** For a player who has all the controls. */
export function soloInput({ keys, gamepad, touches }: Sketch): Input {
  const byKeys = { x: keys.x, y: keys.y, kick: keys.held("Space", "Enter") };
  return withFingers(withStick(byKeys, gamepad), touches);
}

/** For two players, each with a gamepad, half of the keyboard and half of the screen. */
export function sharedInputs({ players, touches }: Sketch): Input[] {
  const leftFingers = touches.filter(({ start }) => start.x < 0);
  const rightFingers = touches.filter(({ start }) => start.x >= 0);
  return [
    withFingers(fromPlayer(players[0]), leftFingers),
    withFingers(fromPlayer(players[1]), rightFingers),
  ];
}
