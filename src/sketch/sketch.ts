import * as check from "../physics/check.ts";
import { makeGame, wasPlayed } from "./game.ts";
import { containerOnPage } from "./page/layout.ts";
import { mount } from "./page/mount.ts";
import type { Game, Sketch, SketchOptions } from "./types/sketch.ts";

const EVENT = "prall:sketch";

function startByItself(game: Game): void {
  const start = (): void => {
    if (!wasPlayed(game)) mount(game, containerOnPage());
  };
  // Later, so that the rest of its module has run, and has had the chance to mount it elsewhere.
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else setTimeout(start);
}

/** Defines a game. On a page it starts by itself, unless it is mounted or intercepted. */
export function sketch(options: SketchOptions, setup: (s: Sketch) => void): Game {
  const game = makeGame(options, setup);
  if (typeof document === "undefined") return game;
  const unclaimed = dispatchEvent(new CustomEvent(EVENT, { detail: game, cancelable: true }));
  if (unclaimed) startByItself(game);
  return game;
}

/** Receives each sketch that this page defines, instead of its starting. Returns a way to stop. */
export function interceptSketches(handler: (game: Game) => void): () => void {
  check.callable("interceptSketches: handler", handler);
  const listener = (event: Event): void => {
    event.preventDefault();
    handler((event as CustomEvent<Game>).detail);
  };
  addEventListener(EVENT, listener);
  return () => removeEventListener(EVENT, listener);
}
