import { headless } from "prall/sketch";
import { expect, test } from "vitest";
import race from "../../examples/race.ts";
import { useExamples } from "../examples/chromium.ts";

const play = useExamples();

test.each([false, true])("race is driven off the grid and steered; touch: %s", async (touch) => {
  const game = await play("race", { touch });
  const hold = async (key, button, seconds) => {
    await (touch ? game.buttonDown(button) : game.keyDown(key));
    await game.run(seconds);
    await (touch ? game.pointerUp() : game.keyUp(key));
  };
  const player = () =>
    game.read(({ sketch }) => ["vx", "angle"].map((key) => sketch.group("car")[3][key]));
  await game.tap();
  await hold("ArrowUp", "Gas", 5);
  const [speed, angle] = await player();
  expect(speed).toBeGreaterThan(10);
  await hold("ArrowLeft", "◀", 0.3);
  expect((await player())[1]).toBeLessThan(angle - 0.1);
  expect(await game.texts()).toContain("Lap 1 of 3");
});

test("cars, drivers and lap timers give the same bits in Chromium and in Node", async () => {
  const games = [await play("race"), headless(race)];
  for (const game of games) {
    await game.press("Enter");
    await game.step(900);
  }
  expect(await games[0].read(({ world }) => world.hash())).toBe(games[1].world.hash());
});
