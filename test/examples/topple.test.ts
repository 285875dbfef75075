import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import topple from "../../examples/topple.ts";
import { bodyOf, playAtEveryRate } from "./headless.ts";
import { stack } from "./topple-player.ts";

function begin(level = 0, seed = 1) {
  const game = headless(topple, { level, seed });
  game.tap();
  game.step(2);
  return game;
}

test.each([0, 1, 2])("round %d is won by careful stacking, and leads on", (level) => {
  const game = begin(level);
  stack(game);
  expect([game.screen, game.state.splashes]).toEqual(["won", 0]);
  expect(game.sounds).toEqual(expect.arrayContaining(["hit", "win"]));
  game.run(1);
  game.tap();
  game.step(2);
  expect([game.sketch.level, game.screen]).toEqual(level < 2 ? [level + 1, "play"] : [0, "title"]);
});

test.each([0, 1, 2])("round %d is lost with the third piece in the sea, and restarts", (level) => {
  const game = begin(level);
  for (const screen of ["play", "play", "over"]) {
    game.tap({ x: 4.5, y: -5 });
    game.run(2);
    expect(game.screen).toBe(screen);
  }
  game.tap();
  game.run(1);
  expect([game.sketch.level, game.screen, game.state.dropped]).toEqual([level, "play", 0]);
});

test("keys move the piece at 3 m/s, turn it by 45°, drop it and restart", () => {
  const game = begin();
  const piece = bodyOf(game, "held");
  game.keyDown("ArrowLeft");
  game.run(0.5);
  game.keyUp("ArrowLeft");
  game.press("ArrowUp");
  game.step(2);
  expect(piece.x).toBeCloseTo(-1.5, 1);
  expect(piece.angle).toBeCloseTo(-Math.PI / 4);
  game.press("Space");
  game.step(2);
  expect(game.sketch.group("piece")).toEqual([piece]);
  game.press("r");
  game.step(2);
  expect(game.sketch.group("piece")).toEqual([]);
});

test("a game is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(topple, (game) => {
    for (const x of [0, 0, 0.5, -0.5]) {
      game.tap({ x, y: -5 });
      game.run(1);
    }
  });
  expect(game.state.dropped).toBe(3);
});
