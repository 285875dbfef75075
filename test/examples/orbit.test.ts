import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import orbit from "../../examples/orbit.ts";
import { bodyOf, playAtEveryRate } from "./headless.ts";

const newest = (game) => game.sketch.group("planet").at(-1);

/** How far a planet strays from a circle in that time, as a share of the radius. */
function worstStray(game, planet, radius, seconds) {
  let worst = 0;
  game.world.on("step", () => {
    worst = Math.max(worst, Math.abs(Math.hypot(planet.x, planet.y) / radius - 1));
  });
  game.step(Math.round(60 * seconds));
  return worst;
}

test("a circle of 10 m at 10 m/s keeps its radius within 0.5% for 100 periods", () => {
  const game = headless(orbit, { rate: 1 });
  const planet = bodyOf(game, "planet");
  expect([planet.x, planet.y, planet.vx, planet.vy]).toEqual([10, 0, 0, 10]);
  expect(worstStray(game, planet, 10, 200 * Math.PI)).toBeLessThan(0.005);
  expect(game.world.time).toBeCloseTo(200 * Math.PI, 1);
});

test("its period is 2π s", () => {
  const game = headless(orbit);
  const planet = bodyOf(game, "planet");
  game.until(() => planet.y < 0);
  game.until(() => planet.y > 0);
  expect(game.world.time - planet.y / planet.vy).toBeCloseTo(2 * Math.PI, 2);
});

test("each doubling of N cuts the energy error to about a quarter, as leapfrog should", () => {
  const game = headless(orbit);
  const errors = [8, 4, 2, 1].map((n) => {
    game.press(`${n}`);
    game.run(10);
    expect(game.world.substeps).toBe(n);
    return game.state.worst;
  });
  for (const i of [1, 2, 3]) {
    expect(errors[i] / errors[i - 1]).toBeGreaterThan(3);
    expect(errors[i] / errors[i - 1]).toBeLessThan(5);
  }
});

test("a tap launches a planet on a circle", () => {
  const game = headless(orbit);
  game.tap({ x: -9, y: 12 });
  game.step(2);
  expect(game.sketch.group("planet")).toHaveLength(3);
  expect(worstStray(game, newest(game), 15, 12)).toBeLessThan(0.005);
});

test("a drag launches along itself, and past escape speed the planet is lost", () => {
  const game = headless(orbit);
  game.drag({ x: 0, y: 15 }, { x: 8, y: 15 });
  game.step();
  expect(newest(game).vx).toBeCloseTo(8 / 0.4, 1);
  game.run(6);
  expect([game.sketch.group("planet").length, game.state.lives]).toEqual([2, 2]);
});

test("three planets in the sun end the game, the same at 30, 60 and 144 Hz", () => {
  const game = playAtEveryRate(orbit, (game) => {
    game.press("Space");
    game.run(0.5);
    for (let i = 0; i < 3; i++) {
      game.drag({ x: 0, y: -12 }, { x: 0, y: -8 }, 0.5);
      game.run(1);
    }
  });
  expect(game.screen).toBe("over");
  expect(game.texts).toContain("Planets 3, best 3");
});
