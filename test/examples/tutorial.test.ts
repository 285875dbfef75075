import { readFileSync } from "node:fs";
import { headless, sketch } from "prall/sketch";
import { expect, test } from "vitest";
import { bodyOf } from "./headless.ts";
import { playTest, steps } from "./tutorial.ts";

/** Runs a snippet as plain JavaScript, with `scope` in place of its imports. */
function evaluate(code: string, scope: object) {
  const body = code.replace(/^import .*/gm, "").replace("export default", "return");
  return new Function(...Object.keys(scope), body)(...Object.values(scope));
}

function play(code: string) {
  const game = headless(evaluate(code, { sketch }));
  return { game, ball: game.world.bodies.find(({ type }) => type === "dynamic") };
}

test("step 1: the ball comes to rest on the floor, and can be thrown", () => {
  const { game, ball } = play(steps[0]);
  expect(game.until(() => ball.sleeping, 10)).toBe(true);
  expect(ball.y).toBeCloseTo(390, 0);
  game.drag({ x: 320, y: 390 }, { x: 400, y: 200 });
  game.step();
  expect(ball.vy).toBeLessThan(-100);
});

test("step 2: the ball keeps its speed", () => {
  const { game, ball } = play(steps[1]);
  game.run(20);
  expect(Math.hypot(ball.vx, ball.vy)).toBeCloseTo(Math.hypot(400, 150), 1);
});

test("step 3: the paddles go to the pointer", () => {
  const { game } = play(steps[2]);
  game.pointerMove({ x: 320, y: 90 });
  game.run(0.5);
  expect(bodyOf(game, "paddle").y).toBeCloseTo(90, 1);
});

test("step 4: a hit scores, a miss ends the game, and a tap starts again", () => {
  const { game } = play(steps[3]);
  game.pointerMove({ x: 320, y: 200 + (150 * 290) / 400 });
  game.run(1);
  game.pointerMove({ x: 320, y: 50 });
  expect(game.until(() => game.screen === "over", 5)).toBe(true);
  expect(game.state.score).toBe(1);
  game.run(1);
  game.tap();
  game.step(2);
  expect([game.screen, game.state.score]).toEqual(["play", 0]);
});

test("step 5 is the example itself", () => {
  expect(steps.slice(4)).toEqual([readFileSync("examples/ping.ts", "utf8")]);
});

test("the closing test prints what its comment says", () => {
  const printed = [];
  const console = { log: (...values) => printed.push(values.join(" ")) };
  evaluate(playTest, { headless, console, ping: evaluate(steps[4], { sketch }) });
  expect(printed).toEqual([/\/\/ (.*)\n$/.exec(playTest)[1]]);
});
