// All that the match needs to run under rollback. The rules themselves are those of a local game.
import type { Session, SessionOptions } from "prall/net";
import { type Effect, listen } from "./effects.ts";
import { Footballer } from "./footballer.ts";
import { IDLE, type Input } from "./input.ts";
import { Keeper } from "./keeper.ts";
import { Match } from "./match.ts";
import { SIDES } from "./pitch.ts";

/** The host has seat 0 and the guest seat 1, so a seat is a side. */
export function sessionOptionsOf(match: Match): SessionOptions<Input> {
  return {
    world: match.world,
    kinds: [Match, Footballer, Keeper],
    players: SIDES.length,
    waitFor: SIDES.length,
    idle: IDLE,
    update: (inputs) => match.control(inputs),
  };
}

/** Plays each effect once, however often its step is replayed. */
export function listenOnce(session: Session, match: Match, play: (effect: Effect) => void): void {
  // A kick must be heard at once. A goal is cheered only when no rollback can take it back.
  const playAtOnce = session.effect("touch", play);
  const playWhenSure = session.effect("ruling", play, { when: "confirmed" });
  listen(match, (effect) => {
    if (effect.kind === "goal" || effect.kind === "whistle") playWhenSure(effect);
    else playAtOnce(effect, effect.kind);
  });
}
