import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import contraption from "../../examples/contraption.ts";
import { machines } from "./contraption-machines.ts";
import { bodyOf, playAtEveryRate } from "./headless.ts";

function place(game, machine) {
  game.tap();
  game.run(1 / 6);
  for (const [key, x, y, toX, toY] of machine) {
    game.press(key);
    game.run(1 / 6);
    game.pointerDown({ x, y });
    game.run(1 / 6);
    game.pointerMove({ x: toX, y: toY });
    game.pointerUp();
    game.run(1 / 6);
  }
  return game;
}

const build = (level, machine) => place(headless(contraption, { level }), machine);

function go(game) {
  game.press("Space");
  game.step(2);
  game.until(() => game.screen !== "play", 25);
  return game.screen;
}

test.each([0, 1, 2])("level %d is won by a machine, and leads on", (level) => {
  const game = build(level, machines[level]);
  expect(game.state.parts).toHaveLength(machines[level].length);
  expect(go(game)).toBe("won");
  expect(game.sounds).toContain("win");
  game.run(1);
  game.tap();
  game.step(3);
  expect([game.sketch.level, game.screen]).toEqual(level < 2 ? [level + 1, "build"] : [0, "title"]);
});

test.each([0, 1, 2])(
  "level %d's machine wins with a margin: gravity may be off by 3 in 100",
  (level) => {
    for (const factor of [0.97, 1.03]) {
      const game = build(level, machines[level]);
      game.press("Space");
      game.step(2);
      game.world.gravity = { x: 0, y: 9.81 * factor };
      expect(game.until(() => game.screen === "won", 15)).toBe(true);
    }
  },
);

test.each([
  [0, "Out of time"],
  [1, "The load fell"],
  [2, "The load fell"],
])("level %d is lost with no machine: %s", (level, why) => {
  const game = build(level, []);
  expect(go(game)).toBe("over");
  game.run(1);
  expect(game.texts).toContain(why);
});

test("a loss keeps the machine, puts the load back, and the next run is the same", () => {
  const game = build(1, machines[1].slice(0, 1));
  const load = bodyOf(game, "load");
  go(game);
  const end = load.center;
  game.run(1);
  game.tap();
  game.run(1);
  expect([game.screen, game.state.parts.length, load.x, load.y]).toEqual(["build", 1, 2.5, 3.25]);
  go(game);
  expect(load.center).toEqual(end);
});

test("Space stops a run, Z takes back the last part, and R takes back all", () => {
  const game = build(0, machines[0]);
  const after = (key) => {
    game.press(key);
    game.run(0.5);
    return [game.screen, game.state.parts.length];
  };
  expect(["Space", "Space", "z", "r"].map(after)).toEqual([
    ["play", 5],
    ["build", 5],
    ["build", 4],
    ["build", 0],
  ]);
});

test("a part is refused outside the workshop, too long, too short or out of stock", () => {
  const wheels = [1, 2.5, 4, 5.5].map((x) => ["1", x, 6, x, 6]);
  const rods = [9, 6, 1].map((x, i) => ["2", i ? 1 : 6, 9, x, 9]);
  const { parts } = build(0, [...rods, ...wheels]).state;
  expect(parts.map(({ kind }) => kind)).toEqual(["wheel", "wheel", "wheel"]);
});

test("a game is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(contraption, (game) => {
    place(game, machines[0]).press("Space");
    game.run(10);
  });
  expect(game.screen).toBe("won");
});
