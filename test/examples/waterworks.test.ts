import { fluidsOf } from "prall/fluid";
import { goalsOf } from "prall/kit";
import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import waterworks from "../../examples/waterworks.ts";
import { LEVELS } from "../../examples/waterworks/levels.ts";
import { bodyOf, playAtEveryRate } from "./headless.ts";
import { SHORT_CUTS, SOLUTIONS } from "./waterworks-routes.ts";

function begin(level, options = {}) {
  const game = headless(waterworks, { level, rate: 2, ...options });
  game.press("Enter");
  game.run(0.5);
  return game;
}

function dig(game, route) {
  for (const stroke of route) {
    if (typeof stroke === "number") {
      game.run(stroke);
      continue;
    }
    for (let index = 0; index < stroke.length; index += 2) {
      game[index === 0 ? "pointerDown" : "pointerMove"]({ x: stroke[index], y: stroke[index + 1] });
      game.step(6);
    }
    game.pointerUp();
    game.step(2);
  }
}

const finish = (game) => game.until(() => game.screen !== "play", 45);
const waterOf = (game) => fluidsOf(game.world)[0];
const tankCount = (game) => goalsOf(game.world)[0].count;

test("the three levels are won in turn, and lead back to the title", () => {
  const game = begin(0);
  for (const level of [0, 1, 2]) {
    expect([game.sketch.level, game.screen]).toEqual([level, "play"]);
    expect(waterOf(game).count).toBeLessThan(3000);
    dig(game, SOLUTIONS[level]);
    finish(game);
    expect(game.screen).toBe("won");
    expect(game.sketch.best(LEVELS[level].name)).toBeCloseTo(game.state.dug, 0);
    game.run(1);
    game.press("Space");
    game.run(0.5);
  }
  expect([game.sketch.level, game.screen]).toEqual([0, "title"]);
});

test.each([0, 1, 2])(
  "left alone, level %i keeps its water, and is neither won nor lost",
  (level) => {
    const game = begin(level);
    const { count } = waterOf(game);
    game.run(6);
    expect([game.screen, tankCount(game), waterOf(game).count]).toEqual(["play", 0, count]);
    expect(game.texts).toContain(LEVELS[level].hint);
  },
);

test.each([0, 1, 2])("in level %i, the short cut ends at a shut gate, and at a retry", (level) => {
  const game = begin(level);
  dig(game, SHORT_CUTS[level]);
  game.run(10);
  const gate = game.sketch.group("gate").at(-1);
  expect(waterOf(game).countIn({ x: gate.x, y: gate.y, width: 1, height: 1 })).toBeGreaterThan(20);
  expect(tankCount(game)).toBe(0);
  expect(game.texts.join()).toMatch(/retry/i);
});

test("the well swallows a pond that is all sent to it, and a key starts the level again", () => {
  const game = begin(1);
  const { count } = waterOf(game);
  dig(game, [[11.9, 3.7, 9, 3.5]]);
  finish(game);
  game.run(1);
  expect(game.screen).toBe("over");
  expect(game.texts).toContain("Too little water is left to fill the tank");
  game.press("Space");
  game.run(0.5);
  expect([game.screen, game.sketch.level, waterOf(game).count]).toEqual(["play", 1, count]);
});

test("the last level is lost when its pond drains away with the cistern still full", () => {
  const game = begin(2);
  dig(game, [[2, 8.6, 2, 2.7]]);
  finish(game);
  game.run(1);
  expect(game.texts).toContain("The gate is shut, and no water is left for its wheel");
});

test("in the last level, the wheel alone frees the cistern but does not open the tank", () => {
  const game = begin(2);
  const [cisternGate, tankGate] = game.sketch.group("gate");
  const [shutCistern, shutTank] = [cisternGate.y, tankGate.y];
  dig(game, [[3.7, 6.5, 3, 8.6], ...SOLUTIONS[2].slice(1)]);
  game.run(10);
  expect(shutCistern - cisternGate.y).toBeGreaterThan(0.5);
  expect(tankGate.y).toBeCloseTo(shutTank, 1);
  expect(tankCount(game)).toBe(0);
});

test("the first level is won with the keys alone", () => {
  const game = begin(0);
  function steer(x, y) {
    for (const [axis, target, less, more] of [
      ["y", y, "ArrowUp", "ArrowDown"],
      ["x", x, "ArrowLeft", "ArrowRight"],
    ]) {
      const way = Math.sign(target - game.state.spade[axis]);
      game.keyDown(way < 0 ? less : more);
      game.until(() => way * (target - game.state.spade[axis]) <= 0, 5);
      game.keyUp(way < 0 ? less : more);
    }
  }
  steer(6.2, 6.2);
  expect(game.state.dug).toBe(0);
  game.keyDown("Space");
  steer(8, 6.4);
  steer(11.2, 6.9);
  game.keyUp("Space");
  steer(6.2, 3);
  game.keyDown("Space");
  steer(9, 3);
  finish(game);
  expect(game.screen).toBe("won");
});

test("rock cannot be dug", () => {
  const game = begin(0);
  dig(game, [[12.5, 5.9, 15.5, 5.9]]);
  expect(game.state.dug).toBeCloseTo(0, 2);
  expect(game.world.bodiesAt({ x: 14, y: 5.9 })).toHaveLength(1);
});

test("the timeline brings back earth, water and rope, and the level is won again from there", () => {
  const game = begin(0, { timeline: true });
  const start = { position: game.timeline.position, hash: game.world.hash() };
  const shut = bodyOf(game, "gate").y;
  dig(game, SOLUTIONS[0]);
  game.until(() => bodyOf(game, "gate").y < shut - 0.3, 20);
  game.timeline.seek(start.position);
  expect([game.world.hash(), game.state.dug]).toEqual([start.hash, 0]);

  game.run(1);
  expect(bodyOf(game, "gate").y).toBeCloseTo(shut, 2);
  dig(game, SOLUTIONS[0]);
  finish(game);
  expect(game.screen).toBe("won");
});

test("the water runs the same on every display", () => {
  const game = playAtEveryRate(waterworks, (game) => {
    game.press("Enter");
    game.run(0.5);
    game.tap({ x: 7, y: 2.8 });
    game.run(1.5);
  });
  expect(game.state.dug).toBeGreaterThan(0.2);
});
