import { expect, test } from "vitest";
import { useExamples } from "../examples/chromium.ts";
import { SOLUTIONS } from "../examples/waterworks-routes.ts";

const play = useExamples();

test.each([false, true])("with touch %s, the first level is dug and won", async (touch) => {
  const game = await play("waterworks", { touch });
  await game.tap();
  await game.step(2);
  for (const [x, y, toX, toY] of SOLUTIONS[0]) {
    await game.drag({ x, y }, { x: toX, y: toY });
    await game.step(2);
  }
  await game.until(({ screen }) => screen !== "play", 45);
  expect(await game.texts()).toContain("TANK FULL");
});
