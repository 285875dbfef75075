import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import race from "../../examples/race.ts";
import { playAtEveryRate } from "./headless.ts";
import { keysFor } from "./race-player.ts";

const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

function start(game) {
  game.press("Enter");
  game.step();
  return game;
}

test("nobody moves before the start, and then the rivals drive off", () => {
  const game = playAtEveryRate(race, (game) => {
    start(game).keyDown("ArrowUp");
    game.run(2.5);
    expect(game.sketch.group("car").map(({ vx }) => vx)).toEqual([0, 0, 0, 0]);
    game.run(1.5);
  });
  // In a second, the engine gives 9 m/s at most.
  for (const car of game.sketch.group("car")) expect(car.vx).toBeGreaterThan(9 / 3);
  expect(game.texts).toEqual(expect.arrayContaining(["4th", "Lap 1 of 3"]));
});

test("three laps by the arrow keys end the race, with a best lap", () => {
  const game = start(headless(race));
  const finished = game.until(() => {
    const held = keysFor(game);
    for (const key of KEYS) (held.includes(key) ? game.keyDown : game.keyUp).call(game, key);
    return game.screen !== "play";
  }, 120);
  expect(finished).toBe(true);
  const laps = game.texts.filter((text) => /^\d: /.test(text)).map((text) => Number(text.slice(3)));
  expect(laps).toHaveLength(3);
  expect(game.sketch.best()).toBeCloseTo(Math.min(...laps), 2);
});
