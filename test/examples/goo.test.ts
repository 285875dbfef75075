import { goalsOf } from "prall/kit";
import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import goo from "../../examples/goo.ts";
import { BALLOON_TAPS, nextTap } from "./goo-player.ts";
import { playAtEveryRate } from "./headless.ts";

function begin(level) {
  const game = headless(goo, { level, rate: 2 });
  game.press("Space");
  game.run(0.5);
  return game;
}

function build(game, balloonTaps = [], most = 22) {
  for (let tap = 0; tap < most && game.screen === "play"; tap++) {
    if (balloonTaps.includes(tap)) game.press("b");
    game.step(2);
    const at = nextTap(game);
    if (at) game.tap(at);
    game.run(2);
    if (goalsOf(game.world)[0].progress > 0) game.run(2);
  }
}

test("the three levels are won in turn, and lead back to the title", () => {
  const game = begin(0);
  for (const level of [0, 1, 2]) {
    expect([game.sketch.level, game.screen]).toEqual([level, "play"]);
    build(game, level === 2 ? BALLOON_TAPS : []);
    expect(game.screen).toBe("won");
    game.run(1);
    game.press("Space");
    game.run(0.5);
  }
  expect([game.sketch.level, game.screen]).toEqual([0, "title"]);
});

test("without balloons, the same arm snaps and is popped", () => {
  const game = begin(2);
  build(game, [], 12);
  expect(game.screen).not.toBe("won");
  expect(game.sounds).toEqual(expect.arrayContaining(["hit", "explode"]));
});

test.each([0, 1, 2])("level %i is lost by wasting the goo, and starts again", (level) => {
  const game = begin(level);
  const { goo: stock } = game.state;
  for (let y = 8.2; y > 0.5; y -= 0.7) {
    for (let x = 0.5; x < 7.5 && game.state.goo > 0; x += 0.7) {
      if (game.sketch.group("goo").some((ball) => Math.hypot(ball.x - x, ball.y - y) < 0.6))
        continue;
      game.tap({ x, y });
      game.step(2);
    }
  }
  game.run(7);
  expect(game.texts).toContain("Out of goo");
  game.press("Space");
  game.run(0.5);
  expect([game.sketch.level, game.screen, game.state.goo]).toEqual([level, "play", stock]);
});

test("goo is not spent out of reach or in rock, and a tap takes a ball back", () => {
  const game = begin(0);
  const { goo: stock } = game.state;
  const spentAfter = (x, y) => {
    game.tap({ x, y });
    game.run(0.5);
    return stock - game.state.goo;
  };
  expect([spentAfter(3, 3), spentAfter(8, 9.6), spentAfter(8, 7.6)]).toEqual([0, 0, 0]);
  expect([spentAfter(9.2, 7.4), spentAfter(9.2, 7.4)]).toEqual([1, 0]);
});

test("a tower is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(goo, (game) => {
    game.press("Space");
    game.run(0.5);
    for (const at of [
      { x: 9.2, y: 7.4 },
      { x: 8.5, y: 6.2 },
    ]) {
      game.tap(at);
      game.run(0.5);
    }
  });
  expect(game.sketch.group("goo")).toHaveLength(5);
});

test("a ball is taken back by a tap that misses it by a finger's width", () => {
  const game = begin(0);
  const { goo: stock } = game.state;
  game.tap({ x: 9.2, y: 7.4 });
  game.run(0.5);
  game.tap({ x: 9.2 + 0.9 * game.sketch.pointer.reach, y: 7.4 });
  game.run(0.5);
  expect(game.state.goo).toBe(stock);
});
