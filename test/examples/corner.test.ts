import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import corner from "../../examples/corner.ts";
import { bodyOf, playAtEveryRate } from "./headless.ts";

const FAST_LINE = [1, 46, 157, 160, 167, 171];

function start(game = headless(corner)) {
  game.press("s");
  game.step();
  return game;
}

/** Steers just before each of these steps, counted from 1, and drives until the run ends. */
function drive(game, steps, steer = () => game.press("l")) {
  for (let step = 1; step < 1000; step++) {
    if (steps.includes(step)) steer();
    game.step();
    if (game.screen !== "play") return step;
  }
}

test("it waits for S, and Q leaves", () => {
  const game = headless(corner);
  game.press("l");
  game.run(1);
  expect(game.screen).toBe("title");
  expect(game.state).toMatchObject({ x: 10, y: 599, speed: 1, heading: 0, turn: 0 });
  start(game).run(1);
  expect(game.texts).toContain("1.000");
  game.press("q");
  game.step();
  expect([game.screen, bodyOf(game, "car").y]).toEqual(["title", 599]);
});

test("with no input the car crashes on step 192", () => {
  const game = start();
  expect(drive(game, [])).toBe(192);
  expect(game.texts).toEqual(expect.arrayContaining(["Crash", "1.920"]));
  expect(game.sketch.best()).toBeUndefined();
});

test.each([
  ["L", (game) => game.press("l")],
  ["the right arrow", (game) => game.press("ArrowRight")],
  ["a touch on the right", (game) => game.tap({ x: 500, y: 300 }, 1)],
])("%s before steps 1, 46, 157, 160, 167 and 171 finishes on step 384", (_, steer) => {
  const game = start();
  expect(drive(game, FAST_LINE, () => steer(game))).toBe(384);
  expect(game.screen).toBe("won");
  expect(game.texts).toEqual(expect.arrayContaining(["3.840 s", "You beat 3.999 s"]));
});

test.each([
  ["H", (game) => game.press("h")],
  ["the left arrow", (game) => game.press("ArrowLeft")],
  ["a touch on the left", (game) => game.tap({ x: 100, y: 300 }, 1)],
])("%s takes 0.001 off the turn and 0.1 off the speed", (_, steer) => {
  const game = start();
  steer(game);
  game.step();
  expect(game.state).toMatchObject({ turn: -0.001, heading: -0.001 });
  expect(game.state.speed).toBeCloseTo(0.91, 12);
  expect(bodyOf(game, "car").x).toBeCloseTo(10 - 0.91 * Math.sin(0.001), 5);
});

test("steering cannot take the speed below 0", () => {
  const game = start();
  for (let i = 0; i < 20; i++) {
    game.press(i % 2 ? "h" : "l");
    game.step();
  }
  expect(game.state.speed).toBeCloseTo(0.01, 12);
});

test.each([
  ["the entry lane's left", { x: 0.5, y: 500, heading: -Math.PI / 2 }],
  ["the entry lane's right", { x: 99.5, y: 500, heading: Math.PI / 2 }],
  ["the start", { x: 50, y: 599.5, heading: Math.PI }],
  ["the bend's inside", { x: 158, y: 158, heading: 0.75 * Math.PI }],
  ["the exit lane's top", { x: 599, y: 0.5, heading: 0 }],
  ["the exit lane's bottom", { x: 400, y: 99.5, heading: Math.PI }],
])("leaving by %s is a crash", (_, car) => {
  const game = start();
  Object.assign(game.state, car);
  expect([drive(game, []), game.screen]).toEqual([1, "over"]);
});

test("the best time outlives a slower finish and a reload", () => {
  const kept = new Map();
  const storage = { getItem: (key) => kept.get(key) ?? null, setItem: kept.set.bind(kept) };
  drive(start(headless(corner, { storage })), FAST_LINE);
  const game = start(headless(corner, { storage }));
  // Rolling backwards along the exit lane at first makes a slow finish.
  Object.assign(game.state, { x: 550, y: 50, heading: Math.PI / 2, speed: -2 });
  expect(drive(game, [])).toBeGreaterThan(384);
  expect(game.screen).toBe("won");
  expect(game.texts).toContain("Best 3.840");
});

test("the fast line takes 3.840 s at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(corner, (game) => {
    start(game);
    for (const [i, step] of FAST_LINE.entries()) {
      game.press("l");
      game.run(((FAST_LINE[i + 1] ?? 500) - step) / 100);
    }
  });
  expect([game.screen, `${game.sketch.stopwatch}`]).toEqual(["won", "3.840"]);
});

const real = () => start(headless(corner, { tweaks: { rules: "real" } }));

test("the real rules time three lines: the shortest is slowest, and the fastest beats the arc", () => {
  const game = real();
  game.run(0.1);
  const [shortest, arc, fastest] = ["Shortest", "Largest arc", "Fastest"].map((name) =>
    parseFloat(game.texts.find((text) => text.startsWith(name)).slice(name.length)),
  );
  // The arc's speed is √(grip · radius) at most, and the car enters at 200 px/s.
  const [length, radius] = [(541.4 * Math.PI) / 2 + 2 * 58.6, 541.4];
  expect(arc / (length / Math.sqrt(100 * radius))).toBeCloseTo(1, 1.5);
  expect(shortest).toBeGreaterThan(arc);
  expect(fastest).toBeLessThan(arc);
});

test("under the real rules, grip is limited: flat out crashes, and a steady arc finishes", () => {
  const [flatOut, steady] = [real(), real()];
  for (const game of [flatOut, steady]) {
    if (game === flatOut) game.keyDown("ArrowUp");
    const car = bodyOf(game, "car");
    game.until(() => {
      // It holds L while its course points outside a circle through the apex.
      const ahead = { x: car.x + 0.6 * car.vx, y: car.y + 0.6 * car.vy };
      if (Math.hypot(ahead.x - 490, ahead.y - 490) > 493 && car.y < 560) game.keyDown("l");
      else game.keyUp("l");
      return game.screen !== "play";
    });
  }
  expect([flatOut.screen, steady.screen]).toEqual(["over", "won"]);
  expect(steady.sketch.best("classic")).toBeUndefined();
});
