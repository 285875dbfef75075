// What a player meets beside a game's main course: buttons on cards, sliders in mid-play, and rewinds.
import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import artillery from "../../examples/artillery.ts";
import balls from "../../examples/balls.ts";
import contraption from "../../examples/contraption.ts";
import corner from "../../examples/corner.ts";
import goo from "../../examples/goo.ts";
import motion from "../../examples/motion.ts";
import orbit from "../../examples/orbit.ts";
import ping from "../../examples/ping.ts";
import platformer from "../../examples/platformer.ts";
import topple from "../../examples/topple.ts";
import { bodyOf } from "./headless.ts";

function started(example, options?) {
  const game = headless(example, options);
  if (game.screen === "title") game.press("Enter");
  game.step(3);
  return game;
}

function pressOnCard(game, key) {
  game.sketch.win({ next: () => game.sketch.restart(2) });
  game.run(1);
  game.press(key);
  game.step(3);
  return game;
}

test.each([
  ["goo", goo],
  ["topple", topple],
  ["platformer", platformer],
])("Retry on a win card of %s plays the same level", (_, example) => {
  const game = pressOnCard(started(example, { level: 1 }), "r");
  expect([game.screen, game.sketch.level]).toEqual(["play", 1]);
});

test("Pour, N = 8 and Leave do on a card what they say", () => {
  expect(pressOnCard(started(balls), "p").sketch.level).toBe(1);
  expect(pressOnCard(started(orbit), "8").world.substeps).toBe(8);
  expect(pressOnCard(started(motion), "Escape").screen).toBe("title");
});

test("no game's own button is called Restart, and Contraption's Clear can be undone", () => {
  for (const { options } of [contraption, topple])
    expect(options.buttons).not.toHaveProperty("Restart");
  const game = started(contraption);
  const area = game.world.data.workshop;
  game.drag({ x: area.x - 1, y: area.y - 1 }, { x: area.x + 1, y: area.y - 1 });
  const counts = [null, "r", "z"].map((key) => {
    if (key) game.press(key);
    game.step(3);
    return game.state.parts.length;
  });
  expect(counts).toEqual([1, 0, 1]);
});

test.each([
  ["orbit", orbit, "substeps", 8],
  ["artillery", artillery, "twoPlayers", true],
])("a rewind in %s takes the control back with the game", (_, example, name, value) => {
  const game = started(example, { timeline: true });
  const before = game.tweaks[name];
  game.run(1);
  game.tweaks[name] = value;
  game.run(1);
  game.timeline.seek(30);
  game.step(5);
  expect(game.tweaks[name]).toBe(before);
  expect(game.sketch.time).toBeGreaterThan(0.4);
});

test("in Balls, a grab from just beside a ball adds none, and the air drag keeps them", () => {
  const game = started(balls);
  game.run(8);
  const ball = bodyOf(game, "football");
  game.drag({ x: ball.x, y: ball.y - 13 }, { x: 120, y: 100 });
  game.step(2);
  expect(ball.y).toBeLessThan(200);
  game.tweaks.drag = 2;
  game.step(2);
  expect([game.state.count, ball.alive, ball.drag]).toEqual([3, true, 2]);
});

test("in Motion, the ghost keeps to the top speed on a diagonal", () => {
  const game = started(motion, { tweaks: { topSpeed: 100, compare: true } });
  game.keyDown("ArrowRight");
  game.keyDown("ArrowUp");
  game.run(1);
  for (const { vx, vy } of ["square", "ghost"].map((tag) => bodyOf(game, tag))) {
    expect(Math.hypot(vx, vy)).toBeCloseTo(100, 0);
  }
});

test("the platformer has a Retry, which brings a lost crate back", () => {
  expect(platformer.options.buttons).toHaveProperty("Retry", "r");
  const game = started(platformer);
  const crates = game.sketch.group("crate");
  crates.at(-1).destroy();
  game.press("r");
  game.step(3);
  expect(game.sketch.group("crate")).toHaveLength(crates.length);
});

test("in Ping, a ball that meets the paddle's end too late scores nothing", () => {
  const game = started(ping);
  const ball = game.world.bodies.find(({ type }) => type === "dynamic");
  Object.assign(ball, { x: 619.5, y: 137, vx: 300, vy: 400 });
  game.run(0.2);
  expect([game.screen, game.state.score]).toEqual(["over", 0]);
});

test("in Corner, the S that starts does not brake", () => {
  const game = headless(corner, { tweaks: { rules: "real" } });
  game.press("s");
  game.step(2);
  game.keyDown("s");
  game.run(0.5);
  expect(bodyOf(game, "car").vy).toBeCloseTo(-200, 0);
});

test("Artillery shows whose turn it is, and the stock of the weapon", () => {
  const game = started(artillery, { tweaks: { twoPlayers: true } });
  game.press("x");
  game.run(0.1);
  expect(game.texts.join("\n")).toMatch(/green.*turn|turn.*green/i);
  expect(game.texts.join("\n")).toContain(`× ${game.state.crews[0].stock[1]}`);
});
