import { expect, test } from "vitest";
import { useExamples } from "../examples/chromium.ts";
import { keysFor } from "../examples/race-player.ts";
import { OVAL, drop } from "./drop.ts";

const play = useExamples();

/** Drives by key events until a ghost is stored, and reloads the page. */
async function lapAndReload(game, name) {
  await game.press("Enter");
  const isStored = await game.page.evaluate(`{
    const keysFor = ${keysFor};
    const isStored = () => Object.keys(localStorage).some((key) => key.includes("ghost"));
    for (let step = 0; step < 9000 && !isStored(); step++) {
      const keys = keysFor(game);
      for (const type of ["keydown", "keyup"]) {
        for (const key of keys) dispatchEvent(new KeyboardEvent(type, { key, code: key }));
      }
      game.step();
    }
    isStored();
  }`);
  expect(isStored).toBe(true);
  await game.page.reload();
  await game.page.evaluate((name) => start(name, { paused: true }), name);
}

test("a track file is dropped on Circuit and lapped, and its ghost is there after a reload", async () => {
  const game = await play("circuit");
  await drop(game.page, "canvas", "oval.csv", OVAL);
  await expect.poll(() => game.step().then(game.texts)).toContain("oval");
  expect((await game.texts()).join()).toContain("No ghost yet");
  await lapAndReload(game, "circuit");
  expect((await game.texts()).join()).toMatch(/Your ghost: \d+\.\d\d s.*oval/);
});

test("Race keeps its ghost too", async () => {
  const game = await play("race");
  await lapAndReload(game, "race");
  await game.press("Enter");
  await game.step(3);
  expect((await game.texts()).join()).toMatch(/Best \d+\.\d/);
});

test("a finger starts Circuit and drives off", async () => {
  const game = await play("circuit", { touch: true });
  await game.texts();
  await game.tap(
    await game.read(({ sketch: s }) => s.camera.toWorld({ x: s.width / 2, y: s.height - 78 })),
  );
  await game.step(2);
  await game.buttonDown("Gas");
  await game.run(5);
  expect(await game.read(({ sketch }) => sketch.group("car")[5].vx)).toBeGreaterThan(8);
});
