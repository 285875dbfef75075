import { readFileSync } from "node:fs";
import { headless } from "prall/sketch";
import { format, resolveConfig } from "prettier";
import { expect, test } from "vitest";
import ping from "../../examples/ping.ts";
import { bodyOf, playAtEveryRate } from "./headless.ts";

function serve(example = ping, seed = 1) {
  const game = headless(example, { seed });
  game.tap();
  game.step();
  return { game, ball: game.world.bodies[0] };
}

test("it takes at most 64 lines of at most 100 columns, as formatted", async () => {
  const filepath = "examples/ping.ts";
  const options = { ...(await resolveConfig(filepath)), filepath };
  const lines = (await format(readFileSync(filepath, "utf8"), options)).trimEnd().split("\n");
  expect(lines.length).toBeLessThanOrEqual(64);
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
});

test("the ball starts in the middle, with a random velocity to either side", () => {
  const balls = Array.from({ length: 12 }, (_, seed) => headless(ping, { seed }).world.bodies[0]);
  for (const { x, y } of balls) expect([x, y]).toEqual([320, 200]);
  expect(new Set(balls.map(({ vy }) => vy)).size).toBe(12);
  expect(new Set(balls.map(({ vx }) => Math.sign(vx)))).toEqual(new Set([-1, 1]));
});

test("both paddles follow the pointer's height, and then the keys", () => {
  const { game, ball } = serve();
  ball.vx = 0;
  const heights = () => game.sketch.group("paddle").map(({ y }) => Math.round(y));
  game.pointerMove({ x: 100, y: 80 });
  game.run(0.5);
  expect(heights()).toEqual([80, 80]);
  game.keyDown("ArrowDown");
  game.run(2);
  expect(heights()).toEqual([400, 400]);
});

test.each([-300, 300])("the top and bottom reflect a ball at %d px/s elastically", (vy) => {
  const { game, ball } = serve();
  Object.assign(ball, { vx: 50, vy });
  game.run(1);
  expect(ball.vx).toBeCloseTo(50, 2);
  expect(ball.vy).toBeCloseTo(-vy, 2);
  expect(game.state.score).toBe(0);
});

test("a still paddle reflects the ball elastically, and each hit scores a point", () => {
  const { game, ball } = serve();
  const { vx } = ball;
  ball.vy = 5;
  for (const hits of [1, 2, 3]) {
    expect(game.until(() => game.state.score === hits, 3)).toBe(true);
    expect(ball.vx).toBeCloseTo(vx * (-1) ** hits, 2);
    expect(ball.vy).toBeCloseTo(5, 2);
  }
  expect(game.sounds.filter((sound) => sound === "hit")).toHaveLength(3);
});

test("a moving paddle adds its speed to the ball's", () => {
  const { game, ball } = serve();
  Object.assign(ball, { x: 60, y: 210, vx: -400, vy: 30 });
  game.keyDown("ArrowDown");
  game.until(() => game.state.score === 1, 1);
  const { vy } = bodyOf(game, "paddle");
  expect(vy).toBeGreaterThan(200);
  expect(ball.vy).toBeCloseTo(30 + vy, 2);
});

test("a miss shows GAME OVER, and a key starts again", () => {
  const { game, ball } = serve();
  Object.assign(ball, { y: 50, vy: 0 });
  game.run(2);
  expect(game.texts).toContain("GAME OVER");
  game.press("Space");
  game.step(2);
  expect(game.screen).toBe("play");
  expect(Math.abs(game.world.bodies[0].x - 320)).toBeLessThan(20);
});

test("sizes follow the window", () => {
  const { game } = serve({ ...ping, options: { ...ping.options, width: 1280, height: 600 } });
  const paddles = game.sketch.group("paddle");
  expect(paddles.map(({ x }) => x)).toEqual([20, 1260]);
  expect(game.world.raycast({ x: 20, y: 1 }, { x: 20, y: 300 }).point.y).toBeCloseTo(225);
});

test("a game is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(ping, (game) => {
    game.tap();
    const [ball] = game.world.bodies;
    for (let i = 0; i < 30; i++) {
      game.pointerMove({ x: 320, y: ball.y + ball.vy / 6 });
      game.run(1 / 6);
    }
    game.pointerMove({ x: 320, y: 0 });
    game.run(10);
  });
  expect(game.state.score).toBeGreaterThan(0);
  expect(game.screen).toBe("over");
});
