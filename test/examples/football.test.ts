import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import football from "../../examples/football.ts";
import { playAtEveryRate } from "./headless.ts";

const matchOf = (game) => game.world.actors.at(-1);

/** Picks a row of the menu, and waits for the whistle. */
function begin(row, game = headless(football)) {
  for (let press = 0; press < row; press++) game.press("ArrowDown");
  game.run(0.5);
  game.press("Enter");
  game.run(1.5);
  return game;
}

test("the computer scores against a player who stands still, alike at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(football, (game) => {
    begin(0, game);
    game.keyDown("ArrowUp");
    game.run(0.5);
    game.keyUp("ArrowUp");
    game.run(20);
  });
  const [conceded, scored] = matchOf(game).memory.score;
  expect(conceded).toBe(0);
  expect(scored).toBeGreaterThan(0);
  expect(game.sounds.filter((name) => name === "win")).toHaveLength(scored);
  expect(game.texts).toContain(`0 : ${scored}`);
});

test("two players share the keyboard, and Escape leads to the menu", () => {
  const game = begin(1);
  game.keyDown("w");
  game.keyDown("ArrowDown");
  game.keyDown("Enter");
  game.run(0.6);
  const [red, blue] = matchOf(game).setup.footballers;
  expect([Math.sign(red.body.vy), Math.sign(blue.body.vy)]).toEqual([-1, 1]);
  expect([red.memory.power, blue.memory.power]).toEqual([0, 1]);
  game.press("Escape");
  game.step();
  expect(game.texts).toContain("Two players here");
});

test("a tap picks a mode, one finger runs, and a second one kicks", () => {
  const game = headless(football);
  game.tap({ x: 0, y: -4 }, 0);
  game.run(1.3);
  game.pointerDown({ x: -8, y: 2 }, 0);
  game.step();
  game.pointerMove({ x: -8, y: 5 }, 0);
  game.pointerDown({ x: 8, y: 2 }, 1);
  game.run(0.5);
  game.pointerUp(1);
  game.step(2);
  expect(matchOf(game).setup.ball.vy).toBeGreaterThan(15);
});

test("without a relay, the game says how to get one", async () => {
  const game = begin(2);
  await expect.poll(() => (game.step(), game.texts.join())).toMatch(/relay is needed.*npm start/s);
});
