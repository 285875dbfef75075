import { expect, test } from "vitest";
import { useExamples } from "../examples/chromium.ts";
import { GRIP, pullFor } from "../examples/siege-player.ts";

const play = useExamples();

test.each([
  ["the mouse", false],
  ["a finger", true],
])("in siege, a pull with %s shatters glass, and Space fires the rest", async (_, touch) => {
  const game = await play("siege", { touch });
  await game.tap();
  await game.step(2);
  await game.drag(GRIP, pullFor({ elevation: 0.17, power: 1 }));
  expect(await game.until((game) => game.sketch.group("shard").length > 0, 2)).toBe(true);

  for (let shot = 0; shot < 3; shot++) {
    await game.run(1.1);
    await game.press("Space");
  }
  expect(await game.until((game) => game.screen !== "play", 15)).toBe(true);
  expect((await game.texts()).join()).toMatch(/CLEARED|OUT OF STONES/);
});
