import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import ragdoll from "../../examples/ragdoll.ts";
import { playAtEveryRate } from "./headless.ts";
import { nextDrag } from "./ragdoll-player.ts";

function begin(level) {
  const game = headless(ragdoll, { level, rate: 2 });
  game.press("Space");
  game.run(0.5);
  return game;
}

function fling(game, { from, to }, flight) {
  game.pointerDown(from);
  game.step();
  game.pointerMove(to);
  game.run(1);
  game.pointerUp();
  game.run(flight);
}

test("the three levels are won in turn, and lead back to the title", () => {
  const game = begin(0);
  for (const level of [0, 1, 2]) {
    expect([game.sketch.level, game.screen]).toEqual([level, "play"]);
    for (let doll = 0; doll < 4 && game.screen === "play"; doll++) fling(game, nextDrag(game), 4.5);
    expect(game.screen).toBe("won");
    game.run(1);
    game.press("Space");
    game.run(0.5);
  }
  expect([game.sketch.level, game.screen]).toEqual([0, "title"]);
});

test.each([0, 1, 2])("level %i is lost by flinging backwards, and starts again", (level) => {
  const game = begin(level);
  const targets = game.sketch.group("target").length;
  for (let doll = 0; doll < 4; doll++)
    fling(game, { from: { x: 9, y: 4 }, to: { x: 12, y: 5 } }, 1.5);
  game.run(5);
  expect(game.texts).toContain("Out of dolls");
  expect(game.sketch.group("target")).toHaveLength(targets);
  game.press("Space");
  game.run(0.5);
  expect([game.sketch.level, game.screen, game.state.thrown]).toEqual([level, "play", 0]);
});

test("a tap flings nothing", () => {
  const game = begin(0);
  game.tap();
  game.run(0.5);
  expect(game.state.thrown).toBe(0);
});

test("a fling by the keys is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(ragdoll, (game) => {
    game.press("Space");
    game.run(0.5);
    game.keyDown("ArrowUp");
    game.run(0.5);
    game.keyUp("ArrowUp");
    game.press("Space");
    game.run(1.5);
  });
  expect(game.state.thrown).toBe(1);
  expect(game.state.pull.y).toBeCloseTo(0.8 + 0.5, 1);
});
