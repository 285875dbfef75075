import * as check from "../../physics/check.ts";
import type { Point } from "../../physics/index.ts";
import type { Player, PlayerButton } from "../types/input.ts";
import type { Keyboard } from "./keyboard.ts";

const BUTTONS: readonly PlayerButton[] = ["action", "second", "left", "right", "up", "down"];

/** `stick` is read live, and `down` is the sign of the world's y down the picture. */
export function makePlayer(number: number, keyboard: Keyboard, stick: Point, down: number): Player {
  const ask =
    (what: "held" | "pressed" | "released") =>
    (button: PlayerButton = "action"): boolean =>
      keyboard.has(what, `${number} ${check.oneOf(`player.${what}: button`, button, BUTTONS)}`);
  const held = ask("held");
  return {
    held,
    pressed: ask("pressed"),
    released: ask("released"),
    get x(): number {
      return stick.x || Number(held("right")) - Number(held("left"));
    },
    get y(): number {
      return stick.y || down * (Number(held("down")) - Number(held("up"))) + 0;
    },
  };
}
