// A mode gives the match its inputs. The two that need no network are here.
import type { Body, Pose } from "prall";
import type { Sketch } from "prall/sketch";
import { computerInput } from "./computer.ts";
import { sharedInputs, soloInput } from "./controls.ts";
import { type Effects, listen } from "./effects.ts";
import type { Match } from "./match.ts";

export interface Notice {
  heading: string;
  text: string;
}

export interface Mode {
  /** Of each side, for the scoreboard. */
  readonly names: readonly string[];
  /** Why there is no play now. */
  readonly notice: Notice | null;
  /** Where to draw a body, at `blend` of the way from one step to the next. */
  poseOf(body: Body, blend: number): Pose;
}

export function playLocally(s: Sketch, match: Match, effects: Effects, isShared: boolean): Mode {
  listen(match, (effect) => effects.play(effect));
  s.update(() => {
    match.control(isShared ? sharedInputs(s) : [soloInput(s), computerInput(match, 1)]);
  });
  return {
    names: isShared ? ["Red", "Blue"] : ["You", "Computer"],
    notice: null,
    poseOf: (body, blend) => body.copyPoseTo({ x: 0, y: 0, rotation: 0 }, blend),
  };
}
