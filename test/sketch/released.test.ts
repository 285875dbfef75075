// The sketches in released/ are as version 0.1.0 shipped them. They stand for users' own, so never update them.
import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import orbit from "./released/orbit.ts";
import ping from "./released/ping.ts";

test("the released Ping is started, lost, and shows its released record", () => {
  const storage = {
    getItem: () => JSON.stringify({ version: 1, best: { score: 40 } }),
    setItem() {},
  };
  const game = headless(ping, { storage });
  game.press("Space");
  game.keyDown("ArrowUp");
  game.run(10);
  expect(game.texts).toEqual(expect.arrayContaining(["GAME OVER", "Best 40"]));
});

test("the released Orbit takes its keys, and launches a planet", () => {
  const game = headless(orbit);
  for (const key of ["8", "Space"]) {
    game.press(key);
    game.run(0.1);
  }
  expect(game.world.substeps).toBe(8);
  expect(game.texts).toContain("Planets 3");
});
