import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import platformer from "../../examples/platformer.ts";
import { followRoute, routes } from "./ground-scripts.ts";
import { bodyOf, playAtEveryRate } from "./headless.ts";

function start(game) {
  game.tap();
  game.step(2);
  return game;
}

test.each([0, 1, 2])("level %i is won with the keys, with no life lost", (level) => {
  const game = start(headless(platformer, { level, rate: 5 }));
  followRoute(game, routes[level]);
  const { x } = bodyOf(game, "hero");
  expect([game.screen, game.state.lives], `at x = ${x}`).toEqual(["won", 3]);
  expect(game.sounds).toEqual(expect.arrayContaining(["jump", "score", "win"]));
  game.run(1);
  expect(start(game).sketch.level).toBe((level + 1) % 3);
});

test.each([
  [0, "crouching", 64],
  [1, "the ladder", 81],
  [2, "wall jumps", 96],
])("on level %i, running and one jump do not stand in for %s", (level, _, obstacle) => {
  const game = start(headless(platformer, { level, rate: 5 }));
  const route = routes[level];
  const needed = route.findLastIndex((move) => move.constructor === Object);
  followRoute(game, [...route.slice(0, needed), [obstacle + 2], obstacle + 9]);
  expect(game.screen).toBe("play");
  expect(bodyOf(game, "hero").x).toBeCloseTo(obstacle - 0.3, 1);
});

test("running without a jump loses three lives, and a tap tries the level again", () => {
  const game = start(headless(platformer, { level: 1, rate: 5 }));
  game.keyDown("ArrowRight");
  game.until(() => game.screen === "over", 30);
  expect(game.state.lives).toBe(0);
  game.run(1);
  start(game);
  expect([game.screen, game.state.lives, game.sketch.level]).toEqual(["play", 3, 1]);
});

test.each([
  ["above", 0, -2, 3],
  ["the side", -1.2, -0.15, 2],
])("meeting an enemy from %s", (_, x, y, lives) => {
  const game = start(headless(platformer));
  game.run(0.3);
  const enemy = bodyOf(game, "enemy");
  Object.assign(bodyOf(game, "hero"), { x: enemy.x + x, y: enemy.y + y });
  game.run(0.6);
  expect([game.state.lives, enemy.alive]).toEqual([lives, lives < 3]);
});

test("a game is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(platformer, (game) => followRoute(start(game), [14]));
  expect(game.state.coins).toBe(5);
});
