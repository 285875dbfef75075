import { type Game, type Headless, type HeadlessOptions, headless } from "prall/sketch";
import { expect } from "vitest";

/**
 * Plays one script on displays of 30, 60 and 144 Hz, checks that all end in the same world, on the
 * same screen and with the same sounds, and returns the game at 60 Hz.
 */
export function playAtEveryRate(
  example: Game,
  script: (game: Headless) => void,
  options: HeadlessOptions = {},
): Headless {
  const games = [60, 30, 144].map((rate) => {
    const game = headless(example, { ...options, rate });
    script(game);
    return game;
  });
  const [usual, ...others] = games.map(({ world, screen, sounds }) => ({
    steps: world.stepCount,
    hash: world.hash(),
    screen,
    sounds,
  }));
  expect(others).toEqual([usual, usual]);
  return games[0];
}

/** The oldest living body with this tag. */
export function bodyOf(game: Headless, tag: string) {
  const [body] = game.sketch.group(tag);
  if (!body) throw new Error(`No body has the tag "${tag}".`);
  return body;
}
