import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import artillery from "../../examples/artillery.ts";
import { bestAim } from "./ground-scripts.ts";
import { bodyOf, playAtEveryRate } from "./headless.ts";

function start(game) {
  game.tap();
  game.step(2);
  return game;
}

function shoot(game, at, turn = 0) {
  game.tap(at);
  game.step(3);
  game.until(() => game.screen !== "play" || (game.state.aiming && game.state.turn === turn), 30);
}

test.each([1, 2, 3])(
  "good shots win on the hills of seed %i, and the next round begins",
  (seed) => {
    const game = start(headless(artillery, { seed, rate: 5 }));
    for (let shot = 0; shot < 8 && game.screen === "play"; shot++) shoot(game, bestAim(game.world));
    expect(game.screen).toBe("won");
    expect(game.sounds).toEqual(expect.arrayContaining(["shoot", "explode", "win"]));
    game.run(1);
    start(game);
    expect([game.sketch.level, game.state.crews[1].health]).toEqual([1, 100]);
  },
);

test.each([1, 2, 3])("the computer beats a player who fires into the sea, with seed %i", (seed) => {
  const game = start(headless(artillery, { seed, rate: 5 }));
  for (let shot = 0; shot < 20 && game.screen === "play"; shot++) shoot(game, { x: 0.5, y: 6 });
  expect(game.screen).toBe("over");
  expect(game.state.crews[1].shots).toBeGreaterThan(2);
});

test("two players take turns: earth heaps the ground up, and a shell digs it away", () => {
  const game = start(headless(artillery, { tweaks: { twoPlayers: true }, rate: 5 }));
  const solid = () => {
    const samples = Array.from({ length: 64 * 40 }, (_, i) => ({
      x: i % 64,
      y: Math.floor(i / 64),
    }));
    return samples.filter((point) => game.world.bodiesAt(point, { tag: "ground" }).length).length;
  };
  const [green, red] = game.sketch.group("tank");
  const before = solid();
  for (let press = 0; press < 2; press++) game.press("x");
  game.step(6);
  shoot(game, { x: green.x + 6, y: green.y - 7 }, 1);
  const heaped = solid();
  shoot(game, { x: red.x - 6, y: red.y - 7 }, 0);
  expect(heaped).toBeGreaterThan(before + 10);
  expect(solid()).toBeLessThan(heaped - 4);
  expect(game.state.crews[0].stock[2]).toBe(1);
});

test("a game with the keys is the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(artillery, (game) => {
    start(game).keyDown("ArrowUp");
    game.run(0.5);
    game.press("Space");
    game.run(0.5);
    expect(bodyOf(game, "shell").vx).toBeGreaterThan(0);
    game.run(7.5);
  });
  expect(game.state.crews.map(({ shots }) => shots)).toEqual([1, 1]);
});
