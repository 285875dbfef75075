import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import motion from "../../examples/motion.ts";
import { bodyOf, playAtEveryRate } from "./headless.ts";

function begin(tweaks = {}) {
  const game = headless(motion, { tweaks });
  game.press("Enter");
  game.step();
  return { game, square: bodyOf(game, "square") };
}

const expectWithinOnePercent = (value, wanted) =>
  expect(Math.abs(value / wanted - 1)).toBeLessThan(0.01);

test("it opens on a title, and Escape goes back there", () => {
  expect(headless(motion).screen).toBe("title");
  const { game, square } = begin();
  game.run(1);
  expect([game.screen, square.x, square.y]).toEqual(["play", 320, 240]);
  game.press("Escape");
  game.step();
  expect(game.screen).toBe("title");
});

test("holding right gives 288.6 px/s after 10 steps, and tends to 400 px/s", () => {
  const { game, square } = begin();
  game.keyDown("ArrowRight");
  game.step(10);
  expectWithinOnePercent(square.vx, 288.6);
  game.step(35);
  expectWithinOnePercent(square.vx, 400);
});

test("it follows the rule v += 0.8 − 0.12 v in every frame", () => {
  const { game, square } = begin();
  game.keyDown("ArrowUp");
  for (let frame = 0, v = 0; frame < 30; frame++) {
    v += 0.8 - 0.12 * v;
    game.step();
    expectWithinOnePercent(-square.vy, 60 * v);
  }
});

test("let go, it coasts for its speed over the drag", () => {
  const { game, square } = begin();
  game.keyDown("ArrowRight");
  game.step(10);
  game.keyUp("ArrowRight");
  const { x, vx } = square;
  game.run(2);
  expectWithinOnePercent(square.x - x, vx / 7.67);
});

test("reversed, it overshoots before it turns", () => {
  const { game, square } = begin();
  game.keyDown("ArrowRight");
  game.step(10);
  const { x, vx } = square;
  game.keyUp("ArrowRight");
  game.keyDown("ArrowLeft");
  game.until(() => square.vx < 0);
  expect(square.x - x).toBeCloseTo((vx - 400 * Math.log(1 + vx / 400)) / 7.67, 0);
});

test("both keys together cancel", () => {
  const { game, square } = begin();
  game.keyDown("ArrowLeft");
  game.keyDown("ArrowRight");
  game.run(1);
  expect([square.x, square.vx]).toEqual([320, 0]);
});

test.each([
  ["ArrowLeft", 16, 240],
  ["ArrowRight", 624, 240],
  ["ArrowUp", 320, 16],
  ["ArrowDown", 320, 464],
])("the edge stops %s at (%d, %d), speed included", (key, x, y) => {
  const { game, square } = begin();
  game.keyDown(key);
  game.run(2);
  expect(Math.hypot(square.x - x, square.y - y)).toBeLessThan(0.5);
  expect(Math.hypot(square.vx, square.vy)).toBeLessThan(0.5);
});

test.each([
  [{ acceleration: 1534 }, 200],
  [{ friction: 15.34 }, 200],
  [{ topSpeed: 150 }, 150],
])("the slider %o makes it tend to %d px/s", (tweaks, speed) => {
  const { game, square } = begin();
  Object.assign(game.tweaks, tweaks);
  game.keyDown("ArrowRight");
  game.run(1);
  expectWithinOnePercent(square.vx, speed);
});

test("the square to compare with starts and stops at once", () => {
  const { game } = begin();
  const ghost = bodyOf(game, "ghost");
  game.press("c");
  game.keyDown("ArrowRight");
  game.run(0.25);
  game.keyUp("ArrowRight");
  game.run(0.5);
  expect(ghost.x).toBeCloseTo(320 + 400 * 0.25, 1);
  expect(game.texts).toContain("constant speed");
});

test("a round is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(motion, (game) => {
    game.press("Enter");
    game.run(0.5);
    for (let i = 0; i < 12; i++) {
      game.pointerDown({ ...game.state.ring });
      game.run(1.5);
      game.pointerUp();
    }
    game.run(4);
  });
  expect(game.state.score).toBeGreaterThan(8);
  expect(game.screen).toBe("over");
});
